"""Other ways to play."""

import pytest
from playwright.sync_api import expect

from tests.browser.corners import corner, corners, put_up
from tests.browser.saved import enrol
from tests.server import Server

FOCUSED = "document.activeElement.dataset.testid"
# The frame steps on only when the test says so. On a running clock it can pass a slow test by.
HOLD_THE_FRAME = """{
    const later = setTimeout;
    window.setTimeout = (step, ms, ...rest) =>
        step.name === "stepOn" ? void (window.stepOn = step) : later(step, ms, ...rest);
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def tab_to(tablet, name):
    """Tab to a button and press Enter."""
    tablet.settled()
    for _ in range(40):
        if tablet.page.evaluate(FOCUSED) == name:
            expect(tablet.page.locator(":focus")).to_have_css("outline-style", "solid")
            return tablet.page.keyboard.press("Enter")
        tablet.page.keyboard.press("Tab")
    raise AssertionError(f"{name} is not a Tab stop")


def enter(tablet, *names):
    for name in names:
        tablet.changing(lambda name=name: tab_to(tablet, name))


def start_by_keyboard(tablet, link):
    tablet.open(f"/play/{link}")
    tab_to(tablet, "start")
    tablet.page.wait_for_url("**/table/*")
    enter(tablet, "next")
    tablet.skip_questions()
    enter(tablet, "first-0")


def test_the_hen_game_by_keyboard(tablet):
    start_by_keyboard(tablet, "hens?ages=7,7&pans=6")
    tablet.server.luck(faces="hen egg egg egg egg egg")
    enter(tablet, "pan-0")
    assert tablet.page.evaluate(FOCUSED) == "die"
    enter(tablet, "die", "colour-green")
    expect(tablet["card-7"]).to_have_accessible_name("Door in row 2, column 4")
    enter(tablet, "card-7")
    expect(tablet.root.get_by_role("status")).to_contain_text("row 2, column 4 Green hen")
    tablet.carry_on()
    right = put_up(tablet, "change", 1, 1)
    enter(tablet, "next", f"answer-{right[0]}")
    expect(corner(tablet, 0)).to_have_attribute("data-stage", "solved")
    expect(corner(tablet, 1).get_by_role("status")).to_contain_text("Shut the box")
    for pan in range(1, 6):
        tablet.carry_on()
        enter(tablet, f"pan-{pan}")
        tablet.skip_questions()
        enter(tablet, "die")
    tablet.wait()
    tablet.skip_questions()
    expect(tablet.root.get_by_role("status")).to_contain_text("You share the win!")


def test_the_cat_game_by_keyboard(tablet):
    start_by_keyboard(tablet, "cats?ages=7,7&minutes=0.05")
    for caller, said in (("2", "Bear"), ("1", "Rabbit")):
        tablet.server.luck(titbits="pink pink pink")
        enter(tablet, "draw", "hide")
        expect(tablet["titbit-0"]).to_have_attribute("data-moving", "true")
        while tablet["titbit-0"].get_attribute("data-fallen") is None:
            (x, y), (to_x, to_y) = tablet.centre("titbit-0"), tablet.centre("mouth-black")
            sideways = "ArrowRight" if to_x > x else "ArrowLeft"
            upright = "ArrowDown" if to_y > y else "ArrowUp"
            tablet.page.keyboard.press(sideways if abs(to_x - x) > 25 else upright, delay=120)
        tablet.page.keyboard.press(caller)
        expect(tablet.root.get_by_role("status")).to_contain_text(
            f"The black cat ate a titbit for the pink cat. The Cat's Meow! Well spotted, {said}!"
        )
        tablet.carry_on()
    tablet.shows(screen="end")


def test_a_whole_game_by_one_switch(tablet, server):
    def switch(name):
        tablet.settled()
        for _ in range(12):
            if tablet[name].get_attribute("data-framed") is not None:
                return tablet.page.keyboard.press("Space")
            tablet.page.evaluate("stepOn()")
        raise AssertionError(f"the frame never came to {name}")

    enrol(server, "Pim Example", "Pom Example", one_switch=True)
    tablet.page.add_init_script(HOLD_THE_FRAME)
    tablet.start("cats?minutes=0.05", skip_intro=False)
    tablet.changing(lambda: switch("next"))
    tablet.skip_questions()
    for seat, right in put_up(tablet, "count", 1, 1).items():
        assert [*corners(tablet)] == [seat]
        tablet.changing(lambda right=right: switch(f"answer-{right}"))
        while seat in corners(tablet):
            tablet.wait()
    tablet.changing(lambda: switch("next"))
    for caller in (1, 0):
        server.luck(titbits="white pink pink")
        tablet.changing(lambda: switch("draw"))
        tablet.changing(lambda: switch("hide"))
        switch("cat-black")
        expect(tablet["titbit-0"]).to_have_attribute("data-fallen", "black")
        tablet.changing(lambda caller=caller: switch(f"call-{caller}"))
        tablet.carry_on()
    tablet.shows(screen="end")
    assert tablet.scores() == [1, 1]


def test_the_frame_steps_on_by_itself(tablet, server):
    enrol(server, "Pim Example", "Pom Example", one_switch=True)
    tablet.start("hens")
    tablet.until("document.querySelector('[data-framed]:not([data-testid=pan-0])')")
    tablet.changing(lambda: tablet.page.keyboard.press("Space"))
    tablet.shows(phase="roll")


def test_tapping_a_cat_a_left_handed_pad_and_no_timers(tablet, server):
    enrol(server, "Pim Example", "Pom Example", tap_a_cat=True, left_handed=True, no_timers=True)
    tablet.start("cats")
    for titbit, cat in enumerate(tablet.draw()):
        assert tablet.centre("tilt-pad")[0] < tablet.centre("mouth-pink")[0]
        tablet.tap(f"cat-{cat}")
        expect(tablet[f"titbit-{titbit}"]).to_have_attribute("data-fallen", cat)
    expect(tablet.page.locator(".countdown")).to_be_hidden()
    tablet.tap("yum-1")
    assert server.ring_next() is None
    tablet.tap("next")
    tablet.shows(screen="count")
    put_up(tablet, "count", 1, moment="turn")
    assert corner(tablet, 0).locator(".badge").bounding_box()["x"] < tablet.centre("answer-1")[0]


def test_acting_on_release_takes_the_place_where_the_finger_lifts(tablet, server):
    enrol(server, "Pim Example", "Pom Example", on_release=True)
    tablet.start("hens")
    tablet.settled()
    tablet.finger_down(1, *tablet.centre("pan-0"))
    tablet.finger_down(1, *tablet.centre("pan-1"))
    tablet.shows(ready="true", phase="place")
    tablet.finger_up(1)
    expect(tablet["pan-1"]).to_have_attribute("data-chosen", "true")


@pytest.mark.moving
@pytest.mark.parametrize("asked_by", ["the child's settings", "the system"])
def test_high_contrast_and_less_motion(new_tablet, server, asked_by):
    own = asked_by != "the system"
    enrol(server, "Pim Example", "Pom Example", high_contrast=own, less_motion=own)
    tablet = new_tablet() if own else new_tablet(reduced_motion="reduce", contrast="more")
    tablet.start("hens")
    tablet.win_pan(0, "egg")
    expect(tablet.root).to_have_css("background-image", "none")
    expect(tablet["die"].locator("> svg")).to_have_css("animation-duration", "0s")
