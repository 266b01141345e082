from kidsgames.model import Counted, Outcome


def test_the_version_never_repeats_across_restarts(room):
    room.start("hens")
    versions = [room.shot.version]
    for _ in range(3):
        room.restart()
        versions.append(room.shot.version)
    assert versions == sorted(set(versions))


def test_the_introduction_is_not_shown_again_but_the_question_is(room):
    room.start("hens", (6, 4), first=None, intro=True).restart()
    assert (room.shot.screen, room.shot.game.turns.seat) == ("ask", 1)
    room.press("first-0")
    room.restart()
    assert (room.shot.screen, room.shot.game.turns.first) == ("play", 0)


def test_opening_the_table_again_ends_the_introduction(room):
    room.start("hens", intro=True).run(room.table.open())
    assert room.shot.screen == "play"


def test_an_unfinished_reveal_is_shown_again_and_a_finished_one_is_not(room):
    room.start("hens").roll(0, "red", "card-1")
    before = room.shot
    room.restart()
    assert (room.shot.screen, room.shot.board) == ("reveal", before.board)
    room.wait()
    room.restart()
    assert room.shot.screen == "play"


def test_an_unfinished_count_restarts_and_an_answered_one_is_kept(room):
    room.start("hens", (4, 4)).roll(1, "egg")
    room.wait()
    room.press("count-0")
    room.restart()
    assert room.shot.scene.tapped == ()
    room.press("count-0", "count-1")
    room.wait()
    room.press("answer-2")
    room.restart()
    assert room.shot.screen == "play"
    assert room.table.sitting.counts == (Counted(0, 2, Outcome.ALONE),)


def test_the_time_to_call_opens_again(room):
    room.start("cats", (5, 5, 5)).hide("feed-0-pink", "feed-1-black", "feed-2-blue", "yum-1")
    room.advance(5)
    room.restart()
    assert {"call-1", "call-2"} <= room.shot.choices
    assert room.wait() == 6


def test_spent_hints_time_played_and_what_was_shown_are_kept(room):
    room.start("hens", (7, 6), minutes=1).roll(0, "red", "card-1")
    room.advance(30)
    room.roll(2, "yellow", "hint", "card-1")
    before = room.table.sitting
    room.restart()
    assert "hint" not in room.shot.choices
    assert (room.shot.day_gone, room.table.sitting.seen) == (0.5, before.seen)


def test_the_extra_look_and_the_masters_board_are_kept(room):
    room.start("cats", (4, 7)).hide("peek")
    room.restart()
    assert (room.shot.screen, "peek" in room.shot.choices) == ("play", False)
    room.start("cats").press("master")
    room.restart()
    assert room.shot.all_slide
