from kidsgames.store import games
from tests.play.conftest import OTHER, VIEW


def offered(room):
    return [game.id for game in room.run(room.database.run(games.unfinished, "tablet"))]


def test_the_version_never_repeats_across_restarts(room):
    room.start("hens")
    versions = [room.snapshot.version]
    for _ in range(3):
        room.restart()
        versions.append(room.snapshot.version)
    assert versions == sorted(set(versions))


def test_a_story_that_was_cut_off_is_not_used_up(room):
    room.start("hens", (6, 4), first=None, intro=True).wait()
    assert room.start("hens", (6, 4), first=None, intro=True).snapshot.screen == "explain"
    room.restart()
    room.press("next")
    room.skip_questions().restart()
    assert (room.snapshot.screen, room.snapshot.game.turns.seat) == ("ask", 1)
    room.press("first-0")
    room.restart()
    assert (room.snapshot.screen, room.snapshot.game.turns.first) == ("play", 0)
    assert room.start("hens", intro=True).snapshot.screen == "play"


def test_the_newest_unfinished_game_of_each_kind_is_offered_unless_nobody_has_moved(room):
    for game, press in (("hens", "pan-0"), ("cats", "draw"), ("hens", "pan-0")):
        room.start(game).press(press)
    begun = {snapshot.name: snapshot.id for snapshot in room.shown}
    room.start("hens")
    assert sorted(offered(room)) == sorted(begun.values())


def test_a_game_is_offered_until_its_cheer(room):
    room.start("hens", (4, 4)).roll(2, "egg")
    room.press("leave", "stop")
    room.restart()
    assert (room.snapshot.screen, offered(room)) == ("count", [room.snapshot.id])
    room.advance(600)
    assert (room.snapshot.screen, offered(room)) == ("end", [])


def test_the_chick_still_points(room):
    room.start("hens", (7, 4)).roll(0, "red", "card-1")
    room.wait()
    room.roll(0, "yellow", "hint")
    room.restart()
    assert room.snapshot.board.chick == 1


def test_a_real_break_gives_a_fresh_look_and_a_reload_or_a_second_screen_none(room):
    room.start("cats").hide("feed-0-pink")
    room.advance(35)
    room.run(room.table.open())
    room.table.subscribe(OTHER, lambda snapshot: None)
    room.table.unsubscribe(OTHER)
    for away, titbits in ((5, (None,) * 3), (60, (None, "black", "blue"))):
        room.table.unsubscribe(VIEW)
        room.advance(away)
        room.watch(room.table)
        assert room.snapshot.board.view.titbits == titbits


def test_a_reveal_is_shown_again_until_the_next_move_and_no_version_repeats(room):
    room.start("hens").roll(0, "red", "card-1")
    before = room.snapshot
    room.restart()
    assert (room.snapshot.screen, room.snapshot.board) == ("reveal", before.board)
    room.wait()
    last_seen = room.snapshot.version
    room.restart()
    assert room.snapshot.screen == "reveal"
    assert room.snapshot.version > last_seen
    room.wait()
    room.press("pan-0")
    room.restart()
    assert (room.snapshot.screen, room.snapshot.game.phase) == ("play", "roll")


def test_the_time_to_call_opens_again(room):
    room.start("cats", (5, 5, 5)).hide("feed-0-pink", "feed-1-black", "feed-2-blue", "yum-1")
    room.advance(5)
    room.restart()
    assert {"call-1", "call-2"} <= room.snapshot.choices
    assert room.wait() == 6


def test_spent_hints_time_played_and_what_was_shown_are_kept(room):
    room.start("hens", (7, 6), minutes=1).roll(0, "red", "card-1")
    room.advance(30)
    room.roll(2, "yellow", "hint", "card-1")
    before = room.table.sitting
    room.restart()
    assert "hint" not in room.snapshot.choices
    assert (room.snapshot.day_gone, room.table.sitting.play.shown) == (0.5, before.play.shown)


def test_the_extra_look_and_the_masters_board_are_kept(room):
    room.start("cats", (4, 7)).hide("peek")
    room.restart()
    room.wait()
    assert (room.snapshot.screen, "peek" in room.snapshot.choices) == ("play", False)
    room.start("cats").press("master")
    room.restart()
    assert room.snapshot.board.all_slide
