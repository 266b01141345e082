import pytest

from kidsgames.i18n import Language
from kidsgames.model import BADGES
from kidsgames.rules.cats import Cat
from kidsgames.school.seating import Player
from kidsgames.settings import Settings, Wishes, settings_for
from tests.play.test_chick import on_to_play

DRAWN = ("pink", "black", "blue")


@pytest.mark.parametrize(
    ("ages", "settings", "wish", "little"),
    [
        ((3, 3), Settings(), None, True),
        ((2,), Settings(), None, True),
        ((3, 4), Settings(), None, False),
        ((3, 3), Settings(), False, False),
        ((6, 7), Settings(), True, True),
        ((3, 3), Settings(as_printed=True), None, False),
    ],
)
def test_who_gets_the_little_henhouse(ages, settings, wish, little):
    players = [Player(BADGES[seat], age, Language.EN) for seat, age in enumerate(ages)]
    assert settings_for(players, settings, Wishes(little=wish)).little == little


def test_the_little_henhouse_is_dealt_played_and_resumed(room):
    on_to_play(room.start("hens", (3, 3), little=True))
    assert [pan.eggs for pan in room.snapshot.game.pans] == [1, 2] * 3
    room.roll(1, "red", "card-4")
    room.restart()
    assert room.snapshot.game.cards == (None,) * 4 + ("red",) + (None,) * 3
    room.press("card-0")
    assert (room.snapshot.game.scores, room.snapshot.settings.little) == ((2, 0), True)
    assert room.table.sitting.record.to_json()["format"] == 2


@pytest.mark.parametrize("little", [False, True])
def test_the_demonstration_ends_in_a_win_in_either_henhouse(room, little):
    room.start("hens", little=little).press("help")
    while room.wait():
        pass
    assert room.snapshot.demo.game.scores == (0, 1)
    assert len(room.snapshot.demo.game.cards) == len(room.snapshot.game.cards)


@pytest.mark.parametrize("age", [3, 4, 7])
def test_the_titbit_to_practise_on_is_face_up_at_any_age(room, age):
    room.start("cats", (age, age)).press("help")
    while not room.snapshot.practice:
        room.wait()
    assert room.snapshot.demo.board.view.titbits in [(cat,) for cat in Cat]


def test_titbits_stay_face_up_for_a_three_year_old_alone(room):
    on_to_play(room.start("cats", (3, 4), together=True))
    room.hide()
    assert (room.snapshot.game.phase, room.snapshot.board.view.titbits) == ("feed", DRAWN)
    assert "peek" not in room.snapshot.choices
    room.press("feed-0-pink")
    room.restart()
    assert (room.snapshot.screen, room.snapshot.board.view.titbits) == (
        "play",
        (None, "black", "blue"),
    )
    room.press("feed-1-black", "feed-2-blue")
    while room.snapshot.game.phase != "draw" or room.snapshot.screen != "play":
        room.wait()
    room.hide()
    assert room.snapshot.board.view.titbits == (None,) * 3


@pytest.mark.parametrize(("age", "any_order"), [(4, True), (5, False)])
def test_a_hand_may_take_any_titbit(room, age, any_order):
    on_to_play(room.start("cats", (age, 7)))
    room.hide()
    assert (room.snapshot.board.sliding, "feed-2-blue" in room.snapshot.choices) == (
        (0,),
        any_order,
    )


def test_as_printed_the_titbits_are_turned_over_for_everyone(room):
    room.start("cats", (3, 3), as_printed=True).hide()
    assert room.snapshot.board.view.titbits == (None,) * 3
