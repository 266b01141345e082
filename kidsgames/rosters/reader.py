"""The steps of reading: bytes, lines, tables, columns, entries."""

from dataclasses import replace
from datetime import date
from functools import partial

from .columns import find_columns
from .date_order import settle_order
from .decoding import decode
from .delimited import split_text
from .entries import correct
from .fields import Field
from .formats import is_workbook, refuse_other_formats
from .layouts import join_reading_rows, stack_lists
from .limited_process import run_limited
from .limits import MAX_BYTES, MAX_CHILDREN, MAX_WORKBOOK_BYTES
from .lines import Column, Line
from .odd_lines import odd_lines, settle_odd_lines
from .options import NO_OPTIONS, DateOrder, LineKind, Options
from .people import without_others, without_repeats
from .problems import Cause, Problem, RosterError
from .records import Record, read_records
from .roster import Entry, Roster, Row
from .split_dates import join_split_dates
from .tables import find_tables
from .text import fold
from .workbook import read_workbook

_SHORT = 50_000  # a text of this length is read sooner than a process starts


def read_file(data: bytes, options: Options = NO_OPTIONS, *, today: date) -> Roster:
    """Read a workbook, CSV, TSV or plain text, going by its content and not its name.

    Raises RosterError if the whole file is refused, or AmbiguousError with a question.
    Bad cells raise nothing yet: they are on their entries, to be corrected.
    """
    if len(data) > (MAX_WORKBOOK_BYTES if is_workbook(data) else MAX_BYTES):
        raise RosterError(Cause.TOO_BIG)
    refuse_other_formats(data)
    read = partial(_read, data, options, today)
    return run_limited(read) if is_workbook(data) or len(data) > _SHORT else read()


def read_text(text: str, options: Options = NO_OPTIONS, *, today: date) -> Roster:
    """Read a pasted list, as `read_file` would."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RosterError(Cause.TOO_BIG)
    read = partial(_read, text, options, today)
    return run_limited(read) if len(text) > _SHORT else read()


def _read(source: bytes | str, options: Options, today: date) -> Roster:
    if isinstance(source, bytes) and is_workbook(source):
        lines, notes = read_workbook(source, options.sheet)
    else:
        text, notes = (source, []) if isinstance(source, str) else decode(source, options.encoding)
        text = text.lstrip("\ufeff")
        refuse_other_formats(text.lstrip()[:100].encode(errors="replace"))
        lines = split_text(text, options)
    if not lines:
        raise RosterError(Cause.NO_CHILDREN)
    return _read_lines(lines, notes, options, today)


def _read_lines(lines: list[Line], notes: list[Problem], options: Options, today: date) -> Roster:
    for number, value in options.leave_out:
        if all(fold(line.cell(number - 1)) != fold(value) for line in lines):
            raise RosterError(Cause.BAD_ANSWER, value=f"{number}={value}")
    children = {number for number, kind in dict(options.lines).items() if kind is LineKind.CHILD}
    tables, skipped = find_tables(stack_lists(join_reading_rows(lines), options), children)
    odd: dict[Line, int] = {}
    records: list[Record] = []
    shown: list[Column] = []
    answered = [number - 1 for number, _ in options.columns]
    for number, table in enumerate((join_split_dates(x, answered) for x in tables), start=1):
        columns, column_notes = find_columns(table, options)
        fields = {index: field for field, index in columns.items()}
        shown = shown or [replace(c, field=fields.get(c.index, c.field)) for c in table.columns]
        table, others = without_others(table, {*columns.values(), *answered}, options)
        found = list(read_records(table, columns, options, today))
        skipped += [record.line for record in found if not record.is_a_child]
        found, repeats = without_repeats([r for r in found if r.is_a_child], table, options)
        records += found
        odd |= odd_lines(found, table, answered, number == len(tables))
        notes += [*column_notes, *others, *repeats]
    records, line_notes = settle_odd_lines(records, skipped, odd, options)
    if not 0 < len(records) <= MAX_CHILDREN:
        raise RosterError(Cause.TOO_MANY_CHILDREN if records else Cause.NO_CHILDREN)

    order, order_notes = options.date_order, list[Problem]()
    if not order:
        dates = ((r.line.number, r.cells[Field.BORN]) for r in records if not r.stated_order)
        order, order_notes = settle_order(dates, today)
    entries = [_entry(record, order, today) for record in records]
    firsts = {entry.row.name: entry for entry in reversed(entries)}
    entries = [e if e is firsts[e.row.name] or not e.row.name else _as_namesake(e) for e in entries]
    return Roster(
        tuple(entries), tuple(dict.fromkeys(notes + line_notes + order_notes)), tuple(shown)
    )


def _entry(record: Record, order: DateOrder | None, today: date) -> Entry:
    entry = Entry(record.line.number, Row(name=""))
    for field, text in record.cells.items():
        entry = correct(entry, field, text, today=today, date_order=order or record.stated_order)
    problems, notes = (*record.problems, *entry.problems), (*record.notes, *entry.notes)
    return replace(entry, problems=problems, notes=notes)


def _as_namesake(entry: Entry) -> Entry:
    note = Problem(Cause.SAME_NAME, entry.line, entry.row.name, Field.NAME)
    return replace(entry, notes=(*entry.notes, note))
