"""This week's maths, and what one lesson leaves for the next."""

from collections import Counter

from kidsgames.app.lesson.progress import resting_children
from kidsgames.model import Skill
from kidsgames.school import dealing
from kidsgames.school.lesson import SeatBy


def skills_asked(table, rounds):
    sitting, asked = table.sitting, Counter()
    for _ in range(rounds):
        asked[sitting.scene.corners[0].question.skill] += 1
        sitting = sitting.next_scene()
    return asked


def test_a_focus_is_all_that_is_asked_and_own_steps_leave_room_for_one_more_skill(school, room):
    one, other = (child.id for child in school.enrol(2))
    school.call(game="questions", focus=(Skill.GIVE, Skill.TRACK))
    assert skills_asked(school.begin(), 10) == {Skill.GIVE: 5, Skill.TRACK: 5}
    room.run(school.classroom.end())
    school.call(game="questions", needs={one: Skill.HIDING, other: Skill.COUNT})
    asked = skills_asked(school.begin(), 10)
    assert (asked[Skill.HIDING], asked[Skill.COUNT], len(asked)) == (4, 4, 3)


def test_over_the_weeks_everyone_takes_a_turn_at_waiting(school, room):
    everyone, waited = school.enrol(10), []
    school.connect(1)
    for _ in range(5):
        school.call()
        school.begin(0), school.begin(1)
        school.everyone_moves()
        waited += school.lesson.line
        room.run(school.classroom.end())
        summary = room.run(school.app.planner.summary())
        assert summary.held.left_out == sorted(waited[-2:])
    assert sorted(waited) == sorted(child.id for child in everyone)


def test_a_lesson_started_by_mistake_changes_nobodys_turn(school, room):
    school.enrol(6)
    school.call()
    waiting = school.lesson.line
    assert not room.run(school.classroom.end())
    school.call()
    assert (school.lesson.line, room.run(school.app.planner.summary())) == (waiting, None)


def test_a_kept_seating_outlasts_a_restart_and_an_erased_child(school, room):
    school.enrol(8)
    school.connect(1)
    school.call(by=SeatBy.MIXED)
    (erased, *first), second = (party.children for party in school.lesson.parties)
    room.run(school.app.planner.keep_seating(dealing.to_keep(school.lesson)))
    school.begin()
    room.run(school.classroom.end())
    room.run(school.app.erasure.erase(erased))
    school.restart()
    school.connect(1)
    school.call(by=SeatBy.KEPT)
    assert [party.children for party in school.lesson.parties] == [tuple(first), second]
    assert len(room.run(school.app.planner.summary()).shown) == 7


def test_a_child_who_never_moved_or_answered_has_had_no_turn(school, room):
    school.start(3)
    mover = room.table.sitting.player.child
    others = sorted(set(school.party.children) - {mover})
    room.press("pan-0")
    room.advance(1)
    school.restart()
    room.run(school.classroom.end())
    assert room.run(school.app.planner.summary()).held.left_out == others


def test_a_child_whom_the_live_page_showed_as_resting_is_in_the_summary(school, room):
    school.start(2)
    room.advance(60)
    (resting,) = resting_children(room.table.sitting)
    room.press("next", "pan-0")
    assert not resting_children(room.table.sitting)
    room.run(school.classroom.end())
    assert room.run(school.app.planner.summary()).stuck == {resting: None}
