from random import Random

import pytest

from kidsgames.learning.winnings import questions_about
from kidsgames.play.basket import Basket
from kidsgames.play.questions.round import Round
from kidsgames.rules.game import Skip, Stop, TimeUp
from kidsgames.views.games import LOOKS
from kidsgames.views.table.prompts import prompt


def said(room):
    spoken = prompt(room.snapshot, LOOKS[room.snapshot.name]).spoken
    return [each.clip("en").removeprefix("en/") for each in spoken]


def asked(room):
    scene = room.table.sitting.scene
    assert isinstance(scene, Round)
    return scene.moment, {corner.seat: corner.question.right for corner in scene.corners}


def gather(room, *pans):
    for pan in pans:
        room.skip_questions().roll(pan, "egg")
        room.wait()


def play(room, *moves):
    for move in moves:
        room.run(room.table.overrule(lambda sitting, move=move: sitting.after(move)))


@pytest.fixture
def little(room):
    """Its pans hold 1, 2, 1, 2, 1 and 2."""
    return room.start("hens", (3, 3), together=True, little=True)


@pytest.mark.parametrize(
    ("game", "ages", "settings", "size"),
    [
        ("hens", (3, 3), {"little": True}, 9),
        ("hens", (3, 3), {"little": True, "minutes": 5}, 3),
        ("hens", (7, 7), {"minutes": None}, 30),
        ("hens", (4, 4), {"minutes": 0.1}, 2),
        ("cats", (3, 3), {}, 12),
        ("cats", (5, 5, 6, 6), {}, 24),
    ],
)
def test_its_size_follows_the_players_and_the_time(room, game, ages, settings, size):
    room.start(game, ages, together=True, **settings)
    assert room.snapshot.basket == Basket(size, 0)
    sunset = settings.get("minutes", 15) is not None
    assert said(room)[0] == "fill-basket" + "-by-sunset" * sunset


def test_rivals_have_none(room):
    room.start("hens").roll(0, "egg")
    room.wait()
    room.skip_questions()
    assert (room.snapshot.basket, "basket" in room.snapshot.choices) == (None, False)


def test_a_turn_may_ask_how_many_more_it_needs(little):
    gather(little, 1, 3, 5)
    (occasion,) = little.table.sitting.situation.occasions
    offered = questions_about(occasion, Random(0), untimed=False)
    assert [(each.numbers, each.right) for each in offered if each.skill == "hiding"] == [
        ((9, 6), 3)
    ]


def test_a_touch_counts_the_one_basket(little):
    gather(little, 1, 0)
    little.skip_questions().press("basket")
    assert asked(little) == ("recount", {0: 3})


def test_a_full_basket_is_counted_once_and_cheered(little):
    gather(little, 0, 1, 2, 3, 4)
    little.skip_questions().roll(5, "egg")
    assert said(little)[-1] == "basket-full"
    little.wait()
    assert (asked(little)[0], [*asked(little)[1].values()]) == ("score", [9])
    assert said(little)[0] == "count-basket"
    assert said(little.skip_questions())[0] == "basket-full"


def test_falling_short_is_still_a_feast(little):
    gather(little, 1, 3, 0)
    play(little, TimeUp(), Skip())
    assert said(little.skip_questions()) == ["basket-enough", "all-win", "hens-cheer"]
    little.wait()
    assert asked(little)[0] == "feast"


def test_whoever_stops_early_only_counts_it(little):
    gather(little, 1, 3, 5)
    play(little, Stop())
    little.skip_questions().wait()
    assert little.snapshot.screen == "end"
