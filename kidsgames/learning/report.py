"""What grown-ups are told about one child. Every page, print and file speaks from this."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from math import inf
from typing import Self

from kidsgames.learning.belief import level_at
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.learner import Learner
from kidsgames.learning.standing import (
    FOUNDATIONS_FIRST,
    NextStep,
    Standing,
    below_age,
    next_step,
    standing,
)
from kidsgames.model import Skill


@dataclass(frozen=True)
class SkillReport:
    skill: Skill
    standing: Standing
    reached: tuple[date, ...]
    """The day on which each secure step became so, from the first step up."""
    observed: bool
    """Whether a teacher set the secure step."""
    below_age: bool
    next: NextStep | None
    """The step to teach, above the secure one. There is none at the top, or at a ceiling."""
    tried: bool
    """Whether the child has given any answer that is evidence."""

    @classmethod
    def of(cls, learner: Learner, skill: Skill) -> Self:
        belief = learner.belief(skill)
        step = min(next_step(learner, skill), learner.highest_step(skill))
        # A teacher may date a step before the ones below it, which were then secure too.
        from_the_top = accumulate(map(date.fromordinal, reversed(belief.reached)), min)
        return cls(
            skill,
            standing(learner, skill),
            tuple(from_the_top)[::-1],
            belief.observed,
            below_age(learner, skill),
            NextStep(skill, step) if step > belief.secure else None,
            belief.answers > 0,
        )

    @property
    def secure(self) -> int:
        """The highest secure step, or 0."""
        return len(self.reached)

    @property
    def need(self) -> NextStep | None:
        """The next step, once enough has been seen to name it."""
        return None if self.standing is Standing.UNSEEN else self.next

    @property
    def probable(self) -> NextStep | None:
        """The step below the need, if the child can probably do it but it is not yet secure."""
        step = self.need.step - 1 if self.need else 0
        return NextStep(self.skill, step) if step > self.secure else None

    @property
    def is_struggling(self) -> bool:
        return self.standing is Standing.HARD or self.below_age


@dataclass(frozen=True)
class Report:
    skills: Mapping[Skill, SkillReport]
    """Each skill's report, in the order in which the skills open."""
    needs: tuple[NextStep, ...]
    """The next step of each skill that has one, foundations first."""
    at_home: NextStep
    """The step for a game at home. It is the child's need, if they have one."""

    @classmethod
    def of(cls, learner: Learner) -> Self:
        skills = {skill: SkillReport.of(learner, skill) for skill in FOUNDATIONS_FIRST}
        asked = [each for each in skills.values() if each.skill not in learner.closed]
        needs = sorted(
            (each.need for each in asked if each.need),
            key=lambda need: _urgency(learner, need, skills[need.skill].below_age),
        )
        last = NextStep(Skill.GIVE, learner.highest_step(Skill.GIVE))
        at_home, *_ = *needs, *(each.next for each in asked if each.next), last
        return cls(skills, tuple(needs), at_home)

    @property
    def need(self) -> NextStep | None:
        """The one step to teach next."""
        return self.needs[0] if self.needs else None

    @property
    def can_do(self) -> list[NextStep]:
        """The highest secure step of each skill that has one."""
        return [NextStep(each.skill, each.secure) for each in self.skills.values() if each.secure]


def foundations_first(need: NextStep) -> tuple[float, int]:
    """A sort key: the steps that children usually learn earliest come first."""
    return KINDS[need.skill].steps[need.step - 1].age, FOUNDATIONS_FIRST.index(need.skill)


def _urgency(learner: Learner, need: NextStep, below_age: bool) -> tuple[float, bool]:
    """A sort key: the usual age, in whole years, for the first step that the child probably lacks.

    Going by the next step alone would put an easy skill first just for being seldom asked. Whole
    years let the skill that opens first lead among near equals, so a class falls into fewer groups.
    """
    level = need.step - 1 if below_age else level_at(learner.belief(need.skill).chances, 0.5)
    steps = KINDS[need.skill].steps
    return int(steps[level].age) if level < len(steps) else inf, not below_age
