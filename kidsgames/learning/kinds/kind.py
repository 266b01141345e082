"""What every kind of question has: steps, each with the numbers that it may ask about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar

from kidsgames.learning.questions import Arrangement, Question, row_to
from kidsgames.model import Skill

Case = tuple[int, ...]
"""A question's numbers."""

Likelihoods = Mapping[int | None, Sequence[float]]
"""For each answer, the chance of it at each level. None stands for all that are not listed."""

SLIP = 0.1
"""The chance that a child misses a question at a step that they can do."""
_LEAST_GUESS = 0.15
_SEEN_BY_TODDLERS = 2
_EASY_GUESS = 0.7
_SEEDS = 10_000


@dataclass(frozen=True, eq=False)
class SkillStep:
    name: str
    """The store knows the step by this name, so it must never change."""
    top: int
    """No amount in the step is larger."""
    age: float
    """The age at which we expect half of all children to manage the step."""
    cases: Sequence[Case]
    arrangement: Arrangement = Arrangement.ROW


def amounts(least: int, most: int) -> list[Case]:
    return [(things,) for things in range(least, most + 1)]


class Kind:
    """Steps count from 1. A child's level is the highest step that they can do, or 0."""

    skill: ClassVar[Skill]
    steps: ClassVar[tuple[SkillStep, ...]]
    opens_at: ClassVar[int] = 0
    """The skill is asked once a child can give this many things."""
    easiest: ClassVar[tuple[Case, ...]] = ()
    """Cases within three, for a child whose ceiling is under the first step."""

    def right(self, case: Case) -> int:
        return case[0]

    def largest(self, case: Case) -> int:
        return max(*case, self.right(case))

    def options(self, step: int) -> tuple[int, ...]:
        return row_to(self.steps[step - 1].top, least=min(1, *self.answers(step)))

    def answers(self, step: int) -> tuple[int, ...]:
        """Every answer that can be right at this step."""
        return self._answers[step - 1]

    def cases(self, step: int, largest: int) -> tuple[Case, ...]:
        """A step's cases with no amount over `largest`. Step 0 is the first, made easier."""
        own = self.steps[max(step, 1) - 1]
        if step and largest >= own.top:
            return tuple(own.cases)
        cases = own.cases if step else sorted({*self.easiest, *own.cases})
        return tuple(case for case in cases if self.largest(case) <= largest)

    def ask(self, step: int, rng: Random, cases: Sequence[Case] = ()) -> Question:
        """Ask one of `cases`, or of the step's own. Each right answer is equally likely."""
        cases = cases or self.steps[step - 1].cases
        right = rng.choice(sorted(set(map(self.right, cases))))
        return self.about(rng.choice([c for c in cases if self.right(c) == right]), step, rng)

    def example(self, rng: Random, ceiling: int | None) -> Question:
        """A question with small numbers, but not about just one thing, which shows too little."""
        step = 1 if self.steps[0].top > 1 else 2
        cases = self.cases(step, min(4, ceiling or 4)) or self.cases(0, 3)
        return self.ask(step, rng, [case for case in cases if self.largest(case) > 1])

    def about(self, case: Case, step: int, rng: Random) -> Question:
        own, seed = self.steps[step - 1], rng.randrange(_SEEDS)
        options, right = self.options(step), self.right(case)
        return Question(self.skill, step, case, options, right, own.arrangement, seed, top=own.top)

    def case_of(self, numbers: Case) -> Case:
        """A question's numbers, as the steps list them."""
        return numbers

    def step_of(self, numbers: Case) -> int | None:
        """The lowest step that asks about these numbers."""
        case = self.case_of(numbers)
        return next((n for n, step in enumerate(self.steps, 1) if case in step.cases), None)

    def step_near(self, numbers: Case) -> int:
        """The step whose options and covers suit numbers that no step asks about."""
        special = (Arrangement.QUEUE, Arrangement.MAKE_TEN)
        large_enough = (
            n
            for n, step in enumerate(self.steps, 1)
            if step.top >= self.largest(numbers)
            and step.arrangement not in special
            and self.right(numbers) in self.options(n)
        )
        return next(large_enough, len(self.steps))

    def step_named(self, name: str) -> int:
        """Raises ValueError."""
        return [step.name for step in self.steps].index(name) + 1

    def step_within(self, top: int | None) -> int:
        """The highest step that keeps to amounts up to `top`, or else the first."""
        return max(1, sum(top is None or step.top <= top for step in self.steps))

    def guess(self, step: int) -> float:
        """The chance of a right guess. A step with one answer is asked among its neighbours."""
        answers = len(self.answers(step))
        return max(_LEAST_GUESS, 1 / (answers if answers > 1 else 3))

    def guess_among(self, step: int, cases: Sequence[Case]) -> float:
        """The chance of a right guess when some answers are ruled out, and otherwise 0."""
        left = len(set(map(self.right, cases)))
        return round(min(_EASY_GUESS, 1 / left), 2) if left < len(self.answers(step)) else 0

    def likelihoods(self, step: int, case: Case, right: int, guess: float = 0) -> Likelihoods:
        guess = max(guess, self.guess(step))
        if self.largest(case) <= _SEEN_BY_TODDLERS < self.steps[step - 1].top:
            guess = max(guess, _EASY_GUESS)  # Knowing one and two must not pass for three.
        rights = [1 - SLIP if level >= step else guess for level in range(len(self.steps) + 1)]
        return {right: rights, None: [1 - chance for chance in rights]}

    @cached_property
    def _answers(self) -> list[tuple[int, ...]]:
        return [tuple(sorted({self.right(case) for case in step.cases})) for step in self.steps]
