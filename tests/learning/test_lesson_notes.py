"""What a lesson shows of a child, and their sheet for the wait."""

from datetime import date, timedelta
from random import Random

import pytest

from kidsgames.app.lesson.progress import ever_stuck_on, stuck_on
from kidsgames.learning import Learner
from kidsgames.learning.asked import Asked
from kidsgames.learning.report import Report
from kidsgames.learning.showing import shown_in
from kidsgames.learning.worksheet import worksheet
from kidsgames.model import Skill

MONDAY = date(2026, 10, 12)


def answering(learner, day, answer, times):
    rng, asked = Random(day.day), []
    for _ in range(times):
        question = learner.question(rng, "give")
        said = answer(question)
        learner = learner if said is None else learner.after(question, said, day)
        asked.append(Asked(day, Skill.GIVE, question.step, question.numbers, question.right, said))
    return learner, asked


def test_a_step_is_news_only_in_the_lesson_that_made_it_secure():
    learner, reached = Learner(3, ceiling=3), []
    for week in range(3):
        learner, asked = answering(learner, MONDAY + timedelta(weeks=week), lambda q: q.right, 8)
        reached.append(shown_in(Report.of(learner), asked).reached)
    assert reached == [(), ((Skill.GIVE, 3),), ()]
    assert stuck_on({7: asked}) == {}


def test_misses_and_silence_are_told_apart():
    learner, missed = answering(Learner.aged(5), MONDAY, lambda q: 9, 8)
    shown = shown_in(Report.of(learner), missed)
    assert (shown.hard, shown.silent) == (((Skill.GIVE, 1),), 0)
    learner, silent = answering(Learner.aged(5), MONDAY, lambda q: None, 4)
    shown = shown_in(Report.of(learner), silent)
    assert (shown.hard, shown.silent) == ((), 4)
    assert [
        shown_in(Report.of(learner), some).silent for some in (silent[:1], missed + silent[:2])
    ] == [1, 0]
    assert stuck_on({1: missed, 2: silent}) == {1: (Skill.GIVE, missed[-1].step), 2: None}


def test_a_child_who_was_stuck_and_then_got_one_right_is_still_in_the_summary():
    learner, missed = answering(Learner.aged(5), MONDAY, lambda q: q.right + 1, 3)
    _, right = answering(learner, MONDAY, lambda q: q.right, 1)
    asked = {1: missed + right, 2: missed[:2] + right + missed[2:]}
    assert (stuck_on(asked), ever_stuck_on(asked)) == ({}, stuck_on({1: missed}))


@pytest.mark.parametrize("skill", Skill)
def test_a_sheet_has_different_tasks_that_the_child_can_do(skill):
    for learner in (*map(Learner.aged, range(3, 8)), Learner(7, ceiling=3)):
        parts = worksheet(learner, [skill], Random(1))
        assert len(parts) == 2
        assert skill in parts or skill is Skill.GLANCE or not learner.is_open(skill)
        for kind, questions in parts.items():
            assert learner.is_ready_for(kind, [skill]) and kind is not Skill.GLANCE
            assert len(questions) == 3
            assert len({each.numbers for each in questions}) == 3 or learner.step(kind) <= 2
            assert questions[0].step == learner.step(kind)
            assert all(
                max(q.numbers) <= (learner.ceiling or 99) and not q.fewest for q in questions
            )
