"""What only a home has: guests whom a device remembers, and an end to the day's play."""

from dataclasses import dataclass
from enum import StrEnum

from kidsgames.i18n import Language
from kidsgames.model import Badge
from kidsgames.school.seating import Player

LARGEST_FAMILY = 8
"""More saved children than this are a class, whatever a grown-up once said."""
MOST_REMEMBERED = 6
"""A device remembers this many guests, and then forgets the one who played longest ago."""


class Place(StrEnum):
    """Where kidsgames is used."""

    HOME = "home"
    CLASSROOM = "classroom"
    KIOSK = "kiosk"
    UNKNOWN = "unknown"
    """Nobody has said, and no child is saved."""

    @property
    def is_home(self) -> bool:
        """A family can play without ever opening parent mode, and a class seldom does."""
        return self in (Place.HOME, Place.UNKNOWN)


@dataclass(frozen=True)
class RememberedGuest:
    id: int
    tablet: str
    badge: Badge
    age: int
    language: Language
    games: int
    """How many games they have sat at."""

    @property
    def player(self) -> Player:
        return Player(self.badge, self.age, self.language, remembered=self.id)

    def may_be_aged(self, age: int) -> bool:
        """Whether this could be the guest's age.

        A birthday or a slip makes one year's difference.
        """
        return abs(age - self.age) <= 1


@dataclass(frozen=True)
class Regulars:
    """The guests and saved children who play on one device."""

    guests: tuple[RememberedGuest, ...] = ()
    """The latest to have played comes first."""
    last: tuple[Player, ...] = ()
    """Who sat at its last game."""

    def guest(self, id: int | None) -> RememberedGuest | None:
        return next((guest for guest in self.guests if guest.id == id), None)


@dataclass(frozen=True)
class DailyLimit:
    games: int | None = None
    minutes: int | None = None


@dataclass(frozen=True)
class Day:
    """Today's play, on all of a home's devices together."""

    limit: DailyLimit = DailyLimit()
    games: int = 0
    """The games in which a child has moved or answered, finished or not."""
    seconds: float = 0
    last_game_called: bool = False
    """A grown-up has said "last game" or "one more game", which overrules the limit."""
    last_game_begun: bool = False
    latest_games: frozenset[str] = frozenset()
    """The id of each device's latest game."""

    @property
    def has_reached_limit(self) -> bool:
        games, minutes = self.limit.games, self.limit.minutes
        out_of_games = games is not None and self.games >= games
        return out_of_games or (minutes is not None and self.seconds >= minutes * 60)

    @property
    def is_over(self) -> bool:
        """Whether no new game may start."""
        return self.last_game_begun if self.last_game_called else self.has_reached_limit

    def allows(self, game: str) -> bool:
        """A game that is under way can always be finished."""
        return not self.is_over or game in self.latest_games
