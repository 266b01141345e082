"""Who sits at a table, what help they get, and how the table is set."""

from dataclasses import dataclass
from enum import StrEnum

from kidsgames.i18n import Language

GUEST_AGE = 5
DEFAULT_MINUTES = 15


class Animal(StrEnum):
    RABBIT = "rabbit"
    BEAR = "bear"
    FROG = "frog"
    FOX = "fox"
    PANDA = "panda"
    PIG = "pig"
    DOG = "dog"
    MOUSE = "mouse"
    LION = "lion"
    ELEPHANT = "elephant"
    MONKEY = "monkey"
    PENGUIN = "penguin"


class Tint(StrEnum):
    PINK = "pink"
    SKY = "sky"
    LEMON = "lemon"
    MINT = "mint"


@dataclass(frozen=True)
class Badge:
    """How a child who can't read finds themselves: an animal on a colour."""

    animal: Animal
    tint: Tint


BADGES = tuple(
    Badge(animal, list(Tint)[(index + lap) % len(Tint)])
    for lap in range(len(Tint))
    for index, animal in enumerate(Animal)
)
"""Every badge, in the order to hand them out: all the animals before any comes again."""


@dataclass(frozen=True)
class CountingRange:
    """How many things a child counts alone, and the run of answers that may move that."""

    top: int
    rights: int = 0
    misses: int = 0


class Outcome(StrEnum):
    """How the answer to "How many?" came."""

    ALONE = "alone"
    MISSED = "missed"
    """With help, after a wrong answer."""
    ALONG = "along"
    """With help from the start, since there was more than the child's range."""


@dataclass(frozen=True)
class Counted:
    seat: int
    things: int
    outcome: Outcome


@dataclass(frozen=True)
class Help:
    counts: bool
    """The counting helper comes by itself, after each win and at the end."""
    counting_range: CountingRange
    counts_on: bool
    """After a win, count on from the old score."""
    dots: bool
    """The answers to "How many?" show dots as well as numerals."""
    miss_seconds: float
    hints: int
    """How often in a turn the chick may be asked."""
    peek: bool
    """One more look at the hidden titbits."""
    masters_board: bool
    """May pick the board on which all titbits slide together."""
    calls_early: bool
    """May call before the last titbit has fallen."""


@dataclass(frozen=True)
class Seat:
    badge: Badge
    age: int
    language: Language
    help: Help
    computer: bool = False


@dataclass(frozen=True)
class TableSettings:
    together: bool = False
    short: bool = False
    as_printed: bool = False
    minutes: float | None = DEFAULT_MINUTES

    @property
    def seconds(self) -> float | None:
        """The time limit, if there is one."""
        return None if self.as_printed or self.minutes is None else self.minutes * 60
