"""The corners, with real fingers. tests/play/test_questions.py has the rest."""

import re

import pytest
from playwright.sync_api import expect

from kidsgames.learning import SKILLS
from tests.browser.axe import serious_findings
from tests.browser.corners import answer_round, at_once, corner, corners, put_up
from tests.browser.fitting import faults
from tests.browser.saved import database


def noted(tablet):
    rows = (
        "SELECT seat, answer = right_answer, helped FROM questions WHERE game_id = ? ORDER BY seat"
    )
    with database(tablet.server) as db:
        return sorted(map(tuple, db.execute(rows, [tablet.table])))


@pytest.mark.parametrize(("game", "skill"), [("hens", "hiding"), ("cats", "give")])
def test_four_fingers_answer_at_once(tablet, game, skill):
    tablet.start(f"{game}?ages=3,4,5,7&first=0")
    put_up(tablet, skill, 1, 1, 2, 2)
    answer_round(tablet)
    tablet.shows(screen="play")
    assert noted(tablet) == [(seat, True, False) for seat in range(4)]
    assert tablet.scores() == [0] * 4


@pytest.mark.parametrize("game", ["hens", "cats"])
def test_a_whole_game_goes_moves_and_questions_then_score_cheer_and_feast(tablet, game):
    """Between two moves there is at most one question, and the board is in view for it."""
    tablet.start(f"{game}?ages=4,4&first=0&pans=6")
    story = []
    while (screen := tablet.data("screen")) != "end":
        cheered = tablet.data("cheered") == "true"
        if screen == "play":
            story.append("m")
            _make_a_move(tablet)
        elif screen == "count":
            on_the_board = tablet.page.locator(".board").is_visible()
            story.append("f" if cheered else "q" if on_the_board else "s")
            expect(tablet["again"]).to_have_count(0)
            # One round of the feast is served, and the rest are left out for speed.
            tablet.skip_questions() if "ff" in "".join(story) else answer_round(tablet)
        else:
            story.append("c" * cheered)
            tablet.wait()
    assert re.fullmatch("(m+q)+m+scff", "".join(story)), story
    expect(tablet["again"]).to_be_visible()


def _make_a_move(tablet):
    """Every roll is the lucky egg, and every titbit goes to the first cat."""
    phase = tablet.data("phase")
    if phase == "feed":
        return tablet.changing(lambda: tablet.server.feed(tablet.table))
    tablet.server.luck(faces="egg" * (phase == "roll"))
    free_pan = tablet.page.locator("[data-testid^=pan-]").first
    names = {"roll": "die", "draw": "draw", "look": "hide"}
    name = free_pan.get_attribute("data-testid") if phase == "place" else names.get(phase)
    return tablet.tap(name) if name else tablet.wait()


@pytest.mark.moving
def test_the_helper_counts_and_a_miss_is_taught_in_a_frame_and_tried_again(tablet):
    tablet.start("hens?ages=4,7&first=0")
    right = put_up(tablet, "count", 1, 1)
    at_once(tablet, {0: "count-0", 1: "help-me"})
    expect(corner(tablet, 0).locator("[data-counted=true]")).to_have_text("")  # a silent mark
    at_once(tablet, {0: "answer-5", 1: "count-0"})
    expect(corner(tablet, 1).locator("[data-counted=true]")).to_have_text("1")
    while corners(tablet)[0]["stage"] != "ask":
        tablet.wait()
    counted = [str(number + 1) for number in range(right[0])]
    expect(corner(tablet, 0).locator(".frame .said")).to_have_text(counted)
    assert corners(tablet)[0]["question"] == "1"
    at_once(tablet, {0: f"answer-{right[0]}"})
    expect(corner(tablet, 0).locator("[data-testid]")).to_have_count(0)
    assert noted(tablet) == [(0, False, False)]


def test_a_page_holds_no_hidden_thing_and_a_reload_changes_no_question(tablet):
    tablet.start("cats?ages=7,7&first=0")
    right = put_up(tablet, "hiding", 3, 3)
    at_once(tablet, {0: "next"})
    before = corner(tablet, 0).text_content()
    whole = int(corner(tablet, 0).locator(".wish").inner_text())
    expect(corner(tablet, 0).locator(".act .thing")).to_have_count(whole - right[0])
    answers = (
        corner(tablet, 0)
        .locator(".answer")
        .evaluate_all("all => all.map(a => a.cloneNode().outerHTML)")
    )
    assert len({re.sub(r"\d+", "", answer) for answer in answers}) == 1
    tablet.page.reload()
    tablet.settled()
    assert corner(tablet, 0).text_content() == before


def test_on_a_phone_the_corners_take_turns(new_tablet):
    phone = new_tablet((390, 844))
    phone.start("hens?ages=4,7&first=0")
    phone.shows(small="true")
    right = put_up(phone, "compare", 1, 4)
    for seat in (0, 1):
        assert [*corners(phone)] == [seat]
        at_once(phone, {seat: f"answer-{right[seat]}"})
        while corners(phone).get(seat):
            phone.wait()
    phone.shows(screen="play")


def test_every_skill_fits_at_its_lowest_and_highest_step(new_tablet):
    tablet, found = new_tablet(), []
    tablet.start("cats?ages=3,4,5,7&first=0&lang=en,ja,en,ja")
    for skill, top in SKILLS.items():
        put_up(tablet, skill, 1, top, 2, top - 1)
        for size in ((768, 1024), (960, 600), (1024, 768)):
            found += [f"{skill} at {size}: {fault}" for fault in faults(tablet, *size)]
        found += [f"{skill}: {finding}" for finding in serious_findings(tablet.page)]
        tablet.skip_questions()
        put_up(tablet, skill, top, moment="turn")
        found += [f"{skill} on the board: {fault}" for fault in faults(tablet, 960, 600)]
        tablet.skip_questions()
    assert not found, "\n".join(found)
