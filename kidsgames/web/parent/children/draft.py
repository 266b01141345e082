"""What a grown-up has decided about a list. It outlasts reading the list in another way."""

from collections import Counter
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from kidsgames.rosters import Cause, Entry, Field, Roster, in_group
from kidsgames.school.importing import Answer

Place = tuple[int, int]
"""A row's line, and how many children come before it on that line."""


class Draft:
    def __init__(self) -> None:
        self.group = ""
        self.left_out: set[Place] = set()
        self.answers: dict[Place, Answer] = {}
        self._corrections: dict[Place, dict[str, Any]] = {}

    def entries(self, roster: Roster, today: date) -> dict[Place, Entry]:
        before: Counter[int] = Counter()
        entries = {}
        for entry in roster.entries:
            place = entry.line, before[entry.line]
            before[entry.line] += 1
            if place not in self.left_out:
                entries[place] = in_group(self._corrected(place, entry), self.group, today=today)
        return entries

    def correct(self, entries: dict[Place, Entry], place: Place, typed: Entry) -> None:
        """Correct a row.

        A class name that Excel turned into a date is corrected for the whole class.
        """
        was, now = asdict(entries[place].row), asdict(typed.row)
        wrong = {problem.field for problem in entries[place].problems}
        changes = {name: now[name] for name in now if now[name] != was[name] or name in wrong}
        self._corrections.setdefault(place, {}).update(changes)
        self.answers.pop(place, None)
        if dated := _dated_class(entries[place]):
            for other in (p for p, entry in entries.items() if _dated_class(entry) == dated):
                self._corrections.setdefault(other, {})[Field.GROUP] = typed.row.group

    def _corrected(self, place: Place, entry: Entry) -> Entry:
        if (changes := self._corrections.get(place)) is None:
            return entry
        # A problem that belongs to no field is cleared, since the grown-up has now seen the row.
        problems = tuple(p for p in entry.problems if p.field and p.field not in changes)
        notes = tuple(note for note in entry.notes if note.field not in changes)
        return Entry(entry.line, replace(entry.row, **changes), problems, notes)


def _dated_class(entry: Entry) -> str | None:
    dated = (p for p in entry.problems if (p.cause, p.field) == (Cause.BECAME_A_DATE, Field.GROUP))
    return next((problem.value for problem in dated), None)
