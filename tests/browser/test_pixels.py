"""The main screens are really drawn, with motion on. No other test looks at a pixel."""

import pytest

from tests.browser import chromium, pixels

pytestmark = pytest.mark.moving

COVERS = "[data-testid^=play-]"
HEN_BOARD = "[data-testid^=card-], [data-testid^=pan-]"
MOST_LOOKS = 10


@pytest.fixture(scope="module")
def browser(playwright):
    with chromium.launch(playwright) as painting:
        yield painting


def assert_drawn(tablet, selector, *, at_least):
    """Looks again while anything is wrong, since pictures arrive after their page."""
    tablet.until(f"document.querySelectorAll(arg).length >= {at_least}", selector)
    for _ in range(MOST_LOOKS):
        if not (found := pixels.faults(tablet.page, selector)):
            return
    raise AssertionError(found)


def test_the_first_page(tablet):
    tablet.open("/")
    assert_drawn(tablet, COVERS, at_least=3)


@pytest.mark.parametrize("size", [(1024, 768), (390, 844)], ids=["tablet", "phone"])
def test_the_hens_board(new_tablet, size):
    tablet = new_tablet(size)
    tablet.start("hens?ages=7,7&first=0")
    assert_drawn(tablet, HEN_BOARD, at_least=16 + 12)


def test_the_cats_board(tablet):
    tablet.start("cats?ages=7,7&first=0")
    tablet.tap("draw")
    assert_drawn(tablet, ".cat, .titbit[data-colour]", at_least=5 + 3)


def test_a_question(tablet):
    tablet.start("questions?ages=4,6", skip_intro=False)
    assert_drawn(tablet, "[data-question]", at_least=2)


def test_the_feast(tablet):
    tablet.start("hens?ages=7,7&first=0")
    tablet.win_pan(0, "egg")
    tablet.carry_on()
    tablet.end_early()
    tablet.carry_on()
    assert_drawn(tablet, ".diner", at_least=4)


def test_a_blank_covered_or_clipped_picture_is_noticed(tablet):
    tablet.open("/")
    assert_drawn(tablet, COVERS, at_least=3)
    hens = "[data-testid=play-hens]"
    box = tablet["play-hens"].bounding_box()
    half = f"left: {box['x']}px; top: 0; width: {box['width'] / 2}px; height: 100%"
    spoilers = {
        f"{hens} :is(svg, img) {{ opacity: 0 }}": "blank",
        f"{hens} {{ animation: vanish 9s forwards !important }}"
        " @keyframes vanish { to { opacity: 0 } }": "blank",
        f"html::after {{ content: ''; position: fixed; {half}; z-index: 99; background: teal;"
        " pointer-events: none }": "covered or clipped",
        f":has(> {hens}) {{ clip-path: inset(50% 0 0) }}": "covered or clipped",
        f"{hens} {{ translate: 0 -{box['y'] + box['height'] / 2}px }}": "off the screen",
    }
    for css, fault in spoilers.items():
        style = tablet.page.add_style_tag(content=css)
        assert f"{fault}: play-hens" in pixels.faults(tablet.page, COVERS), css
        style.evaluate("(element) => element.remove()")
