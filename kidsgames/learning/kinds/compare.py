"""Two or three dishes. Which has most? Later: are they the same, and which has fewest?"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from kidsgames.learning.kinds.kind import Case, Kind, SkillStep
from kidsgames.learning.questions import THE_SAME, Arrangement, Question
from kidsgames.model import Skill

_FEWEST_FROM = 10
"""Steps with amounts up to this, or beyond, also ask for the fewest."""


def _far_apart(dishes: int) -> list[Case]:
    """The largest amount is at least twice the next, and three or more."""
    return [case for case in combinations(range(1, 7), dishes) if case[-1] >= max(3, 2 * case[-2])]


def _close(least: int, most: int, spread: int) -> list[Case]:
    threes = combinations(range(least, most + 1), 3)
    return [three for three in threes if three[-1] - three[0] <= spread]


def _tens_and_ones() -> list[Case]:
    """Two share their tens, and the third has the ones that mislead: 38, 41 and 45."""
    return [
        case
        for tens in range(20, 90, 10)
        for low, middle, high in combinations(range(10), 3)
        for case in (
            (tens + high, tens + 10 + low, tens + 10 + middle),
            (tens + middle, tens + high, tens + 10 + low),
        )
    ]


_SAME_OR_CLOSE = [(few, few + more) for few in range(2, 7) for more in (0, 1) if few + more <= 6]


class Compare(Kind):
    """A step lists its amounts in rising order, and a question shuffles them."""

    skill = Skill.COMPARE
    steps = (
        SkillStep("two-dishes", 6, 2.0, _far_apart(2)),
        SkillStep("far-apart", 6, 2.7, _far_apart(3)),
        SkillStep("to-6", 6, 3.8, _close(2, 6, spread=2)),
        SkillStep("the-same", 6, 4.2, _SAME_OR_CLOSE),
        SkillStep("to-10", 10, 4.8, _close(5, 10, spread=3)),
        SkillStep("to-20", 20, 5.7, _close(8, 20, spread=6), Arrangement.NUMERALS),
        SkillStep("to-99", 99, 6.5, _tens_and_ones(), Arrangement.NUMERALS),
    )
    easiest = ((1, 2), (1, 3), (2, 3))

    def right(self, case: Case) -> int:
        return THE_SAME if len(set(case)) == 1 else case.index(max(case))

    def largest(self, case: Case) -> int:
        return max(case)

    def options(self, step: int) -> tuple[int, ...]:
        return (0, 1) if self.steps[step - 1].name == "two-dishes" else (0, 1, 2)

    def answers(self, step: int) -> tuple[int, ...]:
        return self.options(step)

    def case_of(self, numbers: Case) -> Case:
        return tuple(sorted(numbers))

    def guess_among(self, step: int, cases: Sequence[Case]) -> float:
        """The dishes are shuffled, so no answer is ever ruled out."""
        return 0

    def ask(self, step: int, rng: Random, cases: Sequence[Case] = ()) -> Question:
        cases = cases or self.steps[step - 1].cases
        same = rng.choice(self.options(step)) == THE_SAME
        case = rng.choice([case for case in cases if (case[0] == case[-1]) == same] or cases)
        question = self.about(tuple(rng.sample(case, len(case))), step, rng)
        if question.top >= _FEWEST_FROM and rng.choice((True, False)):
            return replace(question, fewest=True, right=question.numbers.index(min(case)))
        return question

    def about(self, case: Case, step: int, rng: Random) -> Question:
        question = super().about(case, step, rng)
        if (len(case) == 2 and question.right == THE_SAME) or len(case) == 3:
            question = replace(question, options=(0, 1, 2))
        if question.arrangement is Arrangement.NUMERALS:
            return question
        # Sizes and lengths are drawn apart from the amounts, so that looks are right only by luck.
        looks = (1, 2, 3) if len(case) == 3 else (1, 3)
        sizes, lengths = (tuple(rng.sample(looks, len(looks))) for _ in range(2))
        return replace(question, sizes=sizes, lengths=lengths)
