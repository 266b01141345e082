import pytest

from kidsgames.play.basket import Basket
from kidsgames.play.questions.round import Round
from kidsgames.rules.game import Skip, Stop, TimeUp
from kidsgames.rules.hens import Face, Place, Roll
from kidsgames.views.games import LOOKS
from kidsgames.views.table.prompts import prompt


def said(room):
    spoken = prompt(room.snapshot, LOOKS[room.snapshot.name]).spoken
    return [each.clip("en").removeprefix("en/") for each in spoken]


def asked(room):
    scene = room.table.sitting.scene
    assert isinstance(scene, Round)
    return scene.moment, {corner.seat: corner.question.right for corner in scene.corners}


def answer(room):
    """Everyone counts along if they must, and gives the right answer."""
    version = room.snapshot.version
    while room.snapshot.version == version:
        rights = {f"{c.seat}.{c.number}/answer-{c.question.right}" for c in room.snapshot.corners}
        counts = {name for name in room.snapshot.choices if "/count-" in name}
        names = sorted(rights & room.snapshot.choices or counts)
        room.press(names[0]) if names else room.wait()


def gather(room, *pans):
    """Each win but the last is counted."""
    for pan in pans:
        if room.snapshot.screen == "count":
            answer(room)
        room.roll(pan, "egg")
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


def test_the_winner_says_how_many_more_once_that_is_few_enough(little):
    gather(little, 1, 3, 0)
    assert asked(little) == ("win", {0: 1})  # four are more than a three-year-old counts alone
    gather(little, 2)
    assert asked(little) == ("lacking", {1: 3})
    little.restart()
    assert asked(little) == ("lacking", {1: 3})
    assert said(little) == ["basket-hollows", "animal-bear", "basket-needs"]
    little.press(next(name for name in little.snapshot.choices if name.endswith("/answer-3")))
    assert said(little) == ["basket-lacks-3"]


def test_a_touch_counts_the_one_basket(little):
    gather(little, 1, 0)
    answer(little)
    little.press("basket")
    assert (asked(little), said(little)[0]) == (("recount", {0: 3}), "count-basket")


def test_a_full_basket_is_cheered_and_counted_by_all(little):
    gather(little, 0, 1, 2, 3, 4)
    answer(little)
    little.roll(5, "egg")
    assert said(little)[-1] == "basket-full"
    little.wait()
    answer(little)
    assert asked(little) == ("score", {0: 9, 1: 9})
    answer(little)
    assert asked(little)[0] == "meal"
    assert said(little.skip_questions())[0] == "basket-full"


def test_falling_short_is_counted_and_is_still_a_feast(little):
    gather(little, 1, 3, 0)
    answer(little)
    play(little, TimeUp(), Skip())
    assert asked(little) == ("score", {0: 5, 1: 5})
    answer(little)
    assert asked(little) == ("lacking", {0: 4, 1: 4})
    assert {"basket-enough", "all-win", "hens-cheer"} <= set(said(little.skip_questions()))


def test_whoever_stops_early_only_counts_it(little):
    gather(little, 1, 3, 5)
    play(little, Stop())
    answer(little)
    assert little.snapshot.screen == "end"


def test_after_a_computer_friends_win_the_child_is_asked(room):
    room.start("hens", (5,), together=True, little=True)
    gather(room, 1)
    answer(room)
    play(room, Skip())
    gather(room, 3)
    answer(room)
    play(room, Place(5), Roll(Face.EGG))
    room.wait()
    assert asked(room) == ("lacking", {0: 3})
