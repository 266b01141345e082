"""What one lesson's questions showed of a child."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kidsgames.learning.asked import Asked
from kidsgames.learning.learner import Learner
from kidsgames.learning.questions import Origin
from kidsgames.learning.standing import NextStep, Standing, below_age, next_step, standing
from kidsgames.model import Skill

_OFTEN = 3
_MISSES = 2


@dataclass(frozen=True)
class Shown:
    asked: int
    skills: tuple[Skill, ...]
    reached: tuple[NextStep, ...]
    """The highest step of each skill that became secure that day."""
    hard: tuple[NextStep, ...]
    """Missed again in this lesson, in a skill that the report says they find hard."""
    silent: int
    """How many went unanswered, if that was often or always."""


def shown_in(learner: Learner, asked: Sequence[Asked]) -> Shown:
    asked = [each for each in asked if each.origin is not Origin.BEYOND]
    skills = tuple(skill for skill in Skill if any(each.skill is skill for each in asked))
    days = {each.day for each in asked}
    reached = (
        NextStep(skill, step)
        for skill in skills
        if (step := learner.secure(skill)) and learner.reached(skill)[step - 1] in days
    )
    missed = Counter(each.skill for each in asked if each.proves and not each.right)
    hard = (
        NextStep(skill, next_step(learner, skill))
        for skill in skills
        if missed[skill] >= _MISSES
        and (standing(learner, skill) is Standing.HARD or below_age(learner, skill))
    )
    silent = sum(each.silent for each in asked)
    often = silent if silent >= min(_OFTEN, len(asked)) else 0
    return Shown(len(asked), skills, tuple(reached), tuple(hard), often)
