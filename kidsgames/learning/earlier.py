"""Counts that were stored before there were skills. Their answers were given away beforehand."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kidsgames.model import Outcome

_LARGEST = 3


@dataclass(frozen=True)
class EarlierCount:
    day: date
    things: int
    outcome: Outcome

    @property
    def alone(self) -> bool:
        return self.outcome is Outcome.ALONE


@dataclass(frozen=True)
class Amount:
    """The child counted this many things on this many days, most recently on `latest`."""

    things: int
    days: int
    latest: date


def largest_amounts(counts: Sequence[EarlierCount], *, alone: bool) -> list[Amount]:
    """The largest amounts that were counted alone, or else with help."""
    days = defaultdict(set)
    for count in counts:
        if count.alone == alone:
            days[count.things].add(count.day)
    largest = sorted(days, reverse=True)[:_LARGEST]
    return [Amount(things, len(days[things]), max(days[things])) for things in largest]
