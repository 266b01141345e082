"""One screen that shows a table."""

from dataclasses import dataclass
from typing import NamedTuple


class ScreenGroup(NamedTuple):
    """The seats that share a screen, and so a voice."""

    seats: frozenset[int] | None = None
    """None means every seat."""
    small: bool = False

    def has(self, seat: int) -> bool:
        return self.seats is None or seat in self.seats


class SeatAssignment(NamedTuple):
    """The seats that one screen acts for, once children have brought tablets of their own."""

    own: frozenset[int]
    """The screen shows these seats' corners, and speaks for them."""
    covered: frozenset[int]
    """The screen may act for these seats as well, since their tablets have dropped out."""
    taken: frozenset[int]
    """The seats that have a tablet of their own, be it this or another."""
    leads: bool
    """Whether this is the table's main screen, or stands in for it."""


@dataclass(frozen=True)
class Viewer:
    id: str
    seats: frozenset[int] | None = None
    """The seats that the screen has taken. None is the main screen; an empty set only watches."""
    small: bool = False
    """The screen has room for one corner at a time."""
    unheard: bool = False
    """The screen can make no sound yet, so it keeps nothing running, and the story waits for it."""
    tablet: str | None = None
    assignment: SeatAssignment | None = None
    """The table fills this in."""

    @property
    def plays(self) -> bool:
        return self.seats is None or bool(self.seats)

    @property
    def own(self) -> frozenset[int] | None:
        """The seats that this screen speaks for. None is for a shared or a watching screen."""
        return (self.assignment.own if self.assignment else self.seats) or None

    @property
    def acts_for_all(self) -> bool:
        return self.seats is None and self.assignment is None

    def acts_for(self, seat: int) -> bool:
        if self.assignment:
            return seat in self.assignment.own | self.assignment.covered
        return self.seats is None or seat in self.seats

    def may_press_for(self, seat: int | None) -> bool:
        """None stands for anyone at the table."""
        return self.plays if seat is None else self.acts_for(seat)
