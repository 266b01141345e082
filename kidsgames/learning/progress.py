"""What a child's answers to "How many?" show. It describes play, and measures no learning."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import Self

from kidsgames.learning.ages import help_for
from kidsgames.model import GUEST_AGE, Outcome

# One answer in three is right by luck, and anyone can have a bad day.
ENOUGH_ANSWERS = 5
ENOUGH_DAYS = 2
_LATELY = 10
_WORRYING_SHARE = 0.4
_OBSERVATIONS = 3
_CHARTED_DAYS = 8


@dataclass(frozen=True)
class Answer:
    day: date
    things: int
    outcome: Outcome

    @property
    def alone(self) -> bool:
        return self.outcome is Outcome.ALONE


class Standing(StrEnum):
    MIGHT_NEED_HELP = "might-need-help"
    MOSTLY_ALONE = "mostly-alone"
    TOO_LITTLE = "too-little"


@dataclass(frozen=True)
class Observation:
    """Counted this many things on this many days, the last of them being `latest`."""

    things: int
    days: int
    latest: date


@dataclass(frozen=True)
class Day:
    """The most things counted at once, or 0."""

    day: date
    alone: int
    helped: int


@dataclass(frozen=True)
class Progress:
    answers: tuple[Answer, ...]
    """The oldest first."""
    usual_top: int
    """How many things the games ask a child of this age to count alone."""

    @classmethod
    def of(cls, answers: Sequence[Answer], age: int | None) -> Self:
        age = GUEST_AGE if age is None else age
        return cls(tuple(answers), help_for(age, age).counting_range.top)

    @cached_property
    def days(self) -> list[date]:
        return sorted({answer.day for answer in self.answers})

    @property
    def most_alone(self) -> int:
        return max((answer.things for answer in self.answers if answer.alone), default=0)

    @cached_property
    def lately(self) -> list[Answer]:
        """The last tries at counting alone. Missing more than is usual for the age is no worry."""
        return self._tries()[-_LATELY:]

    @cached_property
    def standing(self) -> Standing:
        tries = self._tries()
        if len(tries) < ENOUGH_ANSWERS or len({answer.day for answer in tries}) < ENOUGH_DAYS:
            return Standing.TOO_LITTLE
        missed = sum(not answer.alone for answer in self.lately)
        if missed / len(self.lately) >= _WORRYING_SHARE:
            return Standing.MIGHT_NEED_HELP
        return Standing.MOSTLY_ALONE

    def observations(self, *, alone: bool) -> list[Observation]:
        """Of the largest amounts, counted alone or else with help."""
        days = defaultdict(set)
        for answer in self.answers:
            if answer.alone == alone:
                days[answer.things].add(answer.day)
        largest = sorted(days, reverse=True)[:_OBSERVATIONS]
        return [Observation(things, len(days[things]), max(days[things])) for things in largest]

    def chart(self) -> list[Day]:
        most: defaultdict[tuple[date, bool], int] = defaultdict(int)
        for answer in self.answers:
            most[answer.day, answer.alone] = max(most[answer.day, answer.alone], answer.things)
        return [Day(day, most[day, True], most[day, False]) for day in self.days[-_CHARTED_DAYS:]]

    def _tries(self) -> list[Answer]:
        return [
            answer
            for answer in self.answers
            if answer.alone
            or (answer.outcome is Outcome.MISSED and answer.things <= self.usual_top)
        ]
