import pytest

from kidsgames.model import Access
from kidsgames.play.hens.play import eggs_in_pans


def test_the_pans_suit_the_youngest():
    assert eggs_in_pans(5, short=False) == (1, 2, 3) * 4
    assert eggs_in_pans(6, short=False) == (1, 2, 3, 4) * 3
    assert eggs_in_pans(7, short=True) == (1, 2, 3) * 2


@pytest.mark.parametrize(("ages", "seconds"), [((7, 4), 3), ((5, 6), 2.5), ((7, 8), 1.5)])
def test_the_youngest_decides_how_long_a_miss_stays_up(room, ages, seconds):
    room.start("hens", ages).roll(0, "red", "card-1")
    assert (room.snapshot.board.view.cards[1], room.snapshot.focus, room.snapshot.ready) == (
        "yellow",
        0,
        False,
    )
    assert room.wait() == seconds
    assert (room.snapshot.board.view.cards[1], room.snapshot.focus, room.snapshot.ready) == (
        None,
        1,
        True,
    )


def test_with_no_timers_a_reveal_waits_for_a_press(room):
    room.start("hens", access=Access(no_timers=True)).roll(0, "red", "card-1")
    assert room.wait() is None
    room.press("next")
    assert room.snapshot.screen == "play"


def test_resting_keep_waiting_or_skip(room):
    room.start("hens").press("pan-0")
    assert (room.wait(), room.snapshot.screen) == (40, "ask")
    room.press("next")
    assert (room.snapshot.game.phase, room.wait()) == ("roll", 40)
    room.press("skip")
    assert (room.snapshot.screen, room.snapshot.game.phase, room.snapshot.focus) == (
        "play",
        "place",
        1,
    )


def test_a_friend_stands_in_until_the_child_taps_their_badge(room):
    room.start("hens").wait()
    room.press("stand-in")
    assert not room.snapshot.ready
    room.wait()
    assert room.snapshot.game.phase == "roll"
    room.press("score-0")
    assert room.snapshot.ready
    assert room.wait() == 40


def test_one_child_plays_a_computer_friend_who_is_slow_enough_to_watch(room):
    room.start("hens", [7], short=True)
    assert room.snapshot.seats[1].computer
    pauses = []
    while not room.skip_questions().snapshot.game.turns.over:
        pans = [name for name in room.snapshot.choices if name.startswith("pan-")]
        if pans:
            room.roll(pans[0].removeprefix("pan-"), "egg")
        else:
            pauses.append(room.wait())
    assert min(pauses) >= 1.5
    assert sum(room.snapshot.game.scores) == 12
