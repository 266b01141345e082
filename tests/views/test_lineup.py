"""What "Who is playing?" keeps, and what it takes afresh."""

from dataclasses import replace
from datetime import date
from urllib.parse import parse_qs

import pytest

from kidsgames.i18n import Language
from kidsgames.model import BADGES, Child
from kidsgames.rules.game import GameName
from kidsgames.school.activities import QUESTIONS
from kidsgames.school.child_index import ChildIndex
from kidsgames.settings import Settings, Wishes
from kidsgames.views.lobby.choices import choices
from kidsgames.views.lobby.draft import query_of, read_draft
from kidsgames.views.lobby.lineup import Lineup

TODAY = date(2026, 6, 1)
PIM, POM = (Child(n + 1, f"Sample {n}", BADGES[12 * n]) for n in range(2))


def blank(*children, activity=GameName.HENS, **settings):
    return Lineup(activity, Settings(**settings), Language.EN, TODAY, ChildIndex(children))


def after(lineup, *presses):
    for name in presses:
        lineup = choices(lineup)[name].lineup
    return lineup


def reloaded(lineup, now):
    return read_draft(parse_qs(query_of(lineup)[1:])["draft"][0], now)


def test_with_one_child_the_first_tap_on_the_robot_brings_one_more():
    alone = blank(PIM).opening()
    assert [each.computer for each in alone.players] == [False, True]
    assert [each.computer for each in after(alone, "grown-ups", "add-computer").players] == [
        False,
        True,
        True,
    ]


def test_the_questions_take_one_to_four_children_and_no_robot():
    alone = blank(PIM, activity=QUESTIONS).opening()
    assert len(alone.players) == 1
    assert set(choices(alone)) == {"add", "apart", "badge-0", "grown-ups"}
    assert "add" not in choices(after(alone, "add", "add", "add"))


def test_the_second_rabbit_stays_a_rabbit_and_is_called_with_its_colour():
    joining = choices(after(blank(PIM, POM).opening(), "remove-1"))["child-2"]
    assert [each.badge for each in joining.lineup.players] == [PIM.badge, POM.badge]
    assert joining.said.text(Language.EN) == "Blue Rabbit!"


def test_a_reload_keeps_every_choice_and_takes_children_and_settings_afresh():
    chosen = after(blank(PIM, POM).opening(), "add", "age-2", "cake-7")
    chosen = after(chosen, "grown-ups", "language-2", "together")
    assert "Sample" not in query_of(chosen)
    assert reloaded(chosen, replace(blank(), child_index=chosen.child_index)) == chosen
    now = reloaded(chosen, blank(replace(POM, call_me="Pommy"), short=True))
    pom, guest = now.players
    assert (pom.child.shown_name, guest.age, guest.language) == ("Pommy", 7, "ja")
    assert (now.table_settings.together, now.table_settings.short) == (True, True)


@pytest.mark.parametrize("usual", [False, True])
@pytest.mark.parametrize("switch", ["together", "short", "little"])
def test_a_switch_that_is_put_back_is_no_wish_for_play_again(switch, usual):
    lineup = after(blank(together=usual, short=usual).opening(), "grown-ups")
    once, twice = after(lineup, switch), after(lineup, switch, switch)
    assert getattr(once.wishes, switch) is not getattr(lineup.table_settings, switch)
    assert getattr(once.table_settings, switch) is getattr(once.wishes, switch)
    assert twice.table_settings.wishes_for_play_again == Wishes()


@pytest.mark.parametrize(
    "text", ["", "[]", '{"players":[1,1,1,1,1],"language":"en"}', '{"players":[{"age":1}]}']
)
def test_a_garbled_address_is_no_draft(text):
    assert read_draft(text, blank(PIM)) is None
