"""One question, as plain data: all that is needed to draw it and to mark it."""

from dataclasses import dataclass
from enum import StrEnum

from kidsgames.model import Skill

THE_SAME = 2
"""The answer that says that two dishes hold the same."""


class Arrangement(StrEnum):
    ROW = "row"
    SCATTERED = "scattered"
    FIVES = "fives"
    """Rows of five: five and some more."""
    TENS = "tens"
    """Boxes of ten, and loose ones."""
    NUMERALS = "numerals"
    """Written numbers, with no things."""
    COVERED = "covered"
    """A row that is shown, and then covered."""
    QUEUE = "queue"
    """Places in a queue: first, second, third."""
    MAKE_TEN = "make-ten"
    """Two ten-frames in view, of which the child fills the first."""


class Origin(StrEnum):
    """Where a question's numbers came from."""

    STEP = "step"
    """The learner chose the numbers from a step."""
    TURN = "turn"
    """The game gave the numbers, they belong to a step, and nothing gave the answer away."""
    EASED = "eased"
    """The numbers are smaller than the first step's, to stay under a grown-up's ceiling."""
    GAME = "game"
    """The game gave the numbers, and the question only teaches."""
    BEYOND = "beyond"
    """The game gave more than the child counts alone, so they are counted together."""

    @property
    def is_evidence(self) -> bool:
        return self in (Origin.STEP, Origin.TURN)


@dataclass(frozen=True)
class Question:
    skill: Skill
    step: int
    numbers: tuple[int, ...]
    """glance, count, match: (things,). give, numeral: (wanted,). share: (things, guests).
    compare: the amount in each place. change: (before, change), negative if some come out.
    hiding: (whole, in view). track: (where the badge stands, hops)."""
    options: tuple[int, ...]
    """All that can be answered, in screen order. In compare they are places, from 0."""
    right: int
    arrangement: Arrangement = Arrangement.ROW
    seed: int = 0
    """The seed from which `trays` scatters the things."""
    origin: Origin = Origin.STEP
    fewest: bool = False
    """Whether compare asks for the fewest, and not the most."""
    sizes: tuple[int, ...] = ()
    """In compare, how big the things in each place are, from 1 to 3."""
    lengths: tuple[int, ...] = ()
    """In compare, how long the row in each place is, from 1 to 3, whatever it holds."""
    top: int = 0
    """The largest amount at this step. Covers are sized for it, so that they tell nothing."""
    guess: float = 0.0
    """The chance of guessing the answer, where the game makes that likelier than at its step."""

    @property
    def heap(self) -> int:
        """In give and match, how many there are to take from."""
        return self.options[-1]

    @property
    def is_evidence(self) -> bool:
        return self.origin.is_evidence


def row_to(most: int, least: int = 1) -> tuple[int, ...]:
    """The shortest whole row of answers that holds `most`. Past 20 it is two rows of digits."""
    for end in (5, 10, 20):
        if most <= end:
            return tuple(range(least, end + 1))
    return tuple(range(100))
