"""Where a question's things lie. The unit is the width of one thing."""

from dataclasses import dataclass
from random import Random

from kidsgames.learning.questions import Arrangement

_LONGEST_ROW = 7
_ROOM = 1.3
"""The side of the square in which a scattered thing lies somewhere."""


@dataclass(frozen=True)
class Tray:
    width: float
    height: float
    spots: tuple[tuple[float, float], ...]
    """Each thing's top left corner, in the order to count them."""


def tray(things: int, arrangement: Arrangement, seed: int = 0) -> Tray:
    """Lay out loose things. Where there are boxes of ten, these are the ones left over."""
    if arrangement is Arrangement.SCATTERED:
        return _scattered(things, Random(seed))
    return in_rows(things, _LONGEST_ROW if arrangement is Arrangement.ROW else 5)


def in_rows(things: int, across: int) -> Tray:
    spots = tuple((thing % across, thing // across) for thing in range(things))
    return Tray(min(things, across), -(-things // across), spots)


def _scattered(things: int, rng: Random) -> Tray:
    across, down = (3, 3) if things <= 5 else (5, 3)
    play = _ROOM - 1
    spots = (
        (
            cell % across * _ROOM + rng.uniform(0, play),
            cell // across * _ROOM + rng.uniform(0, play),
        )
        for cell in sorted(rng.sample(range(across * down), things))
    )
    return Tray(across * _ROOM, down * _ROOM, tuple((round(x, 2), round(y, 2)) for x, y in spots))
