"""A lesson with no browser: pausing, finishing on time, restarts and erasing."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from kidsgames.store import copies, erasing, kiosk, lessons, restoring, tablets
from kidsgames.store.files import DATABASE
from tests.app.school import TEN


def test_a_pause_refuses_presses_and_stops_alarms_and_the_time_limit(school, room):
    school.start(2)
    school.run(school.classroom.pause(True))
    before = room.snapshot
    room.send("pan-0")
    room.advance(1000)
    assert (room.snapshot, before.ready) == (before, False)
    school.restart()
    room.watch(school.table)
    room.send("pan-0")
    school.run(school.classroom.pause(False))
    room.press("pan-0")
    assert (room.snapshot.game.phase, room.snapshot.day_gone) == ("roll", 0)


@pytest.mark.parametrize("hours", [0, 3, -3])
def test_it_finishes_on_time_however_the_time_of_day_jumps(school, room, hours):
    school.start(4, minutes=10)
    room.roll(0, "egg")
    school.jump = timedelta(hours=hours)
    school.play_until(360)
    assert not room.snapshot.game.turns.last_round
    assert school.classroom.lesson.finish.at == TEN + timedelta(hours=hours, minutes=10)
    school.restart()
    room.watch(school.table)
    school.play_until(540)
    assert (room.snapshot.game.turns.last_round, room.snapshot.game.turns.over) == (True, False)
    school.play_until(551)
    assert room.snapshot.screen == "count"
    school.play_until(600)
    assert room.snapshot.screen == "end"
    school.play_until(640)
    assert school.classroom.lesson.parties == ()


def test_a_clock_set_back_during_a_restart_adds_no_hours(school):
    school.start(2, minutes=10)
    school.jump = timedelta(hours=-3)
    school.restart()
    assert school.classroom.left == 600


def test_a_game_is_shortened_for_those_in_line_who_are_then_called_unasked(school, room):
    school.start(8, minutes=30)
    assert room.snapshot.settings.minutes < 12
    waiting = school.classroom.lesson.line
    school.run(school.classroom.end_game(school.party))
    room.advance(36)  # the cheer, and then the last screen
    assert (school.party.children, school.party.table) == (waiting, None)


def test_a_game_moves_to_a_spare_tablet_and_its_old_one_waits_to_be_used_again(school, room):
    school.start(6)
    classroom, party = school.classroom, school.party
    school.connect(1)
    room.run(classroom.move(party, 1))
    room.advance(2)
    assert (classroom.lesson.party_at(1).table, school.party) == (party.table, None)
    room.run(classroom.use_again(0))
    room.advance(2)
    assert len(school.party.children) == 2


def test_a_late_child_is_called_next_and_one_who_has_left_never_again(school, room):
    school.start(5)
    (late,), (early, *others) = school.classroom.lesson.line, school.party.children
    for child in (late, early):
        room.run(school.classroom.mark_away(child, True))
    school.restart()
    assert (school.classroom.lesson.line, school.party.children) == ((), (early, *others))
    room.run(school.classroom.mark_away(late, False))
    room.run(school.classroom.end_game(school.party))
    room.advance(32)
    assert (school.party.children, school.classroom.lesson.line) == ((late, *others), ())

    room.run(room.database.run(erasing.erase, early))
    room.run(school.classroom.load())
    room.run(school.classroom.mark_away(early, True))  # from a page that has not heard yet
    assert room.run(room.database.run(lessons.load)).children == {late, *others}


def test_a_child_alone_gets_a_computer_friend(school, room):
    school.start(1)
    assert [seat.computer for seat in room.snapshot.seats] == [False, True]


def test_an_erased_child_leaves_the_lesson(school, room):
    school.start(5)
    for child in (school.party.children[0], *school.classroom.lesson.line):
        room.run(room.database.run(erasing.erase, child))

    async def load_and_look():
        """A page may look at any moment, and must find every child of the lesson that it sees."""
        loading = asyncio.ensure_future(classroom.load())
        while not loading.done():
            assert classroom.lesson.children == set(classroom.players)
            await asyncio.sleep(0)
        await loading

    classroom = school.classroom
    room.run(load_and_look())
    assert len(classroom.players) == 3
    saved = room.run(room.database.run(lessons.load))
    assert (len(saved.parties[0].children), saved.line) == (3, ())


def test_a_backup_brings_back_the_lesson_the_pictures_and_the_kiosk(school, room, tmp_path):
    async def restore(backup):
        async with school.classroom.suspended():
            await room.tables.close_all()
            await restoring.restore(room.database, backup, TEN)

    school.start(5)
    lesson, chosen = school.classroom.lesson, room.run(room.database.run(kiosk.load))
    copies.write(tmp_path / DATABASE, tmp_path / "backup")
    room.run(school.classroom.end())
    room.run(room.database.run(tablets.revoke, "sun"))
    room.run(room.database.run(kiosk.save, replace(chosen, public=True)))
    (tmp_path / "scratch").mkdir()
    room.run(restore(restoring.check(tmp_path / "backup", tmp_path / "scratch")))
    assert (school.classroom.lesson, school.table.sitting.game.turns.over) == (lesson, False)
    assert room.run(room.database.run(tablets.allowed)) == [school.sun]
    assert room.run(room.database.run(kiosk.load)) == chosen


def test_a_lesson_that_has_ended_ticks_no_more(school, room):
    school.enrol(2)
    school.call(None)
    assert room.clock.next_due == 1
    room.run(school.classroom.end())
    assert room.clock.next_due is None
