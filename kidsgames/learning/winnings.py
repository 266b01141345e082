"""The questions that a turn of a game offers, made of its own eggs, nests, titbits and bowls."""

from random import Random
from typing import NamedTuple

from kidsgames.learning.choosing import from_game
from kidsgames.learning.questions import Arrangement, Question
from kidsgames.model import Skill

_BOX = 10
_MOST_SAID = 20
_GUESS = 1 / 3
"""A turn moves one to four things, so a child who guesses among those is often right."""


class Occasion(NamedTuple):
    """A moment in a turn when nobody is holding a hen or a titbit in their head."""

    seat: int
    things: int
    """How many things are in the picked pan, in the handful about to be drawn, or just won."""
    won: bool
    score: int = 0
    """The seat's score, or in Together everyone's, with any win added."""
    full: int | None = None
    """What the bowl or the basket holds when it is full. None is box after box of ten."""
    rival: int = 0
    """The nearest of the other children's scores, if there is one to compare with."""
    varies: bool = True
    """Whether `things` differs from turn to turn, as it must for an answer to be evidence."""


def questions_about(occasion: Occasion, rng: Random, *, untimed: bool) -> list[Question]:
    """The questions that an occasion offers. One whose answer was seen or heard is no evidence."""
    things, score, had = occasion.things, occasion.score, occasion.score - occasion.things
    offered: list[tuple[Skill, tuple[int, ...], float | None]] = []
    if not occasion.won:
        offered.append((Skill.GIVE, (things,), _GUESS if occasion.varies else None))
        if occasion.varies:  # the things lie in a pan, to be matched one for one
            offered.append((Skill.MATCH, (things,), _GUESS))
    else:
        offered.append((Skill.COUNT if untimed else Skill.GLANCE, (things,), None))
        if had > 0 and score <= _MOST_SAID:
            offered.append((Skill.CHANGE, (had, things), _GUESS))
            offered.append((Skill.TRACK, (had, things), _GUESS if score <= _BOX else None))
    boxed = score // _BOX * _BOX
    whole = min(_BOX, occasion.full - boxed) if occasion.full else _BOX
    if 0 < score - boxed < whole:  # the empty places can be counted
        offered.append((Skill.HIDING, (whole, score - boxed), None))
    if score and occasion.rival not in (0, score) and max(score, occasion.rival) <= _BOX:
        offered.append((Skill.COMPARE, (score, occasion.rival), 1 / 2))
    return [from_game(skill, numbers, rng, guess) for skill, numbers, guess in offered]


def example_of(question: Question, rng: Random) -> Question | None:
    """A turn's question has an example only where the way to answer needs showing."""
    if question.skill not in (Skill.GIVE, Skill.MATCH):
        return None
    return from_game(question.skill, (1 if question.right == 2 else 2,), rng)


def count_of(things: int, rng: Random) -> Question:
    """A score, or what was just won: from 1 to 99 things, in fives and tens."""
    arrangement = Arrangement.TENS if things > 2 * _BOX else Arrangement.FIVES
    return from_game(Skill.COUNT, (things,), rng, arrangement=arrangement)
