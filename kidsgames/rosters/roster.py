"""What reading a class list gives, and the checks on each of its cells."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from .dates import is_too_long_ago, read_date
from .fields import Field
from .limits import MAX_AGE, MAX_NAME_LENGTH
from .lines import Column
from .options import DateOrder
from .problems import Cause, Problem, RosterError
from .text import any_of, fold, tidy
from .values import YEARS_AND_MONTHS, read_age, read_language

_UNKNOWN = re.compile(any_of(r"[-ー?.]* n/?a none null unknown tb[acd] 不明 なし 未定 未記入"))


@dataclass(frozen=True)
class Row:
    """One child. There is deliberately no place for a day of birth."""

    name: str
    call_me: str | None = None
    born: str | None = None  # "2022-04"
    age: int | None = None
    language: str | None = None
    group: str | None = None


@dataclass(frozen=True)
class Entry:
    """A row as a preview shows it. A bad cell is left empty, and its text is in `problems`."""

    line: int
    row: Row
    problems: tuple[Problem, ...] = ()
    notes: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Roster:
    entries: tuple[Entry, ...]
    file_notes: tuple[Problem, ...] = ()
    columns: tuple[Column, ...] = ()

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(problem for entry in self.entries for problem in entry.problems)

    @property
    def notes(self) -> tuple[Problem, ...]:
        return (*self.file_notes, *(note for entry in self.entries for note in entry.notes))

    def rows(self) -> tuple[Row, ...]:
        """Every child or none: raises the first problem while any is left."""
        if problems := self.problems:
            raise RosterError(problems[0].cause, problems[0].line, problems[0].value)
        return tuple(entry.row for entry in self.entries)


def correct(
    entry: Entry, field: str, text: str, *, today: date, date_order: DateOrder | None = None
) -> Entry:
    """The entry with one field of its row typed afresh, and that field's problems renewed."""
    field, text = Field(field), tidy(text)
    if field in (Field.BORN, Field.AGE, Field.LANGUAGE) and _UNKNOWN.fullmatch(fold(text)):
        text = ""
    # An extra cell's problem has no field. Any correction clears it, as the row has been seen.
    problems = [problem for problem in entry.problems if problem.field not in (field, None)]
    notes = [note for note in entry.notes if note.field is not field]
    change: dict[str, Any] = {field.value: "" if field is Field.NAME else None}
    try:
        if text or field is Field.NAME:
            change[field.value] = _value(field, text, today, date_order)
    except RosterError as bad:
        problems.append(Problem(bad.problem.cause, entry.line, text, field))
    row = replace(entry.row, **change)
    # A family's own language is no mistake, and mustn't hold up the class.
    if field is Field.LANGUAGE and text and not row.language:
        notes.append(Problem(Cause.OTHER_LANGUAGE, entry.line, text, field))
    return Entry(entry.line, row, tuple(problems), tuple(notes))


def in_group(entry: Entry, group: str, *, today: date) -> Entry:
    """The entry in `group`, unless the list names one for it."""
    if not group or entry.row.group or any(p.field is Field.GROUP for p in entry.problems):
        return entry
    grouped = correct(replace(entry, problems=()), Field.GROUP, group, today=today)
    return replace(grouped, problems=(*entry.problems, *grouped.problems))


def _value(field: Field, text: str, today: date, order: DateOrder | None) -> str | int | None:
    if field is Field.BORN:
        return _born(text, today, order)
    if field is Field.LANGUAGE:
        return read_language(text)
    if field is Field.AGE:
        age = int(both[1]) if (both := YEARS_AND_MONTHS.fullmatch(text)) else read_age(text)
        if age is None or age > MAX_AGE:
            raise RosterError(Cause.BAD_AGE)
        return age
    if not 0 < len(text) <= MAX_NAME_LENGTH:
        raise RosterError(Cause.TOO_LONG if text else Cause.NO_NAME)
    return text


def _born(text: str, today: date, order: DateOrder | None) -> str:
    months = {month for each, month in read_date(text).items() if order in (each, None)}
    past = {month for month in months if month <= f"{today:%Y-%m}"}
    recent = {month for month in past if not is_too_long_ago(month, today)}
    if months and not recent:
        raise RosterError(Cause.TOO_OLD if past else Cause.FUTURE_DATE)
    if len(recent) != 1:
        raise RosterError(Cause.BAD_DATE)
    return recent.pop()
