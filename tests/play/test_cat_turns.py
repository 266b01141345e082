from kidsgames.model import Access
from tests.play.conftest import OTHER

ALL_FED = ("feed-0-pink", "feed-1-black", "feed-2-blue")


def offered(room, kind):
    return sorted(name for name in room.snapshot.choices if name.startswith(kind))


def test_one_at_a_time_the_lowest_titbit_slides(room):
    room.start("cats").hide()
    room.send("feed-2-blue")
    assert room.snapshot.board.sliding == (0,)
    room.press("feed-0-pink")
    assert room.snapshot.board.sliding == (1,)


def test_all_slide_on_the_masters_board_which_is_for_age_seven(room):
    room.start("cats", (7, 6)).press("master")
    room.hide("feed-2-blue")
    assert room.snapshot.board.sliding == (0, 1)
    room.press("call-1")
    room.advance(6)
    assert (room.snapshot.board.all_slide, offered(room, "master")) == (False, [])


def test_as_printed_all_slide_and_anyone_calls_at_any_time(room):
    room.start("cats", (4, 4), as_printed=True).hide()
    assert (room.snapshot.board.sliding, offered(room, "peek"), offered(room, "call")) == (
        (0, 1, 2),
        [],
        [],
    )
    room.press("feed-1-pink", "call-1")
    assert room.snapshot.game.scores == (0, 1)


def test_small_children_call_only_once_all_have_fallen(room):
    room.start("cats", (5, 5, 6)).hide("feed-0-pink")
    assert (offered(room, "call"), offered(room, "yum")) == (["call-2"], [])
    room.press(*ALL_FED[1:])
    assert offered(room, "call") + offered(room, "yum") == ["call-1", "call-2", "yum-1", "yum-2"]


def test_the_board_lifts_once_everyone_has_said_yum(room):
    room.start("cats", (5, 5, 5)).hide(*ALL_FED)
    seen = room.snapshot
    room.send("yum-1", seen)
    assert (room.snapshot.screen, offered(room, "call")) == ("play", ["call-2"])
    room.send("yum-2", seen)
    assert (room.snapshot.screen, room.snapshot.game.scores) == ("reveal", (3, 0, 0))


def test_or_when_the_time_is_up_which_a_yum_does_not_stretch(room):
    room.start("cats", (5, 5, 5)).hide(*ALL_FED)
    room.advance(4)
    room.press("yum-1")
    assert (room.wait(), room.snapshot.screen) == (2, "reveal")


def test_with_no_timers_the_call_waits_for_that_child(room):
    room.start("cats", access=Access(no_timers=True)).hide(*ALL_FED)
    room.advance(60)
    assert not room.snapshot.board.call_is_timed
    room.press("yum-1")
    assert room.snapshot.screen == "reveal"


def test_feeds_and_calls_race_in_order_of_arrival(room):
    room.start("cats", (7, 7, 7)).hide()
    seen = room.snapshot
    for name in ("feed-0-pink", "feed-0-white", "feed-1-white", "call-2", "call-1", "feed-2-blue"):
        room.send(name, seen)
    assert room.snapshot.game.scores == (0, 0, 2)
    room.wait()
    room.skip_questions().hide()
    room.send("feed-0-pink", seen)  # resent from the turn before
    assert room.snapshot.game.fallen == ()


def test_only_the_view_that_hid_or_last_steered_drives(room):
    room.start("cats").hide()
    room.send("feed-0-white", view=OTHER)
    room.send("steer", view=OTHER)
    room.send("feed-0-blue")
    room.send("feed-0-pink", view=OTHER)
    assert [feed.cat for feed in room.snapshot.game.fallen] == ["pink"]


def test_a_child_who_is_steering_is_not_resting(room):
    room.start("cats").hide()
    room.advance(39)
    room.press("steer")
    assert room.wait() == 40


def test_one_more_look_shows_only_what_is_still_on_the_board(room):
    room.start("cats", (4, 7)).hide("feed-0-white", "peek")
    assert (room.snapshot.board.view.titbits, room.snapshot.board.sliding) == (
        (None, "black", "blue"),
        (),
    )
    room.wait()
    assert (room.snapshot.board.view.titbits, offered(room, "peek")) == ((None,) * 3, [])


def test_together_nobody_is_offered_a_call(room):
    room.start("cats", together=True).hide("feed-0-pink", "feed-1-white", "feed-2-blue")
    assert (offered(room, "call"), room.snapshot.ready) == ([], False)
    room.wait()
    assert room.snapshot.game.scores == (2, 0)
