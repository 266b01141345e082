"""Touching the picture of a half-played game offers it."""

import pytest

from kidsgames.rules.game import Skip
from tests.bot import live_in


def carry_on(browser):
    links = (each["href"] for each in live_in(browser.tree) if each["data-testid"] == "carry-on")
    return next(links, None)


def test_it_is_offered_beside_the_documented_hooks_until_the_players_change(home):
    address = home.move(home.start()).address
    browser = home.browsers.open("/play/hens", "ipad")
    assert carry_on(browser) == address
    assert all(map(browser.has, ("start", "little", "apart")))
    browser.press("add")
    assert carry_on(browser) is None
    for link, tablet in (("cats", "ipad"), ("hens?ages=4", "ipad"), ("hens", "phone")):
        assert carry_on(home.browsers.open(f"/play/{link}", tablet)) is None


def test_a_game_in_which_nobody_has_moved_is_not_half_played(home):
    home.start()
    assert carry_on(home.browsers.open("/play/hens", "ipad")) is None


@pytest.mark.parametrize("what", ["nothing", "an answer", "a skip", "the robot"])
def test_a_second_game_hides_the_first_only_once_a_child_has_moved_in_it(home, what):
    first = home.move(home.start()).address
    second = home.start(f"hens?ages=5&first={int(what == 'the robot')}")
    while second.data("screen") != "play":
        home.change(second, lambda now: now.next_scene())
    if what == "an answer":
        home.answer(second, 0, "count")
    elif what == "a skip":
        home.change(second, lambda now: now.after(Skip()))
    while what == "the robot" and not second.tab.screen.table.sitting.record.moves:
        home.room.wait()
    assert carry_on(home.browsers.open("/", "ipad")) == first
    third = home.move(home.start()).address
    assert carry_on(home.browsers.open("/", "ipad")) == third
