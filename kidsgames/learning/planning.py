"""What to ask one child next: an open skill, at the step that tells most and isn't too hard."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from kidsgames.learning import priors
from kidsgames.learning.belief import AIM, Chances, chance_of, information, level_at
from kidsgames.learning.kinds import KINDS, SKILLS
from kidsgames.learning.kinds.kind import Case
from kidsgames.learning.questions import Origin, Question
from kidsgames.model import Skill

if TYPE_CHECKING:
    from kidsgames.learning.learner import Learner

_ALL_OPEN_AT = 6
_SURE_TO_OPEN = 0.98
_SURE_TO_CLOSE = 0.75
_ONE_HAND = 5
_GIVING_FIRST_FOR = 8
_FOLLOWS_A_MISS_FOR = 4
_FORCED_GUESS = 0.7

# A question's worth is counted in bits of information, and these are weighed against them.
_TOO_HARD = 15
"""The cost of a likely miss, times how far the child's recent success has fallen short."""
_TOO_EASY = 0.1
"""The cost of each step below the child's own."""
_VARIETY = 0.05

_MARGIN = 0.05
_MARGIN_IN_GIVING = 0.09
"""Success falls short below the aim plus this. Beginners at giving have few easy numbers."""


class Plan:
    """Chooses questions.

    Unlike a belief, it depends on the child's age and a grown-up's choices.
    """

    def __init__(self, learner: "Learner") -> None:
        self._learner = learner
        self._age = priors.age_to_expect(learner.age, learner.start)
        self._chances: dict[Skill, Chances] = {}

    def chances(self, skill: Skill) -> Chances:
        """The chance of each level, from the child's answers, age and other skills."""
        if skill not in self._chances:
            others = (belief for belief in self._learner.beliefs if belief.skill != skill)
            self._chances[skill] = priors.expected(self._learner.belief(skill), self._age, others)
        return self._chances[skill]

    def step(self, skill: Skill) -> int:
        step = self._held_at(skill) or level_at(self.chances(skill), 0.5)
        return max(1, min(step, self._highest(skill)))

    @cached_property
    def open_skills(self) -> tuple[Skill, ...]:
        """Skills open as the child learns to give. If all are closed, giving is still asked."""
        learner = self._learner
        found = (
            skill
            for skill, kind in KINDS.items()
            if skill not in learner.closed
            and (skill in learner.opened or kind.opens_at <= self._gives or learner.secure(skill))
        )
        return tuple(found) or (Skill.GIVE,)

    def probably_suits(self, skill: Skill) -> bool:
        gives = level_at(self.chances(Skill.GIVE), 0.5)
        return skill not in self._learner.closed and KINDS[skill].opens_at <= gives

    def due(self, skill: Skill) -> int:
        """How pressing a skill is. Giving opens the others, and a first miss is followed up."""
        belief = self._learner.belief(skill)
        if skill is Skill.GIVE and self._gives < _ONE_HAND:
            urgent = belief.asked < _GIVING_FIRST_FOR
        else:
            urgent = belief.asked < _FOLLOWS_A_MISS_FOR and belief.success < AIM
        return self._learner.rested(skill) * (len(SKILLS) + 3 if urgent else 1)

    def next_skill(self, rng: Random) -> Skill:
        return max(self.open_skills, key=lambda skill: self.due(skill) + 2 * rng.random())

    def question(self, skill: Skill, rng: Random) -> Question:
        kind, ceiling = KINDS[skill], self._learner.ceiling
        if ceiling and ceiling < kind.steps[0].top:
            eased = kind.cases(0, ceiling)
            return replace(kind.ask(1, rng, self._new(skill, eased) or eased), origin=Origin.EASED)
        offered = {
            step: cases
            for step in range(1, self._highest(skill) + 1)
            if (cases := self._new(skill, kind.cases(step, self.largest(skill, step))))
        } or {1: list(kind.steps[0].cases)}

        def worth(step: int) -> float:
            case = offered[step][-1]
            return self._worth(skill, step, case, kind.right(case)) + _VARIETY * rng.random()

        step = max(offered, key=worth)
        question = kind.ask(step, rng, offered[step])
        return replace(question, guess=kind.guess_among(step, offered[step]))

    def allows(self, question: Question) -> bool:
        """Whether a question from the game is one that might have been chosen for this child."""
        skill, kind = question.skill, KINDS[question.skill]
        return (
            skill in self.open_skills
            and question.step <= self._highest(skill)
            and kind.largest(question.numbers) <= self.largest(skill, question.step)
            and bool(self._new(skill, (kind.case_of(question.numbers),)))
        )

    def worth(self, question: Question) -> float:
        """How much a question would tell, weighed against the child's need to get it right."""
        guess = question.guess if question.is_evidence else _FORCED_GUESS
        return self._worth(question.skill, question.step, question.numbers, question.right, guess)

    def largest(self, skill: Skill, step: int) -> int:
        """A step that goes to six stops at five for a child who knows only the first numbers."""
        top = KINDS[skill].steps[step - 1].top
        if top == _ONE_HAND + 1 and not self._is_past_five:
            top = _ONE_HAND
        return min(top, self._learner.ceiling or top)

    def _worth(self, skill: Skill, step: int, case: Case, right: int, guess: float = 0) -> float:
        if held_at := self._held_at(skill):
            return -abs(step - held_at + 0.25)  # Of its two neighbours, the easier is better.
        chances, belief = self.chances(skill), self._learner.belief(skill)
        risk = 1 - chance_of(chances, KINDS[skill].likelihoods(step, case, right)[right])
        wanted = AIM + (_MARGIN_IN_GIVING if skill is Skill.GIVE else _MARGIN)
        too_hard = _TOO_HARD * max(0, wanted - belief.success) * risk
        too_easy = _TOO_EASY * max(0, level_at(chances, 0.5) - step)
        return (
            information(chances, belief.likelihoods(step, case, right, guess)) - too_hard - too_easy
        )

    def _held_at(self, skill: Skill) -> int:
        belief, start = self._learner.belief(skill), self._learner.start
        is_first = start and not (belief.asked or belief.observed)
        return KINDS[skill].step_within(start) if is_first else belief.held_at

    def _highest(self, skill: Skill) -> int:
        """The highest step that may be asked now."""
        learner, kind, belief = self._learner, KINDS[skill], self._learner.belief(skill)
        level = level_at(self.chances(skill), 0.5)
        highest = max(level, 1) + 1
        if not (belief.asked or belief.observed):
            likely = max(1, level_at(self.chances(skill), AIM))
            highest = min(likely, kind.step_within(priors.first_numbers(learner.age)))
        if not self._is_past_five:
            small = max(kind.step_within(_ONE_HAND + 1), belief.shown + 1)
            highest = min(highest, small, belief.best + 1 if belief.best else small)
        return min(max(highest, self._held_at(skill)), learner.highest_step(skill))

    def _new(self, skill: Skill, cases: tuple[Case, ...]) -> list[Case]:
        """The cases without the last question's, so that no numbers come twice running."""
        return [case for case in cases if (skill, case) != self._learner.last]

    @cached_property
    def _gives(self) -> int:
        """The step of giving that the child is trusted with. From six, doubt closes nothing."""
        sure = 1 - _SURE_TO_CLOSE if self._age >= _ALL_OPEN_AT else _SURE_TO_OPEN
        return max(level_at(self.chances(Skill.GIVE), sure), self._learner.secure(Skill.GIVE))

    @cached_property
    def _is_past_five(self) -> bool:
        """Whether the child gives four, or counts four and five, or a grown-up says so."""
        chosen = (self._learner.start or 0) > _ONE_HAND
        return chosen or self._gives >= 4 or self._learner.belief(Skill.COUNT).shown >= 2
