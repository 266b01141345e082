"""The children, the help they get, and their seats at a table."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from kidsgames.i18n import Language

GUEST_AGE = 5
NEW = 0
"""The id of a child who has not been saved yet."""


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


class Skill(StrEnum):
    GLANCE = "glance"
    COUNT = "count"
    GIVE = "give"
    COMPARE = "compare"
    CHANGE = "change"
    HIDING = "hiding"
    TRACK = "track"
    MATCH = "match"
    NUMERAL = "numeral"
    SHARE = "share"


class Outcome(StrEnum):
    """The result of a counting question, as stored before there were skills."""

    ALONE = "alone"
    MISSED = "missed"
    """With help, after a wrong answer."""
    ALONG = "along"
    """With help from the start, since there was more than the child's range."""


@dataclass(frozen=True)
class Help:
    counts: bool
    """Whether the child takes part in the questions."""
    miss_seconds: float
    hints: int
    """How often in a turn the chick may be asked. With two or more, it may also guide them."""
    peek: bool
    """Whether the child gets one more look at the hidden titbits."""
    masters_board: bool
    """Whether the child may pick the board on which all titbits slide together."""
    calls_early: bool
    """Whether the child may call before the last titbit has fallen."""
    by_hand: bool = False
    """Whether the child may drag a titbit or touch a cat, as well as use the pad."""
    face_up: bool = False
    """The titbits are never turned over."""


@dataclass(frozen=True)
class HelpChoices:
    """What a grown-up has chosen for one child. None leaves it to the child's age."""

    counts: bool | None = None
    counts_to: int | None = None
    """How high questions may go."""
    miss_seconds: float | None = None
    hints: int | None = None
    peek: bool | None = None
    masters_board: bool | None = None
    calls_early: bool | None = None
    starts_at: int | None = None
    """Questions start with numbers up to this."""
    by_hand: bool | None = None
    face_up: bool | None = None
    opened: tuple[Skill, ...] = ()
    """Skills that are asked even if the child's answers have not opened them."""
    closed: tuple[Skill, ...] = ()
    """Skills that are never asked."""


@dataclass(frozen=True)
class Access:
    """Other ways to play, for a child who needs them."""

    one_switch: bool = False
    tap_a_cat: bool = False
    left_handed: bool = False
    on_release: bool = False
    no_timers: bool = False
    high_contrast: bool = False
    less_motion: bool = False

    @property
    def taps_a_cat(self) -> bool:
        """Whether a touch on a cat steers to it. A switch needs this, as it can't use the pad."""
        return self.tap_a_cat or self.one_switch


@dataclass(frozen=True)
class Child:
    id: int
    name: str
    badge: Badge
    call_me: str | None = None
    born: date | None = None
    """The first of the month: the day of birth is never kept."""
    typed_age: int | None = None
    typed_on: date | None = None
    language: Language | None = None
    group: str | None = None
    help: HelpChoices = HelpChoices()
    access: Access = Access()

    @property
    def shown_name(self) -> str:
        return self.call_me or self.name

    def age(self, today: date) -> int | None:
        """A typed age advances with time, and is never negative even if the clock was set back."""
        if self.born:
            return _whole_years(self.born, today)
        if self.typed_age is not None and self.typed_on:
            return self.typed_age + _whole_years(self.typed_on, today)
        return None


def _whole_years(since: date, today: date) -> int:
    return max(0, today.year - since.year - ((today.month, today.day) < (since.month, since.day)))


@dataclass(frozen=True)
class Seat:
    badge: Badge
    age: int
    language: Language
    help: Help
    computer: bool = False
    access: Access = Access()
    child: int | None = None
    """None for a guest."""
    name: str | None = None

    @property
    def nameless(self) -> "Seat":
        return replace(self, name=None)
