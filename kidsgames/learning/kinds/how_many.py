"""Four kinds about one amount: matching it, seeing it at a glance, counting it and reading it."""

from dataclasses import replace
from random import Random

from kidsgames.learning.kinds.kind import Case, Kind, SkillStep, amounts
from kidsgames.learning.questions import Arrangement, Question
from kidsgames.model import Skill

_CARDS = 5


class Match(Kind):
    """The child takes one thing from a heap for each place in a row."""

    skill = Skill.MATCH
    steps = (
        SkillStep("to-3", 3, 2.0, amounts(1, 3)),
        SkillStep("to-6", 6, 2.8, amounts(4, 6)),
        SkillStep("covered", 6, 4.0, amounts(3, 6), Arrangement.COVERED),
    )

    def options(self, step: int) -> tuple[int, ...]:
        return tuple(range(10))


class Glance(Kind):
    """A lid lifts for a moment. How many were there?"""

    skill = Skill.GLANCE
    steps = (
        SkillStep("to-2", 2, 2.0, amounts(1, 2)),
        SkillStep("to-3", 3, 2.8, amounts(3, 3)),
        SkillStep("to-5", 5, 4.0, amounts(3, 5), Arrangement.SCATTERED),
        SkillStep("to-10", 10, 5.5, amounts(6, 10), Arrangement.FIVES),
    )


class Count(Kind):
    """The things stay in view. How many?"""

    skill = Skill.COUNT
    opens_at = 2
    steps = (
        SkillStep("to-3", 3, 2.5, amounts(1, 3)),
        SkillStep("to-6", 6, 3.4, amounts(4, 6)),
        SkillStep("to-10", 10, 4.2, amounts(6, 10), Arrangement.SCATTERED),
        SkillStep("to-20", 20, 5.2, amounts(11, 20)),
        SkillStep("tens", 99, 6.3, amounts(21, 99), Arrangement.TENS),
    )


class Numeral(Kind):
    """The child hears a number, and finds its numeral among five cards."""

    skill = Skill.NUMERAL
    opens_at = 3
    steps = (
        SkillStep("to-3", 3, 3.0, amounts(1, 3)),
        SkillStep("to-5", 5, 3.5, amounts(3, 5)),
        SkillStep("to-10", 10, 4.2, [(0,), *amounts(6, 10)], Arrangement.FIVES),
        SkillStep("to-20", 20, 5.3, amounts(11, 20), Arrangement.FIVES),
        SkillStep("to-99", 99, 6.3, amounts(21, 99), Arrangement.TENS),
    )

    def guess(self, step: int) -> float:
        return max(super().guess(step), 1 / _CARDS)

    def about(self, case: Case, step: int, rng: Random) -> Question:
        """The cards are shuffled, or counting along them would find the numeral."""
        question = super().about(case, step, rng)
        rivals = self.answers(step) if question.top > _CARDS else question.options
        swapped = int(str(question.right)[::-1])  # 42 stands beside 24.
        cards = [question.right, *{swapped} & {*rivals}, *rng.sample(rivals, _CARDS)]
        cards = list(dict.fromkeys(cards))[:_CARDS]
        return replace(question, options=tuple(rng.sample(cards, _CARDS)))
