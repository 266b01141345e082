"""How long made-up children take over a press, and what falls due at their table."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from kidsgames.play.sitting import Sitting

_SECONDS_A_PRESS = {3: 3.5, 4: 3.0, 5: 2.5, 6: 2.25, 7: 2.0}
"""These are guesses: no child was timed."""
_THINGS_A_PRESS = 4
_PRESSES_A_TITBIT = 2
_SPREAD = 0.4


@dataclass(frozen=True)
class Pace:
    rng: Random
    slowness: float = 1

    def seconds(self, age: int, presses: float = 1, things: int = 0) -> float:
        """For seeing something new and pressing, and for counting things by finger or eye."""
        usual = _SECONDS_A_PRESS[age] * (presses + things / _THINGS_A_PRESS)
        return usual * self.slowness * self.rng.uniform(1 - _SPREAD, 1 + _SPREAD)

    def move(self, age: int, phase: str) -> float:
        return self.seconds(age, _PRESSES_A_TITBIT if phase == "feed" else 1)


class Due(NamedTuple):
    """An alarm, or a child's next press."""

    key: Hashable
    """While this stays the same, its time keeps running."""
    seconds: float
    effect: Callable[[], Sitting]
    listening: bool = False
    """Whether the press waits for the voice to finish."""
