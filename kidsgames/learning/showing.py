"""What one lesson's questions showed of a child."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kidsgames.learning.asked import Asked
from kidsgames.learning.questions import Origin
from kidsgames.learning.report import Report
from kidsgames.learning.standing import NextStep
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
    """The child's own next step, if they kept missing a skill that they struggle with."""
    silent: int
    """How many questions went unanswered, if that was often or always."""


def shown_in(report: Report, asked: Sequence[Asked]) -> Shown:
    asked = [each for each in asked if each.origin is not Origin.BEYOND]
    skills = tuple(skill for skill in Skill if any(each.skill is skill for each in asked))
    days = {each.day for each in asked}
    own = [report.skills[skill] for skill in skills]
    reached = (
        NextStep(each.skill, each.secure)
        for each in own
        if each.secure and each.reached[-1] in days and not each.observed
    )
    missed = Counter(each.skill for each in asked if each.proves and not each.right)
    struggled = any(each.is_struggling and missed[each.skill] >= _MISSES for each in own)
    hard = report.needs[:1] if struggled else ()
    silent = sum(each.silent for each in asked)
    often = silent if silent >= min(_OFTEN, len(asked)) else 0
    return Shown(len(asked), skills, tuple(reached), hard, often)
