"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe

_COME_TO_REST = """() => {
    for (const animation of document.getAnimations()) {
        const ends = animation.effect.getComputedTiming().endTime < Infinity;
        if (ends && animation.playState === "running") animation.finish();
    }
}"""


def serious_findings(page):
    """Animations are ended first: words that are halfway through a fade have no fixed contrast."""
    page.evaluate(_COME_TO_REST)
    found = Axe().run(page).response["violations"]
    return [
        f"{violation['id']} {violation['nodes'][0]['html']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
