"""What both games share: whose turn it is, how a game ends, and the three house moves."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Generic, Literal, Self, TypeVar

MIN_PLAYERS = 2
MAX_PLAYERS = 4


class GameName(StrEnum):
    HENS = "hens"
    CATS = "cats"


class BadSetup(ValueError):
    """The rules allow no game that starts this way."""


class IllegalMove(ValueError):
    """The rules don't allow this move now."""


@dataclass(frozen=True)
class Move:
    type: ClassVar[str]
    """The move's name in a record."""


@dataclass(frozen=True)
class Skip(Move):
    type = "skip"


@dataclass(frozen=True)
class TimeUp(Move):
    type = "time_up"


@dataclass(frozen=True)
class Stop(Move):
    type = "stop"


HOUSE_MOVES: tuple[type[Move], ...] = (Skip, TimeUp, Stop)


@dataclass(frozen=True)
class Event:
    """Something that happened in front of everyone."""


@dataclass(frozen=True)
class Turns:
    players: int
    first: int
    together: bool = False
    taken: int = 0
    last_round: bool = False
    over: bool = False

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise BadSetup(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {self.players}")
        if self.first not in self.seats:
            raise BadSetup(f"first must be a seat from 0 to {self.players - 1}, not {self.first}")

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.first + self.taken) % self.players

    def passed(self) -> Self:
        taken = self.taken + 1
        is_round_done = taken % self.players == 0
        return replace(self, taken=taken, over=self.over or (self.last_round and is_round_done))


@dataclass(frozen=True)
class View:
    """What everyone at the table may know. Pages, hints and computer friends get only this."""

    turns: Turns
    phase: StrEnum | Literal["over"]
    scores: tuple[int, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.turns.over:
            return ()
        best = max(self.scores)
        return tuple(s for s in self.turns.seats if self.turns.together or self.scores[s] == best)


G_co = TypeVar("G_co", covariant=True)


@dataclass(frozen=True)
class Step(Generic[G_co]):
    game: G_co
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Game(ABC):
    name: ClassVar[GameName]
    moves: ClassVar[tuple[type[Move], ...]]

    turns: Turns

    def play(self, move: Move) -> Step[Self]:
        if self.turns.over:
            raise IllegalMove("the game is over")
        match move:
            case Skip():
                return Step(self._end_turn())
            case TimeUp():
                return Step(replace(self, turns=replace(self.turns, last_round=True)))
            case Stop():
                return Step(self._end())
        return self._play(move)

    @cached_property
    def seen(self) -> View:
        """The public view of this state, which is cached."""
        return self.view()

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def _play(self, move: Move) -> Step[Self]:
        """Apply one of this game's own moves."""

    @abstractmethod
    def _clear_turn(self) -> Self:
        """Put back whatever the turn has not won."""

    def _end_turn(self) -> Self:
        return replace(self._clear_turn(), turns=self.turns.passed())

    def _end(self) -> Self:
        return replace(self._clear_turn(), turns=replace(self.turns, over=True))


def out_of_phase(move: Move, phase: str) -> IllegalMove:
    return IllegalMove(f"{move.type} is not allowed in the {phase} phase")
