"""Whether a thing on the screen is really drawn: not blank, not covered and not clipped.

The screen is compared with two more screenshots of the same moment: the things by themselves,
and the same without their pictures. So nothing depends on a stored image or on the machine's fonts.
"""

from io import BytesIO

from PIL import Image, ImageChops

LEAST_PICTURE = 0.05
"""The share of a thing's box that its pictures must fill."""
LEAST_IN_VIEW = 0.9
"""The share of a thing's own pixels that must reach the screen."""
_SAME_COLOUR = 40  # Of 255. It allows for a neighbour's glow or shadow.

_MARK = """(things) => {
    for (const each of document.querySelectorAll("*")) {
        const isPart = things.some((thing) => thing.contains(each));
        const isAround = things.some((thing) => each.contains(thing));
        if (isPart) each.dataset.pixels = isAround ? "thing" : "part";
        else each.dataset.pixels = isAround ? "around" : "other";
    }
    return things.map((thing) => {
        const { left, top, right, bottom } = thing.getBoundingClientRect();
        return [thing.dataset.testid ?? thing.getAttribute("class"), [left, top, right, bottom]];
    });
}"""
_HOLD_STILL = """() => document.getAnimations().forEach((each) => {
    each.effect.getComputedTiming().endTime === Infinity ? each.pause() : each.finish();
})"""
_NO_HAND = "#hand { display: none }"  # It covers whatever it points at.
_BY_THEMSELVES = """
    [data-pixels=other], [data-pixels=around] { visibility: hidden !important }
    [data-pixels=thing] { visibility: visible !important }
    [data-pixels=around] { overflow: visible !important; clip-path: none !important }
    html, body { background: none !important }
    *, ::before, ::after { transition: none !important }
"""
_NO_PICTURES = """
    svg, img { filter: opacity(0) !important }
    *, ::before, ::after { background-image: none !important }
"""


def faults(page, selector):
    """What is wrong with the things that match, once each animation with an end has reached it."""

    def screenshot(style):
        page.evaluate(_HOLD_STILL)
        return Image.open(BytesIO(page.screenshot(style=style, omit_background=True))).convert(
            "RGBA"
        )

    page.evaluate(_HOLD_STILL)
    things = page.locator(selector).evaluate_all(_MARK)
    assert things, f"nothing matches {selector}"
    screen, alone = screenshot(_NO_HAND), screenshot(_BY_THEMSELVES)
    pictures = _differences(alone, screenshot(_BY_THEMSELVES + _NO_PICTURES))
    own = alone.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    lost = ImageChops.multiply(own, _differences(alone, screen))

    found = []
    for name, edges in things:
        left, top, right, bottom = box = tuple(map(round, edges))
        area = (right - left) * (bottom - top)
        across = min(right, screen.width) - max(left, 0)
        down = min(bottom, screen.height) - max(top, 0)
        if max(0, across) * max(0, down) < LEAST_IN_VIEW * area:
            found.append(f"off the screen: {name}")
        elif not _count(own, box) or _count(pictures, box) < LEAST_PICTURE * area:
            found.append(f"blank: {name}")
        elif _count(lost, box) > (1 - LEAST_IN_VIEW) * _count(own, box):
            found.append(f"covered or clipped: {name}")
    return found


def _differences(one, other):
    """A mask of the pixels in which any channel differs clearly."""
    red, green, blue, alpha = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
    return most.point(lambda difference: 255 * (difference > _SAME_COLOUR))


def _count(mask, box):
    return mask.crop(box).histogram()[255]
