"""Together's goal: one basket to fill in time. scripts/balance measures how often that happens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from kidsgames.model import Seat
from kidsgames.settings import TableSettings

_LEAST = 2


@dataclass(frozen=True)
class Basket:
    size: int
    holds: int

    @property
    def needs(self) -> int:
        return max(0, self.size - self.holds)


def basket_size(
    most: int, a_minute: Mapping[int, float], seats: Sequence[Seat], settings: TableSettings
) -> int:
    """The size is `most`, or less if slow players of these ages can't gather that in time."""
    if settings.seconds is None:
        return most
    pace = fmean(a_minute[min(max(seat.age, 3), 7)] for seat in seats)
    return min(most, max(_LEAST, int(pace * settings.seconds / 60)))
