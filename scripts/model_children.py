"""Made-up children who answer by a rule, for measuring the learner. See docs/simulations.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from kidsgames.learning import SKILLS, Question
from kidsgames.model import Skill

SLIPS = 0.1

COUNTS_OUT_ANY = 5
# Our own counts from Numberbank (github.com/datapages/numberbank), for levels 0 to 5.
PERCENT_AT_EACH_LEVEL = {3: (4, 16, 23, 16, 8, 32), 4: (1, 2, 6, 5, 6, 80), 5: (0, 0, 0, 0, 1, 99)}
CHILDREN_OF_EACH_AGE = {3: 417, 4: 288, 5: 221}
# For each level, when asked for one to six. Three cells with no data are filled from neighbours.
_PERCENT_RIGHT = (
    (44, 21, 24, 7, 7, 7),
    (94, 63, 19, 17, 10, 3),
    (98, 95, 36, 25, 19, 17),
    (98, 98, 90, 35, 22, 16),
    (99, 99, 93, 85, 36, 21),
    (100, 99, 99, 96, 98, 96),
)
_GIVES_A_KNOWN_NUMBER = 0.03
_GIVES_A_HEAP = 0.18
_HEAP = 8
_TRIALS = 3


class Mind(Protocol):
    def answer(self, question: Question) -> int | None: ...


@dataclass
class Knower:
    """Gives as real children at this level do. In other skills, knows the same few numbers."""

    level: int
    rng: Random

    def answer(self, question: Question) -> int:
        if question.skill is Skill.GIVE:
            return min(self.gives(question.right), question.heap)
        known = 10 if self.level == COUNTS_OUT_ANY else self.level
        if max(*question.numbers, question.right) <= known and self.rng.random() > SLIPS:
            return question.right
        return self.rng.choice(question.options)

    def gives(self, wanted: int) -> int:
        rng, row = self.rng, _PERCENT_RIGHT[self.level]
        if rng.random() * 100 < row[min(wanted, len(row)) - 1]:
            return wanted
        if wanted <= self.level or self.level == COUNTS_OUT_ANY:
            return wanted + (rng.choice((-1, 1)) if wanted > 1 else 1)
        chance = rng.random() * (1 - row[min(wanted, len(row)) - 1] / 100)
        if self.level and chance < _GIVES_A_KNOWN_NUMBER:
            return rng.randint(1, self.level)
        if chance < _GIVES_A_KNOWN_NUMBER + _GIVES_A_HEAP and wanted < _HEAP:
            return rng.randint(_HEAP, 2 * _HEAP)
        others = [number for number in range(self.level + 1, _HEAP) if number != wanted]
        return rng.choices(others, [row[min(number, len(row)) - 1] for number in others])[0]


class Repeater(Knower):
    """Has three answers to each request, and draws from those, as a replay of real trials does.

    The answers earn the child their level by the researchers' rule: a number is known if it is
    given on two requests in three, and not as often for other requests.
    """

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self._trials: dict[int, list[int]] = {}
        while not self._trials or self._level_earned() != level:
            fresh = super().gives
            self._trials = {n: [fresh(n) for _ in range(_TRIALS)] for n in range(1, 7)}

    def gives(self, wanted: int) -> int:
        trials = self._trials.get(wanted)
        return self.rng.choice(trials) if trials else super().gives(wanted)

    def _level_earned(self) -> int:
        for number in range(1, COUNTS_OUT_ANY + 1):
            right = self._trials[number].count(number)
            wrong = sum(trials.count(number) for trials in self._trials.values()) - right
            if right < 2 or wrong > right / 2:
                return number - 1
        return COUNTS_OUT_ANY


@dataclass
class Slipper:
    """Knows each skill up to some step, slips one time in ten, and guesses above it."""

    knows: Mapping[Skill, int]
    rng: Random

    @classmethod
    def anyone(cls, rng: Random) -> "Slipper":
        return cls({skill: rng.randint(1, steps) for skill, steps in SKILLS.items()}, rng)

    def answer(self, question: Question) -> int:
        if question.step > self.knows[question.skill]:
            return self.rng.choice(question.options)
        if self.rng.random() < SLIPS:
            return self.rng.choice([each for each in question.options if each != question.right])
        return question.right


@dataclass
class Tiring:
    """Answers as `fresh` does, but presses anything in the last part of each sitting."""

    fresh: Slipper
    sitting: int
    tired_for: int
    asked: int = 0

    def answer(self, question: Question) -> int:
        self.asked += 1
        if (self.asked - 1) % self.sitting >= self.sitting - self.tired_for:
            return self.fresh.rng.choice(question.options)
        return self.fresh.answer(question)


@dataclass
class Copier:
    """Gives a neighbour's answer, which is right for the neighbour's own question."""

    neighbour: Callable[[Question], Question]
    rng: Random

    def answer(self, question: Question) -> int:
        copied = self.neighbour(question).right
        return copied if copied in question.options else self.rng.choice(question.options)


class Watcher:
    def answer(self, question: Question) -> None:
        return None


Habit = Callable[[Question, list[int], Random], int]
"""From the question, and the right answers that the child has been shown in its skill."""


@dataclass
class Guesser:
    """Knows nothing, and has a habit."""

    habit: Habit
    rng: Random
    shown: dict[Skill, list[int]] = field(default_factory=dict)

    def answer(self, question: Question) -> int:
        shown = self.shown.setdefault(question.skill, [])
        wish = self.habit(question, shown, self.rng)
        shown.append(question.right)
        return wish if wish in question.options else self.rng.choice(question.options)


def _small(question: Question) -> tuple[int, ...]:
    """The three answers that are ever right at a first step."""
    return question.options if question.skill == Skill.COMPARE else (1, 2, 3)


def _longest_ago(question: Question, shown: list[int], rng: Random) -> int:
    latest = {answer: when for when, answer in enumerate(shown)}
    return min(_small(question), key=lambda answer: latest.get(answer, -1))


def _on_screen(which: int, plus: int = 0) -> Habit:
    """Elsewhere the number is the answer, and getting to it is the skill."""
    with_numbers = (Skill.CHANGE, Skill.HIDING, Skill.TRACK)
    return lambda q, shown, rng: abs(q.numbers[which]) + plus if q.skill in with_numbers else 2


HABITS: dict[str, Habit] = {
    "the first button": lambda q, shown, rng: q.options[0],
    "the middle button": lambda q, shown, rng: q.options[len(q.options) // 2],
    "the last button": lambda q, shown, rng: q.options[-1],
    "always one": lambda q, shown, rng: 1,
    "always three": lambda q, shown, rng: 3,
    "always two": lambda q, shown, rng: 2,
    "the last right answer": lambda q, shown, rng: shown[-1] if shown else 1,
    "not the last right answer": lambda q, shown, rng: rng.choice(
        [each for each in _small(q) if [each] != shown[-1:]]
    ),
    "the right answer before last": lambda q, shown, rng: shown[-2] if len(shown) > 1 else 1,
    "the answer seen longest ago": _longest_ago,
    "one, two, three in turn": lambda q, shown, rng: _small(q)[len(shown) % len(_small(q))],
    "the biggest things": lambda q, shown, rng: q.sizes.index(3) if q.sizes else q.options[-1],
    "the longest row": lambda q, shown, rng: q.lengths.index(3) if q.lengths else q.options[-1],
    "the first number shown": _on_screen(0),
    "the second number shown": _on_screen(1),
    "one more than the number shown": _on_screen(0, plus=1),
    "any of the first three": lambda q, shown, rng: rng.choice(_small(q)),
    "any button": lambda q, shown, rng: rng.choice(q.options),
}
