"""How to play, and what happens when nobody presses anything."""

import math

from playwright.sync_api import expect

from tests.browser.fitting import faults


def fingertip(tablet):
    tablet.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    box = tablet.page.locator("#hand").bounding_box()
    return box["x"] + 0.22 * box["width"], box["y"] + 0.08 * box["height"]


def test_a_tablets_first_game_has_a_story_and_any_game_a_demonstration(tablet):
    tablet.start("hens?ages=4,7&first=0", skip_intro=False)
    for picture in (1, 2, 3):
        assert tablet["story"].locator("> svg").get_attribute("data-art") == f"hens/story/{picture}"
        tablet.wait()
    tablet.shows(screen="play")
    tablet.tap("help")
    assert math.dist(fingertip(tablet), tablet.centre("pan-1")) < 5
    tablet.touch("pan-3")
    for _ in range(4):
        tablet.wait()
    expect(tablet.page.locator(".hen-card[data-colour]")).to_have_count(2)
    tablet.shows(screen="explain", phase="place", ready="false")
    tablet.tap("next")
    expect(tablet.page.locator(".hen-card[data-colour]")).to_have_count(0)

    tablet.start("hens?ages=4,7&first=0", skip_intro=False)
    tablet.shows(screen="play")


def test_the_cat_games_demonstration_ends_in_a_practice_tilt(tablet):
    tablet.start("cats?ages=4,7&first=0", skip_intro=False)
    tablet.tap("story")
    tablet.tap("help")
    while tablet.data("say") != "en/practise en/tilt en/or-touch-a-cat":
        tablet.wait()
    for size in ((390, 844), (960, 600), (1024, 768)):
        assert not [fault for fault in faults(tablet, *size) if fault.startswith("spills")]
    colour = tablet["titbit-0"].get_attribute("data-colour")
    tablet.feed(0, colour)
    expect(tablet["bite"]).to_have_attribute("data-cat", colour)
    tablet.wait()
    expect(tablet["titbit-0"]).to_be_visible()
    tablet.tap("next")
    tablet.skip_questions()
    tablet.shows(screen="play", phase="draw")
    assert tablet.scores() == [0, 0]


def test_after_eight_idle_seconds_a_hand_points(tablet):
    tablet.page.clock.install()
    tablet.start("hens?ages=7,7&first=0")
    tablet.tap("pan-0")
    expect(tablet.page.locator("#hand")).to_be_hidden()
    tablet.page.clock.fast_forward(7900)
    expect(tablet.page.locator("#hand")).to_be_visible()
    assert math.dist(fingertip(tablet), tablet.centre("die")) < 5


def test_touching_a_piece_that_does_nothing_brings_the_hand_at_once(tablet):
    tablet.start("hens?ages=7,7&first=0")
    tablet.tap("pan-0")
    tablet.shows(ready="true")
    tablet.touch("card-3")
    assert math.dist(fingertip(tablet), tablet.centre("die")) < 5


def test_a_resting_child_is_skipped_or_stood_in_for_and_the_sun_sets(tablet):
    tablet.start("hens?ages=7,7&first=0&minutes=1.3")
    sun = tablet["sky"].locator("> svg").first
    assert tablet.wait() == 40
    expect(tablet.page.locator(".words")).to_have_text("Is Rabbit resting?")
    tablet.tap("skip")
    assert "--gone: 0.51" in tablet["sky"].get_attribute("style")
    expect(tablet["sky"]).to_have_text("")
    tablet.wait()
    tablet.tap("stand-in")
    tablet.shows(screen="play", turn=1, ready="false")
    tablet.wait()
    expect(tablet.page.locator(".words")).to_have_text("Let's watch!")
    assert sun.get_attribute("data-art") == "ui/moon"
    tablet.tap("score-1")
    tablet.shows(phase="roll", ready="true")
    tablet.server.luck(faces="egg")
    tablet.tap("die")
    tablet.wait()
    tablet.skip_questions()
    assert tablet.data("say").startswith("en/sunset en/wins")
