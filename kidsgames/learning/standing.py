"""Where a child stands in a skill, and what to teach next. It describes play, and is no test."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from kidsgames.learning.asked import Asked
from kidsgames.learning.belief import level_at
from kidsgames.learning.kinds import KINDS, SKILLS
from kidsgames.learning.learner import Learner
from kidsgames.learning.questions import Origin
from kidsgames.model import Skill

FOUNDATIONS_FIRST = tuple(KINDS)
"""The skills in the order in which they open. Each rests on those before it."""

_ENOUGH_ANSWERS = 4
_LIKELY = 0.75
_YEARS_BEHIND = 1
_STUCK_AFTER = 3


class Standing(StrEnum):
    """What the child's answers show, whatever their age. The most pressing comes first."""

    HARD = "hard"
    """They keep missing the skill's first step."""
    WORKING = "working"
    SECURE = "secure"
    """They have a secure step."""
    UNSEEN = "unseen"


class NextStep(NamedTuple):
    skill: Skill
    step: int


def standing(learner: Learner, skill: Skill) -> Standing:
    belief = learner.belief(skill)
    if belief.secure:
        return Standing.SECURE
    if _cannot_yet(learner, skill, 1):
        return Standing.HARD
    return Standing.WORKING if _is_seen(learner, skill) else Standing.UNSEEN


def usual_steps(skill: Skill, age: int) -> int:
    """How many of the skill's steps we expect most children of this age to manage."""
    return sum(step.age + _YEARS_BEHIND <= age for step in KINDS[skill].steps)


def below_age(learner: Learner, skill: Skill) -> bool:
    """Whether the child keeps missing a step that is usual at their age. It needs an age."""
    usual = usual_steps(skill, learner.age or 0)
    return usual > learner.secure(skill) and _cannot_yet(learner, skill, usual)


def next_step(learner: Learner, skill: Skill) -> int:
    """The lowest step that the child's answers don't yet make likely, or the last."""
    belief = learner.belief(skill)
    if not (belief.answers or belief.observed):
        return learner.step(skill)
    likely = max(belief.secure, level_at(belief.chances, _LIKELY))
    return min(likely + 1, SKILLS[skill])


def stuck(asked: Sequence[Asked]) -> bool:
    """Whether the last few questions were all missed, helped or unanswered. The oldest is first."""
    last = [each for each in asked if each.origin is not Origin.BEYOND][-_STUCK_AFTER:]
    return len(last) == _STUCK_AFTER and not any(each.right and not each.helped for each in last)


def _is_seen(learner: Learner, skill: Skill) -> bool:
    belief = learner.belief(skill)
    return belief.observed or belief.answers >= _ENOUGH_ANSWERS


def _cannot_yet(learner: Learner, skill: Skill, step: int) -> bool:
    return _is_seen(learner, skill) and sum(learner.belief(skill).chances[:step]) >= _LIKELY
