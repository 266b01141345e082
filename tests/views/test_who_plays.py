"""Choosing the players. tests/browser/test_who_plays.py has what needs fingers or a layout."""

import pytest

from kidsgames.model import BADGES
from kidsgames.rules.game import GameName
from kidsgames.settings import Settings
from kidsgames.store import settings
from kidsgames.views.routes import Refusal
from tests.views.home import sitting_of


def status_of(browsers, address):
    with pytest.raises(Refusal) as refusal:
        browsers.open(address)
    return refusal.value.status


def test_in_a_class_each_child_finds_their_own_badge(browsers, school):
    children = sorted(school.enrol(33), key=lambda child: child.id)
    names = [f"child-{child.id}" for child in children]
    browser = browsers.open("/play/cats")
    assert list(map(browser.has, names)) == [True] * 30 + [False] * 3
    browser.press(*(names[n] for n in (0, 5, 12, 5)), "more", names[32], "next", "start")
    seats = sitting_of(browser).seats
    assert [seat.name for seat in seats] == ["Child 0", "Child 12", "Child 32"]
    assert [seat.badge for seat in seats] == [BADGES[n] for n in (0, 12, 32)]


def test_a_grown_ups_settings_shape_every_new_game(browsers, home):
    chosen = Settings(
        (GameName.HENS,), 2, 7, short=True, together=True, as_printed=True, volume=0.3
    )
    home.store(settings.save, chosen)
    first_page = browsers.open("/")
    assert first_page.has("play-hens") and not first_page.has("play-cats")
    assert status_of(browsers, "/play/cats") == 403
    assert status_of(browsers, "/play/hens?ages=4,5,6") == 400
    browser = browsers.open("/play/hens")
    assert not browser.has("add")
    browser.press("start")
    assert browser.data("volume") == 0.3
    table = sitting_of(browser).settings
    assert (table.minutes, table.short, table.together, table.as_printed) == (7, True, True, True)


def test_the_third_picture_leads_one_child_to_the_questions_until_it_is_switched_off(
    browsers, home
):
    (child,) = home.school.enrol(1)
    assert browsers.open("/").has("play-questions")
    browser = home.start("questions", tablet="sun")
    assert [seat.child for seat in sitting_of(browser).seats if not seat.computer] == [child.id]
    assert browser.data("screen") == "count"
    assert browsers.open("/").has("carry-on")
    home.store(settings.save, Settings(only_questions=False))
    assert not browsers.open("/").has("play-questions")
    assert status_of(browsers, "/play/questions") == 403
