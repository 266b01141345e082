"""Who sits where before a lesson starts. Pure: each function gives a new Lesson."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from kidsgames.rules.game import MIN_PLAYERS
from kidsgames.school import grouping
from kidsgames.school.grouping import Pupil
from kidsgames.school.lesson import Lesson, Party, SeatBy


def deal(
    lesson: Lesson,
    pupils: Mapping[int, Pupil],
    tablets: Sequence[int],
    by: SeatBy = SeatBy.AGE,
    *,
    spread: bool = True,
) -> Lesson:
    """Seat the children and line up the rest. Those who waited most recently sit first.

    `spread` makes small tables at every tablet, in place of as few full ones as possible.
    """
    if by is SeatBy.KEPT:
        return _as_kept(lesson, pupils, tablets)
    in_order = grouping.in_order(pupils, by)
    in_turn = sorted(
        _in_whole_tables(in_order, pupils, by, lesson.seats),
        key=lambda child: -pupils[child].waited,
    )
    at_once, tables = max(1, len(tablets)) * lesson.seats, []
    for start in range(0, len(in_turn), at_once):
        sitting = set(in_turn[start : start + at_once])
        count = _tables_for(len(sitting), lesson.seats, len(tablets) if spread and not start else 0)
        some = {child: pupils[child] for child in in_order if child in sitting}
        tables.append(grouping.tables(some, by, count, lesson.seats))
    first = tables.pop(0) if tables and tablets else []
    line = tuple(child for later in tables for table in later for child in table)
    parties = tuple(map(Party, first, tablets))
    return at_tablets(replace(lesson, parties=parties, line=line), tablets)


def _in_whole_tables(
    in_order: list[int], pupils: Mapping[int, Pupil], by: SeatBy, seats: int
) -> list[int]:
    """Order the children table by table, so that the line splits as few tables as possible."""
    if not in_order:
        return in_order
    everyone = {child: pupils[child] for child in in_order}
    tables = grouping.tables(everyone, by, _tables_for(len(everyone), seats, 0), seats)
    return [child for table in sorted(tables, key=len, reverse=True) for child in table]


def _tables_for(children: int, seats: int, tablets: int) -> int:
    """How many tables to make. A table of three is preferred to a child alone."""
    return max(-(-children // seats), min(tablets, children // MIN_PLAYERS))


def _as_kept(lesson: Lesson, pupils: Mapping[int, Pupil], tablets: Sequence[int]) -> Lesson:
    """Restore a kept seating, at the same tablets if possible. Tables take turns to wait."""
    tables = grouping.as_kept(pupils, lesson.seats)
    in_turn = sorted(tables, key=lambda n: (-max(pupils[c].waited for c in tables[n]), n < 0))
    first, later = in_turn[: len(tablets)], in_turn[len(tablets) :]
    free = (tablet for tablet in tablets if tablet not in first)
    parties = tuple(Party(tuple(tables[n]), n if n in tablets else next(free)) for n in first)
    line = tuple(child for n in later for child in tables[n])
    return at_tablets(replace(lesson, parties=parties, line=line), tablets)


def to_keep(lesson: Lesson) -> dict[int, int]:
    """The seating to keep: each child's table, numbered as in `Pupil.kept`."""
    seated = {c: p.tablet for p in lesson.parties if p.tablet is not None for c in p.children}
    return seated | {child: -1 - n // lesson.seats for n, child in enumerate(lesson.line)}


def at_tablets(lesson: Lesson, tablets: Collection[int]) -> Lesson:
    """Give every tablet a party, if only an empty one that a teacher can move children to."""
    parties = {tablet: Party((), tablet) for tablet in tablets} | {
        party.tablet: party
        for party in lesson.parties
        if party.children and party.tablet is not None
    }
    return replace(lesson, parties=tuple(parties[tablet] for tablet in sorted(parties)))


def swapped(lesson: Lesson, one: int, other: int) -> Lesson:
    def swap(children: tuple[int, ...]) -> tuple[int, ...]:
        return tuple({one: other, other: one}.get(child, child) for child in children)

    parties = tuple(replace(party, children=swap(party.children)) for party in lesson.parties)
    return replace(lesson, parties=parties, line=swap(lesson.line))


def reseated(lesson: Lesson, child: int, tablet: int | None) -> Lesson:
    """Move a child to a free seat at `tablet`, or with None to the end of the line."""

    def at(place: int | None, children: tuple[int, ...]) -> tuple[int, ...]:
        others = tuple(other for other in children if other != child)
        return (*others, child) if place == tablet else others

    parties = tuple(replace(p, children=at(p.tablet, p.children)) for p in lesson.parties)
    is_gone = tablet is not None and lesson.party_at(tablet) is None
    if is_gone or any(len(party.children) > lesson.seats for party in parties):
        return lesson
    return replace(lesson, parties=parties, line=at(None, lesson.line))
