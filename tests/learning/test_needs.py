from dataclasses import replace
from random import Random

import pytest

from kidsgames.learning import Learner
from kidsgames.learning.asked import Asked
from kidsgames.learning.questions import Origin
from kidsgames.learning.report import Report
from kidsgames.learning.slips import leaning_on_help, silence, slips
from kidsgames.learning.small_groups import small_groups
from kidsgames.learning.standing import below_age, next_step, standing, stuck
from kidsgames.model import HelpChoices, Skill
from tests.learning.children import FIRST_DAY, answered, knowing


@pytest.mark.parametrize(
    ("learner", "how", "step", "below"),
    [
        (answered(Learner.aged(5), "count", "-+"), "unseen", 2, False),
        (answered(Learner.aged(5), "count", "++++++++++"), "working", 5, False),
        (knowing(5, count=1), "secure", 2, True),
        (knowing(3, count=1), "secure", 2, False),
        (knowing(None, count=1), "secure", 2, False),
        (knowing(5, count=2), "secure", 3, False),
        (knowing(3, count=0), "hard", 1, False),
        (knowing(5, count=0), "hard", 1, True),
        (knowing(7, count=5), "secure", 5, False),
    ],
)
def test_standing_and_next_step_and_whether_that_is_usual(learner, how, step, below):
    assert (standing(learner, Skill.COUNT), next_step(learner, Skill.COUNT)) == (how, step)
    assert below_age(learner, Skill.COUNT) == below


@pytest.mark.parametrize("knows", range(4))
def test_a_birthday_a_ceiling_or_a_missing_age_changes_nothing_that_a_child_can_do(knows):
    def can_do(learner):
        tells = (standing, next_step, Learner.secure, Learner.reached)
        return [tell(learner, skill) for tell in tells for skill in (Skill.COUNT, Skill.GIVE)]

    learner = knowing(4, 9, count=knows, give=knows)
    chosen = (HelpChoices(counts_to=3), HelpChoices(starts_at=20), HelpChoices(closed=("give",)))
    for changed in (*map(learner.now_aged, (3, 5, 7, None)), *map(learner.as_chosen, chosen)):
        assert can_do(changed) == can_do(learner)


def need(learner):
    return Report.of(learner).need


@pytest.mark.parametrize("age", [None, 3, 4, 5, 7])
def test_a_child_who_cannot_give_three_needs_that_whatever_else_is_hard(age):
    assert need(knowing(age, hiding=0, change=0, track=0, give=2)) == ("give", 3)


def test_a_skill_is_not_first_for_being_seldom_asked_or_when_it_is_closed():
    learner = answered(knowing(5, count=2), "glance", "++++")
    assert need(learner) == ("count", 3)
    assert need(knowing(5, count=2).as_chosen(HelpChoices(closed=(Skill.COUNT,)))) is None


def test_foundations_come_first_and_there_is_no_need_at_the_top():
    assert need(knowing(5, hiding=0, count=0, give=1)) == ("give", 2)
    assert need(knowing(6, count=3, hiding=1)) == ("hiding", 2)
    assert need(knowing(7, count=5)) is need(Learner.aged(5)) is None


def test_a_slip_takes_no_step_away_but_long_failure_does():
    learner = knowing(5, count=2)
    assert answered(learner, "count", "-+").reached("count") == learner.reached("count")
    assert answered(learner, "count", "-" * 10).reached("count") == [None] * 5


def test_each_child_is_in_the_small_group_of_their_own_need_however_few_share_it():
    crowd = [knowing(5, hiding=0, give=8)] * 7
    learners = [*crowd, knowing(4, hiding=0, give=2), Learner.aged(5)]
    first, second = small_groups(dict(enumerate(map(Report.of, learners))))
    assert (first.need, first.children) == (("give", 3), (7,))
    assert (second.need, [len(turn) for turn in second.turns]) == (("hiding", 1), [4, 3])


def asked(skill, numbers, right, answer, **more):
    return Asked(FIRST_DAY, Skill(skill), 1, numbers, right, answer, **more)


@pytest.mark.parametrize(
    ("slip", "make"),
    [
        ("one-too-many", lambda n: asked("count", (n,), n, n + 1)),
        ("one-too-few", lambda n: asked("give", (n,), n, n - 1)),
        ("counts-the-start", lambda n: asked("track", (n, 2), n + 2, n + 1)),
        ("wrong-way", lambda n: asked("change", (n, -2), n - 2, n + 2)),
        ("ignores-the-change", lambda n: asked("change", (n, 2), n + 2, n)),
        ("says-what-shows", lambda n: asked("hiding", (n, 1), n - 1, n)),
        ("swaps-digits", lambda n: asked("count", (20 + n,), 20 + n, 10 * n + 2)),
        ("picks-the-opposite", lambda n: asked("compare", (n, 9, 8), 0, 1)),
    ],
)
def test_a_slip_is_told_once_it_is_a_pattern(slip, make):
    assert slips([make(n) for n in range(3, 6)]) == {}
    assert slips([make(n) for n in range(3, 8)]) == {slip: (5, 5)}


def test_scattered_misses_are_no_slip_and_one_button_is_told_as_that():
    rng = Random(1)
    assert slips([asked("count", (7,), 7, rng.randint(1, 10)) for _ in range(40)]) == {}
    assert slips([asked("count", (1,), 1, 2)] * 12) == {"same-answer": (12, 12)}


def test_silence_and_being_stuck():
    right, silent = asked("count", (2,), 2, 2), asked("count", (2,), 2, None)
    assert silence([silent] * 9 + [right] * 17) is None
    assert silence([right] * 30 + [silent] * 5) == (5, 20)
    assert stuck(
        [right, silent, asked("count", (2,), 2, 2, helped=True), asked("give", (2,), 2, 3)]
    )
    assert not stuck([silent, silent]) and not stuck([silent, silent, silent, right])


def test_help_is_told_when_the_child_usually_asks_for_it():
    alone, helped = (asked("count", (2,), 2, 2, helped=each) for each in (False, True))
    assert leaning_on_help([alone] * 11 + [helped] * 9) is None
    assert leaning_on_help([alone] * 30 + [helped] * 10) == (10, 20)
    assert leaning_on_help([replace(helped, origin=Origin.BEYOND)] * 20) is None
