"""Who sits with whom: by need, mixed, by age, or as the teacher kept them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, groupby

from kidsgames.learning.report import foundations_first
from kidsgames.learning.standing import NextStep
from kidsgames.rules.game import MIN_PLAYERS
from kidsgames.school.lesson import SeatBy


@dataclass(frozen=True)
class Pupil:
    age: int
    need: NextStep | None = None
    secure: int = 0
    """The child's total of secure steps, which is used to mix tables and is never shown."""
    waited: int = 0
    """A higher number means that the child waited for a turn more recently."""
    kept: int | None = None
    """The child's table in a kept seating: its tablet, or from -1 down for tables in line."""


def in_order(pupils: Mapping[int, Pupil], by: SeatBy) -> list[int]:
    """Sort the children, beginners and the youngest first, since they can least wait."""

    def place(child: int) -> tuple[float, ...]:
        pupil = pupils[child]
        if by is SeatBy.MIXED:
            return pupil.secure, pupil.age
        if by is SeatBy.NEED and pupil.need:
            return 0, *foundations_first(pupil.need), pupil.age
        return 1, pupil.age

    return sorted(pupils, key=place)


def tables(pupils: Mapping[int, Pupil], by: SeatBy, most: int, seats: int) -> list[tuple[int, ...]]:
    """Split the sorted `pupils` among at most `most` tables."""
    children = list(pupils)
    if by is SeatBy.NEED:
        return [tuple(table) for table in _by_need(pupils, most, seats)]
    if by is SeatBy.MIXED:
        return [tuple(children[table::most]) for table in range(most)]
    return [tuple(table) for table in _evenly(children, most)]


def _evenly(children: Sequence[int], parts: int) -> list[list[int]]:
    rest = iter(children)
    return [[next(rest) for _ in children[part::parts]] for part in range(parts)]


def _by_need(pupils: Mapping[int, Pupil], most: int, seats: int) -> list[list[int]]:
    """Each need gets tables of its own, or failing that each skill.

    The smallest tables are then shared out, until all fit.
    """

    def skill(child: int) -> object:
        return (need := pupils[child].need) and need.skill

    groups = [list(group) for _, group in groupby(pupils, key=lambda child: pupils[child].need)]
    parts = [max(-(-len(group) // seats), len(group) * most // len(pupils)) for group in groups]
    if sum(parts) <= most:
        found = [table for split in map(_evenly, groups, parts) for table in split]
    else:
        if len(skills := dict.fromkeys(map(skill, pupils))) > 1:
            groups = [[child for child in pupils if skill(child) == each] for each in skills]
        found = [group[n : n + seats] for group in groups for n in range(0, len(group), seats)]

    place = {child: number for number, child in enumerate(pupils)}

    def unlike(child: int, table: list[int]) -> tuple[bool, int]:
        return skill(child) != skill(table[0]), abs(place[child] - place[table[0]])

    while len(found) > 1:
        smallest = min(reversed(found), key=len)
        others = [table for table in found if table is not smallest]
        has_room = any(len(table) < seats for table in others)
        if len(found) <= most and not (len(smallest) < MIN_PLAYERS and has_room):
            # The other tables are full, and can spare a child.
            if len(smallest) < MIN_PLAYERS < seats:
                smallest.append(min(others, key=lambda table: unlike(smallest[0], table)).pop())
            break
        while smallest:
            child, roomy = smallest[0], [table for table in others if len(table) < seats]
            whole = [table for table in roomy if len(table) + len(smallest) <= seats]
            min(whole or roomy, key=lambda table: unlike(child, table)).append(smallest.pop(0))
        found = others
    return found


def as_kept(pupils: Mapping[int, Pupil], seats: int) -> dict[int, list[int]]:
    """The kept tables, by number. A child who has no kept seat takes a free one."""
    found: dict[int, list[int]] = {}
    unseated = []
    for child, pupil in pupils.items():
        if pupil.kept is not None and len(found.setdefault(pupil.kept, [])) < seats:
            found[pupil.kept].append(child)
        else:
            unseated.append(child)
    for child in unseated:
        table = min(found.values(), key=len, default=None)
        if table is None or len(table) == seats:
            table = found[next(n for n in count(-1, -1) if n not in found)] = []
        table.append(child)
    return dict(sorted(found.items(), key=lambda each: abs(each[0])))
