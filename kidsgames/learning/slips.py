"""Patterns in a child's latest answers that a teacher can act on."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from kidsgames.learning.asked import Asked
from kidsgames.learning.questions import Origin
from kidsgames.model import Skill

LATELY = 80
"""How many of a child's latest questions are searched for slips."""
_OFTEN = 4
_MOSTLY = 0.6
_SILENCE_AND_HELP_LATELY = 20
_MUCH_SILENCE = 0.25
_MUCH_HELP = 0.5
_HABIT_LATELY = 12
_HABITUAL = 9


class Slip(StrEnum):
    ONE_TOO_MANY = "one-too-many"
    ONE_TOO_FEW = "one-too-few"
    COUNTS_THE_START = "counts-the-start"
    WRONG_WAY = "wrong-way"
    IGNORES_THE_CHANGE = "ignores-the-change"
    SAYS_WHAT_SHOWS = "says-what-shows"
    SWAPS_DIGITS = "swaps-digits"
    PICKS_THE_OPPOSITE = "picks-the-opposite"
    SAME_ANSWER = "same-answer"


class Often(NamedTuple):
    times: int
    out_of: int


class _Pattern(NamedTuple):
    could_be: Callable[[Asked], bool]
    fits: Callable[[Asked, int], bool]


def _in(*skills: Skill) -> Callable[[Asked], bool]:
    return lambda asked: asked.skill in skills


def _asks_for_fewest(asked: Asked) -> bool:
    has_three_dishes = asked.skill is Skill.COMPARE and len(asked.numbers) == 3
    return has_three_dishes and asked.numbers[asked.right_answer] == min(asked.numbers)


def _the_opposite(asked: Asked, answer: int) -> bool:
    return asked.numbers[answer] in (min(asked.numbers), max(asked.numbers))


_AMOUNTS = _in(Skill.GLANCE, Skill.COUNT, Skill.GIVE, Skill.MATCH)
_PATTERNS = {
    Slip.ONE_TOO_MANY: _Pattern(_AMOUNTS, lambda a, said: said == a.right_answer + 1),
    Slip.ONE_TOO_FEW: _Pattern(_AMOUNTS, lambda a, said: said == a.right_answer - 1),
    Slip.COUNTS_THE_START: _Pattern(
        lambda a: a.skill is Skill.TRACK and a.numbers[0] > 0,
        lambda a, said: said == a.right_answer - 1,
    ),
    Slip.WRONG_WAY: _Pattern(
        _in(Skill.CHANGE), lambda a, said: said == a.numbers[0] - a.numbers[1]
    ),
    Slip.IGNORES_THE_CHANGE: _Pattern(_in(Skill.CHANGE), lambda a, said: said == a.numbers[0]),
    Slip.SAYS_WHAT_SHOWS: _Pattern(_in(Skill.HIDING), lambda a, said: said in a.numbers),
    Slip.SWAPS_DIGITS: _Pattern(
        lambda a: a.right_answer > 20, lambda a, said: f"{said:02}" == str(a.right_answer)[::-1]
    ),
    Slip.PICKS_THE_OPPOSITE: _Pattern(
        _asks_for_fewest,
        _the_opposite,
    ),
}


def slips(asked: Sequence[Asked]) -> dict[Slip, Often]:
    """The slips that explain most of the misses that they could. `asked` has the oldest first."""
    answered = [(each, each.answer) for each in asked if each.proves and each.answer is not None]
    pressed = [said for each, said in answered if each.skill not in (Skill.COMPARE, Skill.GIVE)]
    for _, times in Counter(pressed[-_HABIT_LATELY:]).most_common(1):
        if times >= _HABITUAL:  # Any other pattern would be an accident.
            return {Slip.SAME_ANSWER: Often(times, len(pressed[-_HABIT_LATELY:]))}
    found = {}
    for slip, pattern in _PATTERNS.items():
        misses = [(a, said) for a, said in answered if not a.right and pattern.could_be(a)]
        times = sum(pattern.fits(*miss) for miss in misses)
        if times >= max(_OFTEN, _MOSTLY * len(misses)):
            found[slip] = Often(times, len(misses))
    return found


def silence(asked: Sequence[Asked]) -> Often | None:
    """How often the child gave no answer, if that was often."""
    return _much([each.silent for each in asked], _MUCH_SILENCE)


def leaning_on_help(asked: Sequence[Asked]) -> Often | None:
    """How often the child asked for help, if that was often. Such answers are no evidence."""
    return _much([each.helped for each in asked if each.origin is not Origin.BEYOND], _MUCH_HELP)


def _much(marks: Sequence[bool], share: float) -> Often | None:
    lately = marks[-_SILENCE_AND_HELP_LATELY:]
    times = sum(lately)
    return Often(times, len(lately)) if times >= max(_OFTEN, share * len(lately)) else None
