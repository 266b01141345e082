"""The day's play ends: the game is always finished, and then the farm sleeps."""

from datetime import timedelta

import pytest

from kidsgames.app.games import DayIsOver
from kidsgames.school.family import DailyLimit, Place
from kidsgames.settings import Wishes
from tests.views.home import sitting_of


def limit(home, **chosen):
    home.do(home.app.bedtime.set_limit(DailyLimit(**chosen)))


def first_page(home, tablet="ipad"):
    browser = home.browsers.open("/", tablet)
    return {name for name in ("play-hens", "carry-on", "asleep", "door") if browser.has(name)}


def is_last(browser):
    assert browser.has("again") != browser.has("good-night")
    return browser.has("good-night")


def test_after_the_days_games_the_farm_sleeps_on_every_device_until_morning(home):
    limit(home, games=2)
    browser, elsewhere = home.play(), home.browsers.open("/play/cats", "phone")
    assert not is_last(browser)
    browser.press("again")
    assert is_last(home.finish(home.move(browser)))
    assert (elsewhere.address, elsewhere.has("asleep")) == ("/", True)
    browser.press("again")
    browser.go("/play/hens?ages=4")
    assert (browser.address, home.count("games")) == ("/", 2)
    assert first_page(home) == {"asleep", "door"}
    assert "asleep until tomorrow" in home.status()
    with pytest.raises(DayIsOver):
        home.run(home.app.games.begin("cats", [], Wishes(), "ipad"))
    home.school.jump += timedelta(days=1)
    home.do(home.app.bedtime.keep_up())
    assert browser.has("play-hens")


def test_a_game_with_no_move_is_free_and_one_that_was_left_counts(home):
    limit(home, games=2)
    home.start("cats")
    left = home.move(home.start())
    old = left.address
    left.go("/")
    last = home.move(home.start())
    address = last.address
    last.go("/")
    assert first_page(home) == {"carry-on", "door"}
    assert first_page(home, "phone") == {"asleep", "door"}
    last.go(old)
    assert last.address == "/"
    last.go(address)
    assert is_last(home.finish(last))


def test_minutes_run_out_in_mid_game_and_breaks_are_not_counted(home):
    limit(home, minutes=10)
    browser = home.move(home.start())

    def press_after(seconds):
        home.room.clock._timers.clear()
        home.room.advance(seconds)
        browser.press("how-to-play")

    press_after(3600)
    for _ in range(9):
        press_after(60)
    assert "about 9 min" in home.status()
    assert "play-hens" in first_page(home)
    press_after(60)
    assert "last game" in home.status()
    assert browser.address.startswith("/table/")
    assert is_last(home.finish(browser))


@pytest.mark.parametrize("said", ["before", "at the start", "behind the door", "at the table"])
def test_last_game(home, said):
    home.move(home.start()).go("/")  # An earlier game that was left is not offered afterwards.
    if said == "before":
        home.act("last-game")
    browser = home.start("hens", *(("grown-ups", "last-game") if said == "at the start" else ()))
    home.move(browser)
    if said == "behind the door":
        home.act("last-game")
    elif said == "at the table":
        browser.press("last-game")
        assert "last game" not in home.status()
        home.hold_leave(browser)
        browser.press("last-game")
    assert is_last(home.finish(browser))
    assert first_page(home) == {"asleep", "door"}
    home.act("cancel-last-game")
    assert not is_last(browser)


@pytest.mark.parametrize("in_mid_game", [False, True])
def test_one_more_game_is_exactly_one(home, in_mid_game):
    limit(home, games=1)
    browser = home.move(home.start())
    if in_mid_game:
        home.act("one-more-game")
        browser.press("die")
    home.finish(browser)
    if not in_mid_game:
        home.act("one-more-game")
    assert not is_last(browser)
    browser.press("again")
    assert is_last(home.finish(home.move(browser)))


def test_a_restart_neither_wakes_the_farm_nor_loses_the_last_game(home):
    limit(home, games=1)
    game = sitting_of(home.move(home.start())).id
    home.school.restart()
    day = home.run(home.app.bedtime.today())
    assert (day.is_over, day.allows(game), day.allows("another")) == (True, True, False)


def test_a_classroom_never_sleeps(home):
    limit(home, games=1)
    browser = home.play()
    home.do(home.app.family.choose_place(Place.CLASSROOM))
    assert not is_last(browser)
    assert not home.tonight().actions
