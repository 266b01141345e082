"""The characters move by themselves, but not at the wrong moment, and not for ever."""

import pytest
from playwright.sync_api import expect

from tests.browser.corners import put_up

pytestmark = [pytest.mark.moving, pytest.mark.speaking]

# Notes each script's animation by the class of what it moves, and each stylesheet's by its name.
# The page's one repeating timer is wound by hand.
WATCH = """
window.moved = [];
window.setInterval = (beat) => (window.beat = beat);
window.clearInterval = () => (window.beat = null);
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
    moved.push(...this.classList);
    return animate.call(this, frames, timing);
};
addEventListener("animationstart", ({ target, pseudoElement, animationName }) => {
    const { animationDuration } = getComputedStyle(target, pseudoElement);
    if (parseFloat(animationDuration)) moved.push(`@${animationName}`);
});
"""


def watched(tablet):
    tablet.page.add_init_script(WATCH)
    return tablet


def moved_in(tablet, beats):
    tablet.page.evaluate("moved = []")
    tablet.page.evaluate("(beats) => { while (beats--) window.beat?.(); }", beats)
    return {name for name in tablet.page.evaluate("moved") if not name.startswith("@")}


def poke(tablet, selector):
    box = tablet.page.locator(selector).bounding_box()
    tablet.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def gaze(tablet, figure):
    pupils = tablet.page.locator(f"{figure} .pupils")
    return pupils.evaluate("e => ['x', 'y'].map((n) => +e.style.getPropertyValue(`--gaze-${n}`))")


def test_the_farm_lives_until_left_alone_and_holds_still_while_a_hen_is_shown(tablet):
    watched(tablet).start("hens?ages=7,7&first=0")
    assert moved_in(tablet, 9) >= {"gerda", "farmer", "lids", "sides"}
    moved_in(tablet, 12)
    expect(tablet.page.locator(".gerda .lids")).to_have_css("opacity", "1")
    assert tablet.page.evaluate("beat === null")

    poke(tablet, ".board > .plaything")
    assert tablet.data("dozing") is None
    assert "plaything" in tablet.page.evaluate("moved")
    x, y = gaze(tablet, ".farmer")
    assert x < 0 < y

    tablet.server.luck(faces="red")
    for name in ("pan-2", "die", "card-0"):
        tablet.tap(name)
    assert moved_in(tablet, 8) == set()
    poke(tablet, ".gerda")
    expect(tablet.page.locator("[data-poked]")).to_have_count(0)
    tablet.tap("card-1")
    expect(tablet.page.locator(".figure[data-mood=oops]")).to_have_count(2)


def test_cats_doze_then_watch_and_only_a_near_one_gapes_whoever_the_titbit_is_for(tablet):
    tablet.start("cats?ages=7,7&first=0")
    lids = tablet.page.locator("[data-cat=white] .lids")
    expect(lids).to_have_css("opacity", "1")
    tablet.page.evaluate("""() => {
        window.gaped = [];
        const note = ({ target }) => gaped.push(target.dataset.cat);
        new MutationObserver((changes) => changes.forEach(note))
            .observe(document.body, { subtree: true, attributeFilter: ["data-gaping"] });
    }""")
    tablet.draw("pink black blue")
    expect(lids).to_have_css("opacity", "0")
    tablet.feed(0, "white")
    assert "white" in tablet.page.evaluate("gaped")
    assert "pink" not in tablet.page.evaluate("gaped")
    assert gaze(tablet, "[data-cat=white]")[0] < 0 < gaze(tablet, "[data-cat=pink]")[0]


def test_less_motion_stills_a_whole_game_and_the_crown_still_follows_the_path(new_tablet):
    tablet = watched(new_tablet(reduced_motion="reduce"))
    tablet.start("hens?ages=7,7&first=0")
    assert moved_in(tablet, 9) == set()
    poke(tablet, ".gerda")
    tablet.touch("score-1")
    tablet.win_pan(2)
    tablet.carry_on()
    tablet.end_early()
    tablet.skip_questions()
    delay = "(act) => parseFloat(getComputedStyle(act).animationDelay)"
    path, crown, cheer = (tablet[act].evaluate(delay) for act in ("track", "winner-0", "cheer"))
    assert path < 1 < crown == cheer
    assert set(tablet.page.evaluate("moved")) <= {"@announce", "@fade", "@vanish"}  # none moves


def test_the_guest_eats_what_was_counted_and_only_after_the_answer(tablet):
    tablet.start("hens?ages=5,5&first=0")
    right = put_up(tablet, "count", 1)[0]
    mine, eaten = tablet.page.locator(".corner").first, tablet.page.locator("[data-flying]")
    tablet.settled()
    expect(eaten).to_have_count(0)
    mine.get_by_test_id(f"answer-{right}").tap()
    expect(mine.locator(".guest")).to_have_attribute("data-mood", "pleased")
    expect(eaten).to_have_count(1)
    expect(eaten.last).to_have_css("opacity", "0")
    plate, guest = eaten.last.bounding_box(), mine.locator(".guest").bounding_box()
    assert guest["x"] < plate["x"] + plate["width"] / 2 < guest["x"] + guest["width"]
    assert guest["y"] < plate["y"] + plate["height"] / 2 < guest["y"] + guest["height"]
