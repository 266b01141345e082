"""Bringing a class list into the children we have. It adds and updates, and never removes."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from enum import StrEnum

from kidsgames.i18n import Language
from kidsgames.model import BADGES, NEW, Child
from kidsgames.rosters import Row
from kidsgames.school.matching import Match, has_new_age, match, row_of
from kidsgames.school.spelling import spellings


@dataclass(frozen=True)
class Keep:
    """The row is this child, and what is saved is right."""

    child: int


Answer = int | Keep
"""A doubtful row's answer: the id of the child to update, `NEW`, or a child to `Keep`."""
Answers = Mapping[int, Answer]
"""By the row's index."""


class Namesakes(StrEnum):
    """One answer for every doubtful row."""

    KEEP = "keep"
    SAME = "same"
    NEW = "new"


@dataclass(frozen=True)
class PlannedRow:
    match: Match
    before: Child | None
    after: Child
    answer: Answer | None

    @property
    def undecided(self) -> bool:
        return bool(self.match.namesakes) and self.answer is None

    @property
    def changes(self) -> bool:
        return self.before is not None and self.before != self.after

    def replaced(self, today: date) -> dict[str, tuple[str, str]]:
        """The old and the new text of each field that would be overwritten."""
        old, new = (asdict(row_of(c, today)) for c in (self.before or self.after, self.after))
        differing = (f for f in old if old[f] != new[f] and None not in (old[f], new[f]))
        return {field: (str(old[field]), str(new[field])) for field in differing}


@dataclass(frozen=True)
class Plan:
    """What an import would do, row by row."""

    rows: tuple[PlannedRow, ...]

    @property
    def added(self) -> int:
        return sum(planned.before is None for planned in self.rows)

    @property
    def changed(self) -> list[Child]:
        return [planned.after for planned in self.rows if planned.changes]

    @property
    def unchanged(self) -> int:
        return len(self.rows) - self.added - len(self.changed)

    @property
    def undecided(self) -> list[int]:
        return [index for index, planned in enumerate(self.rows) if planned.undecided]

    def answered(self, how: Namesakes) -> Answers:
        """Give every doubtful row the same answer.

        No sure match is duplicated, and no guess renamed.
        """
        taken = {
            planned.before.id for planned in self.rows if planned.before and not planned.undecided
        }
        answers: dict[int, Answer] = {}
        for index in self.undecided:
            found = self.rows[index].match
            child = next((c.id for c in found.namesakes if c.id not in taken), NEW)
            another = how is Namesakes.NEW or (how is Namesakes.SAME and found.by_elimination)
            if child == NEW or (another and not found.child):
                answers[index] = NEW
            else:
                answers[index] = Keep(child) if how is Namesakes.KEEP else child
                taken.add(child)
        return answers


def plan(rows: Sequence[Row], known: Sequence[Child], today: date, answers: Answers) -> Plan:
    groups = spellings([row.group for row in rows], (child.group for child in known))
    rows = [replace(row, group=groups.get(row.group)) for row in rows]
    planned_rows, taken = [], set[int]()
    for index, (row, found) in enumerate(zip(rows, match(rows, known, today), strict=True)):
        before, answer = found.child, answers.get(index) if found.namesakes else None
        if answer is not None:
            wanted = answer.child if isinstance(answer, Keep) else answer
            free = (child for child in found.namesakes if child.id not in taken)
            before = next((child for child in free if child.id == wanted), None)
            # The child was erased meanwhile, or was given to another row.
            if wanted != NEW and not before:
                answer = None
        if before:
            taken.add(before.id)
        if before and answer is None:  # another case or spacing is no reason to respell a name
            row = replace(row, name=before.name)
        after = with_row(before or Child(NEW, row.name, BADGES[0]), row, today)
        kept = before if isinstance(answer, Keep) else None
        planned_rows.append(PlannedRow(found, before, kept or after, answer))
    return Plan(tuple(planned_rows))


def with_row(child: Child, row: Row, today: date) -> Child:
    """The child, updated from the row. An empty cell takes nothing away."""
    if row.born:
        born = date.fromisoformat(f"{row.born}-01")
        child = replace(child, born=born, typed_age=None, typed_on=None)
    elif has_new_age(row, child, today):
        child = replace(child, typed_age=row.age, typed_on=today)
    language = Language(row.language) if row.language else child.language
    call_me, group = row.call_me or child.call_me, row.group or child.group
    return replace(child, name=row.name, call_me=call_me, language=language, group=group)
