"""The tables that have a seat for another tablet just now."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from kidsgames.model import Seat


class OpenTable(NamedTuple):
    table: str
    seats: tuple[Seat, ...]
    free: frozenset[int]
    teams: bool

    @property
    def is_for_anyone(self) -> bool:
        """Whether any device may be offered these seats, and not only one that sees names."""
        return not self.teams and all(seat.child is None for seat in self.seats)


class OpenTables:
    def __init__(self) -> None:
        self._open: dict[str, OpenTable] = {}
        self._followers: list[Callable[[], None]] = []

    def __iter__(self) -> Iterator[OpenTable]:
        return iter(self._open.values())

    def follow(self, follower: Callable[[], None]) -> Callable[[], None]:
        """Calls `follower` after each change. Returns a function that stops that."""
        self._followers.append(follower)
        return lambda: self._followers.remove(follower)

    def note(self, table: str, open_table: OpenTable | None) -> None:
        if open_table == self._open.get(table):
            return
        if open_table:
            self._open[table] = open_table
        else:
            del self._open[table]
        for follower in list(self._followers):
            follower()
