"""A lesson. It knows children by id and tablets by number, and holds no names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from kidsgames.i18n import Language
from kidsgames.model import Skill
from kidsgames.school.activities import Activity


class SeatBy(StrEnum):
    NEED = "need"
    MIXED = "mixed"
    AGE = "age"
    KEPT = "kept"


@dataclass(frozen=True)
class Choices:
    """What a teacher last chose for a lesson. It is offered again next time."""

    group: str | None = None
    game: Activity | None = None
    own_steps: bool = True
    focus: tuple[Skill, ...] = ()
    """The whole class's skills. With neither this nor `own_steps`, every skill is asked."""
    seat_by: SeatBy = SeatBy.NEED
    size: int | None = None
    """Children at a table. None spreads them over all the tablets."""


@dataclass(frozen=True)
class Party:
    """The children who play one game together."""

    children: tuple[int, ...]
    tablet: int | None
    """The tablet's number, or None while their game waits for a free one."""
    table: str | None = None
    """The table's id, or None until they have pressed Start."""
    leaves: float = 0
    """How long before the finish their game must end, to leave time for children in line."""


@dataclass(frozen=True)
class Finish:
    at: datetime
    seconds: float
    """The seconds that were left when the finish was set."""


@dataclass(frozen=True)
class Lesson:
    game: Activity
    language: Language
    """The language for children who have none of their own."""
    seats: int
    """The most children at one tablet."""
    parties: tuple[Party, ...] = ()
    line: tuple[int, ...] = ()
    """The children who are waiting, in order."""
    turns: Mapping[int, int] = field(default_factory=dict)
    """How many games each child has finished."""
    set_aside: frozenset[int] = frozenset()
    """Tablets that a game was moved off. They get no other game until the teacher says so."""
    paused: bool = False
    muted: bool = False
    finish: Finish | None = None
    away: frozenset[int] = frozenset()
    """Children of the group who are called to no game. One who leaves a game keeps their seat."""
    group: str | None = None
    focus: tuple[Skill, ...] = ()
    """What the whole class is asked."""
    needs: Mapping[int, Skill] = field(default_factory=dict)
    """With no focus, the skill of each child's own next step."""
    waited: tuple[int, ...] = ()
    """The line as it was at the start."""
    finished: tuple[str, ...] = ()
    """The tables whose games are over."""
    planned: Mapping[int, int] = field(default_factory=dict)
    """By tablet, how many more parties it has kept time for before the finish."""
    inactive: frozenset[int] = frozenset()
    """Children who have sat at a game, but have not yet moved or answered."""
    rested: frozenset[int] = frozenset()
    """Children who have stopped playing or answering at some point."""

    @property
    def children(self) -> set[int]:
        return self.seated.union(self.line, self.away)

    @property
    def seated(self) -> set[int]:
        return {child for party in self.parties for child in party.children}

    @property
    def gathering(self) -> list[Party]:
        return [party for party in self.parties if party.table is None]

    @property
    def in_turn(self) -> list[int]:
        """The line as it will be called: those with the fewest games first."""
        return sorted(self.line, key=lambda child: self.turns.get(child, 0))

    @property
    def yet_to_play(self) -> list[int]:
        """The children in line who have had no game."""
        return [child for child in self.line if child not in self.turns]

    def party_at(self, tablet: int) -> Party | None:
        return next((party for party in self.parties if party.tablet == tablet), None)

    def party_now(self, seen: Party) -> Party | None:
        """Find a party that a page showed. It may since have begun, moved, or changed a child."""
        if seen.table:
            return next((party for party in self.parties if party.table == seen.table), None)
        party = None if seen.tablet is None else self.party_at(seen.tablet)
        return party if party and set(party.children) & set(seen.children) else None


@dataclass(frozen=True)
class PastLesson:
    """What is kept of the last lesson, for its summary."""

    day: date
    game: Activity
    tables: tuple[str, ...]
    turns: Mapping[int, int]
    """How many games each child who was there played, unfinished ones included."""
    rested: frozenset[int] = frozenset()

    @classmethod
    def of(cls, lesson: Lesson, day: date) -> "PastLesson":
        running = {party.table: party.children for party in lesson.parties if party.table}
        playing = {child for children in running.values() for child in children}
        turns = {
            child: lesson.turns.get(child, 0) + (child in playing) for child in lesson.children
        }
        there = {child: n for child, n in sorted(turns.items()) if n or child not in lesson.away}
        there |= dict.fromkeys(there.keys() & lesson.inactive, 0)
        return cls(day, lesson.game, (*lesson.finished, *running), there, lesson.rested)

    @property
    def left_out(self) -> list[int]:
        return [child for child, turns in self.turns.items() if not turns]
