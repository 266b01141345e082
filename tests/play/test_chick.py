"""Luck never shuffles: doors 0, 4, 8 and 12 are red, the next yellow, then blue, then green."""

import pytest

from kidsgames.play.hens.chick import best_pan
from kidsgames.rules.hens import DECK, Shown
from tests.rules.games import opening


def on_to_play(room):
    while room.snapshot.screen != "play":
        room.wait()


def miss(room, *doors):
    room.roll(2, "red", *(f"card-{door}" for door in doors))
    on_to_play(room)


def take(room, pan):
    room.roll(pan, "egg")
    on_to_play(room)


def hens(room, ages, **more):
    on_to_play(room.start("hens", ages, **more))


def test_a_shrug_costs_no_hint_and_shows_the_doors_that_nobody_has_opened(room):
    hens(room, (4, 5), first=1)
    miss(room, 1)
    room.roll(2, "red", "hint")
    assert (room.snapshot.board.chick, room.table.sitting.play.hints_spent) == ("shrugs", 0)
    assert room.snapshot.board.tips == {f"card-{card}" for card in range(16) if card != 1}
    assert "card-1" in room.snapshot.choices


def test_a_hint_lasts_one_turn_and_is_not_for_the_oldest(room):
    hens(room, (4, 5))
    miss(room, 0, 4, 1)
    room.roll(2, "blue")
    assert "hint" not in room.snapshot.choices
    room.press("card-8")
    on_to_play(room)
    room.roll(2, "red", "hint")
    room.send("hint")  # a double tap
    assert (room.snapshot.board.tips, room.table.sitting.play.hints_spent) == ({"card-0"}, 1)
    room.press("card-0")
    assert "hint" not in room.snapshot.choices


@pytest.mark.parametrize(
    ("older", "guided"), [(5, []), (6, ["behind"]), (7, ["level", "behind"])], ids=str
)
def test_the_wider_the_gap_the_sooner_the_chick_guides(room, older, guided):
    hens(room, (4, older))
    seen = {"level": room.snapshot.board.guided}
    take(room, 0)
    assert not room.snapshot.board.guided
    miss(room, 1)
    seen["ahead"] = room.snapshot.board.guided
    miss(room, 1)
    take(room, 2)
    seen["behind"] = room.snapshot.board.guided
    assert [standing for standing, on in seen.items() if on] == guided


def test_a_guide_suggests_a_pan_and_a_colour_and_never_runs_out(room):
    hens(room, (4, 6), first=1)
    for door in (2, 6, 10, 14):
        miss(room, door)
    take(room, 0)
    (pan,) = room.snapshot.board.tips
    assert room.snapshot.board.view.pans[int(pan.removeprefix("pan-"))].eggs == 3
    room.roll(2, "hen")
    assert room.snapshot.board.tips == {"colour-blue"}
    room.press("colour-blue", "hint", "card-2", "hint", "card-6", "hint")
    assert room.snapshot.board.tips == {"card-10"}


@pytest.mark.parametrize("rule", ["as_printed", "together"])
def test_there_is_no_guide(room, rule):
    hens(room, (4, 7), **{rule: True})
    assert (room.snapshot.board.guided, room.snapshot.board.tips) == (False, frozenset())
    room.roll(2, "red")
    assert ("hint" in room.snapshot.choices) == (rule == "together")


@pytest.mark.parametrize(("known", "eggs"), [(4, 1), (8, 2), (16, 3)])
def test_the_best_pan_goes_by_what_has_been_shown(known, eggs):
    view = opening("hens", pans=(1, 2, 3)).view()
    shown = [Shown(card, DECK[card]) for card in range(known)]
    assert view.pans[best_pan(view, shown)].eggs == eggs
