"""The child takes just so many from a heap. The chances here follow real children's answers."""

from collections.abc import Sequence

from kidsgames.learning.kinds.kind import SLIP, Case, Kind, Likelihoods, SkillStep, amounts
from kidsgames.learning.questions import Arrangement
from kidsgames.model import Skill

# One heap serves several steps, so that its size says nothing. The last is 6 boxes and 9.
_HEAPS = (9, 9, 9, 9, 9, 12, 24, 69)
_ONE_BY_ONE = 4
"""Children learn the first four numbers one at a time, and then how to count out any."""

# For each level up to four: how often the next number up is right, and the one after that. These
# are a little above Numberbank's means, since some children are much luckier than others.
_NEXT_UP = ((0.5, 0.25), (0.65, 0.2), (0.45, 0.25), (0.45, 0.22), (0.4, 0.2))
_FURTHER_UP = 0.15
_SLIPS = (0.06, 0.06, 0.09, SLIP)
# Asked for more than they know, children seldom give a number that they do know.
_GIVES_A_KNOWN_NUMBER = 0.02
_GIVES_THE_NEXT_NUMBER = 0.35
_OTHER_ANSWERS = 8


class Give(Kind):
    skill = Skill.GIVE
    steps = (
        SkillStep("one", 1, 1.2, amounts(1, 1)),
        SkillStep("two", 2, 2.2, amounts(2, 2)),
        SkillStep("three", 3, 2.9, amounts(3, 3)),
        SkillStep("four", 4, 3.2, amounts(4, 4)),
        SkillStep("to-6", 6, 3.5, amounts(5, 6)),
        SkillStep("to-10", 10, 4.2, amounts(7, 10)),
        SkillStep("to-20", 20, 5.2, amounts(11, 20)),
        SkillStep("tens", 50, 6.3, amounts(21, 50), Arrangement.TENS),
    )

    def options(self, step: int) -> tuple[int, ...]:
        return tuple(range(_HEAPS[step - 1] + 1))

    def guess_among(self, step: int, cases: Sequence[Case]) -> float:
        """Giving needs no allowance for guesses, since its steps all share one heap."""
        return 0

    def likelihoods(self, step: int, case: Case, right: int, guess: float = 0) -> Likelihoods:
        """Weigh wrong answers too: a child who gives two when asked for three doesn't know two."""
        small = [number for number in range(1, _ONE_BY_ONE + 1) if number != right]
        columns = []
        for level in range(len(self.steps) + 1):
            chance = max(guess, _chance_right(step, level))
            shares = [_share_of_misses(number, step, level) for number in small]
            columns.append([chance, *((1 - chance) * s for s in (*shares, 1 - sum(shares)))])
        return dict(zip((right, *small, None), zip(*columns, strict=True), strict=True))


def _chance_right(step: int, level: int) -> float:
    if step <= level:
        return 1 - _SLIPS[min(step, _ONE_BY_ONE) - 1]
    if level <= _ONE_BY_ONE and step - level <= 2:
        return _NEXT_UP[level][step - level - 1]
    return _FURTHER_UP


def _share_of_misses(given: int, step: int, level: int) -> float:
    if step > level and given <= level <= _ONE_BY_ONE:
        return _GIVES_A_KNOWN_NUMBER
    if step > given == level + 1:
        return _GIVES_THE_NEXT_NUMBER
    return 1 / _OTHER_ANSWERS
