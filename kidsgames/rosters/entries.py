"""Check the cells of one child, whether they come from a file or from a correction."""

import re
from dataclasses import replace
from datetime import date
from typing import Any

from .ages import YEARS_AND_MONTHS, read_age
from .dates import read_date
from .fields import Field
from .languages import read_language
from .limits import MAX_AGE, MAX_NAME_LENGTH
from .options import DateOrder
from .problems import Cause, Problem, RosterError
from .roster import Entry
from .text import any_of, fold, tidy

_UNKNOWN = re.compile(any_of(r"[-ー?.]* n/?a none null unknown tb[acd] 不明 なし 未定 未記入"))


def correct(
    entry: Entry, field: str, text: str, *, today: date, date_order: DateOrder | None = None
) -> Entry:
    """The entry with one field of its row typed afresh, and that field's problems renewed."""
    field, text = Field(field), tidy(text)
    if field in (Field.BORN, Field.AGE, Field.LANGUAGE) and _UNKNOWN.fullmatch(fold(text)):
        text = ""
    # An extra cell is no one field's fault: any correction shows that the row has been looked at.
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
    match field:
        case Field.BORN:
            return _born(text, today, order)
        case Field.AGE:
            return _age(text)
        case Field.LANGUAGE:
            return read_language(text)
        case Field.NAME | Field.CALL_ME | Field.GROUP:
            if not 0 < len(text) <= MAX_NAME_LENGTH:
                raise RosterError(Cause.TOO_LONG if text else Cause.NO_NAME)
            return text
    raise ValueError(f"A row has no {field}")


def _age(text: str) -> int:
    age = int(both[1]) if (both := YEARS_AND_MONTHS.fullmatch(text)) else read_age(text)
    if age is None or age > MAX_AGE:
        raise RosterError(Cause.BAD_AGE)
    return age


def _born(text: str, today: date, order: DateOrder | None) -> str:
    months = {month for each, month in read_date(text).items() if order in (each, None)}
    past = {month for month in months if not month.is_after(today)}
    recent = {month for month in past if not month.is_too_long_before(today)}
    if months and not recent:
        raise RosterError(Cause.TOO_OLD if past else Cause.FUTURE_DATE)
    if len(recent) != 1:
        raise RosterError(Cause.BAD_DATE)
    return str(recent.pop())
