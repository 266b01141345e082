"""Swapping screens in one tab, and what the device may see at each."""

import json

import pytest

from kidsgames.app.changes import Changed
from kidsgames.settings import Settings
from kidsgames.store import settings, tablets
from tests.questions import past_the_questions


def shows_names(browser):
    return "Child 0" in json.dumps(browser.tree)


def games(school):
    return school.run(
        school.room.database.run(lambda db: db.execute("SELECT count(*) FROM games").fetchone()[0])
    )


def test_what_a_device_may_see_is_asked_again_at_every_swap(browsers, school):
    school.enrol(2)
    browser = browsers.open("/play/hens")
    assert shows_names(browser)
    school.run(school.room.database.run(tablets.revoke, "sun"))  # No page is told of this.
    browser.go("/play/cats")
    assert browser.address == "/play/cats"
    assert not shows_names(browser)


@pytest.mark.parametrize("is_away", [False, True])
def test_an_unpaired_tablet_goes_home_and_its_last_press_counts_for_nothing(
    browsers, school, is_away
):
    school.enrol(2)
    browser = browsers.open("/play/hens")
    late = browser.message("start")
    browser.connect(not is_away)
    school.run(school.app.tablets.unpair(school.sun))
    browsers.settle(lambda: (browser.tab.set_connected(True), browser.tab.receive(late)))
    assert (browser.address, games(school)) == ("/", 0)


def test_a_double_tap_makes_one_table_and_presses_nothing_on_it(browsers, school):
    browser = browsers.open("/play/hens?ages=7,7")
    start, go_on = browser.message("start"), browser.message("next")
    browser.send(start, start)
    version = browser.data("version")
    browser.send(start, go_on | {"press": browser.message("next")["press"]})
    assert [kind for kind, _ in browser.messages].count("show") == 1
    assert (games(school), browser.data("version")) == (1, version)


def test_an_address_with_no_screen_is_left_for_the_browser_to_load(browsers, school):
    school.run(school.room.database.run(settings.save, Settings(only_questions=False)))
    for address in ("/play/questions", "/play/hens?ages=x", "/table/unknown", "/parent"):
        browser = browsers.open("/")
        browser.go(address)
        assert browser.messages[-1] == ("load", address)


def test_the_browser_is_told_to_remember_only_what_a_swap_has_changed(browsers):
    browser = browsers.open("/")
    for address, remembered in (("/?lang=ja", {"language": "ja"}), ("/play/hens", {})):
        browser.go(address)
        assert (browser.messages[-1][1]["remember"], browser.data("lang")) == (remembered, "ja")


def test_a_screen_that_is_left_or_cut_off_follows_nothing(browsers, school):
    followers = school.app.changes._followers
    before = len(followers)
    browser = browsers.open("/")
    browser.go("/play/hens")
    browser.press("start")
    table = browser.tab.screen.table
    assert table.is_watched
    browser.connect(False)
    assert (len(followers), browsers.site.running, table.is_watched) == (before, set(), False)


def test_a_screen_that_was_cut_off_catches_up(browsers, school):
    browser = browsers.open("/")
    browser.connect(False)
    school.run(school.room.database.run(settings.save, Settings(only_questions=False)))
    school.run(school.app.changes.tell(Changed.SETTINGS))
    assert browser.has("play-questions")
    browser.connect()
    assert not browser.has("play-questions")


def test_a_watching_screen_obeys_pause_all_and_mute_all(browsers, school):
    school.start(4)
    watcher = browsers.open(f"/table/{school.party.table}/watch")
    for on in (True, False):
        school.run(school.classroom.pause(on))
        school.run(school.classroom.mute(on))
        assert (watcher.data("paused"), watcher.data("hushed")) == (on or None,) * 2
        assert watcher.has("paused") == on


def finished_on_two_tablets(browsers, school):
    main = browsers.open("/play/hens?ages=7,7&first=0")
    main.press("start")
    other = browsers.open(f"{main.address}/seats/1", tablet="moon")
    main.press("next")
    table = main.tab.screen.table
    school.run(table.overrule(past_the_questions))
    main.press("leave", "stop")
    while not table.sitting.has_ended:
        school.run(table.overrule(lambda now: now.next_scene()))
    assert main.has("again")
    return main, other


@pytest.mark.parametrize("how", ["reconnects", "reloads", "restart"])
def test_a_tablet_that_missed_play_again_joins_the_others(browsers, school, how):
    main, other = finished_on_two_tablets(browsers, school)
    old = other.address
    other.connect(False)
    main.press("again")
    if how == "restart":
        main.connect(False)
        school.restart()
        browsers = type(browsers)(school)
        main = browsers.open(main.address)
    if how == "reconnects":
        other.connect()
    else:
        other = browsers.open("/", tablet="moon")
        other.go(old)
    assert other.address == f"{main.address}/seats/1" != old


def test_play_again_on_an_old_last_screen_starts_no_second_game(browsers, school):
    main, other = finished_on_two_tablets(browsers, school)
    old = other.address
    other.connect(False)
    main.press("again")
    main.connect(False)
    other = browsers.open(old, tablet="moon")
    other.press("again")
    assert (other.address, games(school)) == (f"{main.address}/seats/1", 2)
