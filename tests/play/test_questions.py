"""Rounds of questions, through a real table."""

from dataclasses import replace
from datetime import date

import pytest

from kidsgames.app.games import Games
from kidsgames.learning.questions import Origin
from kidsgames.model import Access, Questions, Skill
from kidsgames.play.questions.choices import scope
from kidsgames.play.questions.round import Moment
from kidsgames.play.viewer import Viewer
from tests.play.conftest import VIEW
from tests.questions import asking, next_press


def put_up(room, skill, *steps):
    room.run(room.table.overrule(lambda now: asking(now, Skill(skill), steps)))
    return room.snapshot.corners


def stages(room):
    return [corner.stage for corner in room.snapshot.corners]


def notes(room):
    return [note for _, note in room.table.sitting.maths.notes]


def answer_round(room, seats=range(4)):
    """Those seats answer rightly. Returns the seconds that the round took."""
    version, began = room.snapshot.version, room.clock.now()
    while room.snapshot.version == version:
        own = (corner for corner in room.snapshot.corners if corner.seat in seats)
        presses = [name for corner in own if (name := next_press(corner)) in room.snapshot.choices]
        room.press(presses[0]) if presses else room.wait()
    return room.clock.now() - began


def play_out(room, seats=range(4)):
    """A hen game in which every roll is the lucky egg. Returns each round's moment."""
    moments = []
    while room.snapshot.screen != "end":
        if room.snapshot.screen == "count":
            moments.append(room.snapshot.scene.moment)
            answer_round(room, seats)
        elif pans := sorted(name for name in room.snapshot.choices if name.startswith("pan-")):
            room.roll(pans[0].removeprefix("pan-"), "egg")
        else:
            room.press("next") if "next" in room.snapshot.choices else room.wait()
    return moments


def test_the_hen_game_is_broken_into_only_by_the_winners_question(room):
    room.start("hens", (4, 7), intro=True, short=True)
    moments = play_out(room)
    ready, meal = moments.count(Moment.READY), moments.count(Moment.MEAL)
    assert moments == [*["ready"] * ready, *["win"] * 6, "score", *["meal"] * meal]
    assert min(ready, meal) > 0
    assert sum(room.snapshot.game.scores) == 12
    assert all(note.answer == note.question.right for note in notes(room))


def test_a_grown_up_chooses_how_many_and_as_printed_asks_only_for_what_was_won(room):
    def asked(**settings):
        return play_out(room.start("hens", (7, 7), intro=True, short=True, **settings))

    few, some, many = (len(asked(questions=amount)) for amount in Questions)
    assert few < some < many
    assert set(asked(as_printed=True)) == {"win", "score"}
    assert {note.question.skill for note in notes(room)} == {"count"}


def test_only_the_questions_keeps_to_the_chosen_skills_and_ends_by_the_clock(room):
    room.start("cats", (5,), intro=True, only_questions=True, skills=(Skill.GIVE, Skill.TRACK))
    while room.snapshot.screen != "end":
        room.advance(10)
        answer_round(room)
    assert {note.question.skill for note in notes(room)} == {"give", "track"}
    assert 170 <= room.clock.now() <= 200
    assert all(note.alone for note in notes(room))


def test_only_the_first_answer_is_noted_and_a_miss_costs_nothing(room):
    room.start("hens").roll(2, "egg")
    room.wait()
    record = room.skip_questions().table.sitting.record
    one, other = put_up(room, "count", 1, 1)
    room.press(f"{scope(one)}answer-5", f"{scope(other)}help-me")
    assert stages(room) == ["teach", "help"]
    answer_round(room)
    assert [(note.answer, note.helped) for note in notes(room)] == [
        (5, False),
        (other.question.right, True),
    ]
    assert (room.table.sitting.record, room.snapshot.game.scores) == (record, (3, 0))


def test_a_press_meant_for_an_earlier_question_answers_no_later_one(room):
    room.start("hens")
    first, _ = put_up(room, "count", 1, 1)
    answer_round(room)
    put_up(room, "count", 1, 1)
    room.send(f"{scope(first)}answer-1")
    assert stages(room) == ["ask", "ask"]


@pytest.mark.parametrize("skill", Skill)
def test_a_question_survives_a_crash_as_it_was(room, skill):
    room.start("cats")
    corner, _ = put_up(room, skill, 2, 3)
    room.press(next_press(corner))
    before, learners = room.snapshot.corners, room.table.sitting.maths.learners
    room.restart()
    assert (room.snapshot.corners, room.table.sitting.maths.learners) == (before, learners)


def test_a_child_who_has_walked_away_is_waited_for_once_and_can_come_back(room):
    room.start("hens", (5, 5))
    put_up(room, "count", 1, 1)
    assert answer_round(room, seats=[0]) < 35
    assert notes(room)[-1].answer is None
    put_up(room, "count", 1, 1)
    assert answer_round(room, seats=[0]) < 3
    _, back = put_up(room, "count", 1, 1)
    room.press(f"{scope(back)}count-0")
    assert answer_round(room, seats=[0]) > 10


def test_the_turns_of_a_child_who_was_skipped_pass_by_themselves(room):
    room.start("hens").wait()
    room.press("skip")
    room.roll(0, "red", "card-1")
    room.wait()
    assert (room.wait(), room.snapshot.focus) == (5, 1)
    room.press("score-0")
    room.roll(0, "red", "card-1")
    room.wait()
    assert room.wait() == 40


def test_a_child_for_whom_a_friend_plays_can_come_back_during_questions(room):
    room.start("hens").wait()
    room.press("stand-in")
    assert [corner.seat for corner in put_up(room, "count", 1)] == [1]
    room.press("wake-0")
    assert room.snapshot.computers == frozenset()


def test_with_no_timers_there_is_no_glance(room):
    room.start("hens", intro=True, short=True, access=Access(no_timers=True), questions="many")
    play_out(room)
    assert {note.question.skill for note in notes(room)} == set(Skill) - {Skill.GLANCE}


def test_a_small_screen_takes_the_corners_in_turn_unless_a_large_one_plays_too(room):
    room.start("hens")
    put_up(room, "count", 1, 1)
    room.table.subscribe(replace(VIEW, small=True), room.shown.append)
    assert [corner.seat for corner in room.snapshot.corners] == [0]
    assert not any(name.startswith("1.") for name in room.snapshot.choices)
    room.table.subscribe(Viewer("large"), room.shown.append)
    assert len(room.snapshot.corners) == 2


def test_a_three_year_olds_large_score_is_counted_in_ones_and_proves_nothing(room):
    play_out(room.start("hens", (3, 3)))
    large = [note.question for note in notes(room) if note.question.right > 10]
    assert large
    assert all(each.origin is Origin.BEYOND and each.arrangement != "tens" for each in large)


def test_guests_keep_their_steps_for_play_again(room):
    room.tables.today = date.today
    play_out(room.start("hens", (4, 4), intro=True, short=True))
    again = room.run(Games(room.tables).again(room.table, "tablet", sees_names=True, public=False))
    assert again.sitting.maths.learners == room.table.sitting.maths.learners
    assert again.sitting.maths.learners[0].beliefs
