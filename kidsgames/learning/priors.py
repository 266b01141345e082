"""Where to look first: what a child's age and other skills suggest about one skill.

A prior steers the questions, and never makes a step secure.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import exp

from kidsgames.learning.belief import Belief, Chances, chance_of, normalised
from kidsgames.learning.kinds import KINDS

FIRST_NUMBERS = {3: 3, 4: 4, 5: 5, 6: 10, 7: 20}
"""A child of each age starts with numbers up to this."""
_ANY_AGE = 4
_PER_YEAR = 1.8
"""How fast the log-odds of managing a step grow with age. Real children's giving suggests 2."""
_SURPRISE = 0.12
"""The share of children of whom nothing can be foretold."""
_AGE_WEIGHT = 1.5
_FADES_AFTER = 4


def first_numbers(age: int | None) -> int:
    return FIRST_NUMBERS[_ANY_AGE if age is None else min(max(age, 3), 7)]


def age_to_expect(age: int | None, start: int | None) -> int:
    """A grown-up's start takes the place of the age."""
    if start:
        return max((age for age, top in FIRST_NUMBERS.items() if top <= start), default=3)
    return _ANY_AGE if age is None else min(max(age, 3), 8)


def expected(belief: Belief, age: int, others: Iterable[Belief]) -> Chances:
    """The belief's chances, weighed by a prior that fades as the child is asked more."""
    weights = [(_AGE_WEIGHT, float(age))]
    weights += [(min(1, other.answers / 6), _as_an_age(other)) for other in others]
    ability = sum(weight * each for weight, each in weights) / sum(w for w, _ in weights)
    can = [1 / (1 + exp(_PER_YEAR * (step.age - ability))) for step in KINDS[belief.skill].steps]
    floor, strength = _SURPRISE / len(belief.chances), 1 / (1 + belief.asked / _FADES_AFTER)
    prior = [(this - above + floor) ** strength for this, above in pairwise([1, *can, 0])]
    return normalised(a * b for a, b in zip(belief.chances, prior, strict=True))


def _as_an_age(belief: Belief) -> float:
    """The age at which children are usually at the level that the belief holds."""
    ages = [step.age for step in KINDS[belief.skill].steps]
    between = [(a + b) / 2 for a, b in pairwise([ages[0] - 1, *ages, ages[-1] + 2])]
    return chance_of(belief.chances, between)
