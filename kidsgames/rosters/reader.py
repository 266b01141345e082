"""The steps of reading: bytes, lines, tables, columns, entries."""

from dataclasses import replace
from datetime import date
from functools import partial

from .columns import find_columns
from .dates import settle_order
from .delimited import split_text
from .fields import Field
from .formats import decode, is_workbook, refuse_other_formats, why_unreadable
from .headers import date_order_in
from .layouts import join_reading_rows, join_split_dates, stack_lists
from .limited_process import run_limited
from .limits import MAX_BYTES, MAX_CHILDREN, MAX_WORKBOOK_BYTES
from .lines import Column, Line
from .options import NO_OPTIONS, DateOrder, Options
from .people import odd_lines, settle_odd_lines, without_others, without_repeats
from .problems import Cause, Problem, RosterError
from .records import Record, read_records
from .roster import Entry, Roster, Row, correct
from .tables import find_tables
from .text import fold
from .workbook import read_workbook

# A text up to this length takes less time to read than a subprocess takes to start.
_SHORT = 50_000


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
    data = text[: MAX_BYTES + 1].encode(errors="ignore")
    return read_file(data, replace(options, encoding="utf-8"), today=today)


def _lines(data: bytes, options: Options) -> tuple[list[Line], list[Problem]]:
    if not is_workbook(data):
        text, notes = decode(data, options.encoding)
        text = text.lstrip("\ufeff")
        refuse_other_formats(text.lstrip()[:100].encode(errors="replace"))
        return split_text(text, options), notes
    try:
        return read_workbook(data, options.sheet)
    except (RosterError, MemoryError):
        raise
    except BaseException as error:  # a panic in calamine's Rust code is not an Exception
        raise why_unreadable(data, str(error)) from None


def _read(data: bytes, options: Options, today: date) -> Roster:
    lines, notes = _lines(data, options)
    for number, value in options.leave_out:
        if all(fold(line.cell(number - 1)) != fold(value) for line in lines):
            raise RosterError(Cause.BAD_ANSWER, value=f"{number}={value}")
    lines = lines and stack_lists(join_reading_rows(lines), options)
    tables, skipped = find_tables(lines, options)
    records, odd, shown = list[Record](), dict[Line, int](), list[Column]()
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
        odd |= odd_lines(found, table, options, number == len(tables))
        notes += [*column_notes, *others, *repeats]
    records, line_notes = settle_odd_lines(records, skipped, odd, options)
    if not 0 < len(records) <= MAX_CHILDREN:
        raise RosterError(Cause.TOO_MANY_CHILDREN if records else Cause.NO_CHILDREN)

    stated = (date_order_in(column.header) for column in shown if column.field is Field.BORN)
    if not (order := options.date_order or next(stated, None)):
        dates = ((record.line.number, record.cells[Field.BORN]) for record in records)
        order, did_matter = settle_order(dates, today)
        notes += [Problem(Cause.DATE_ORDER_USED, value=str(order))] if did_matter else []
    names: set[str] = set()
    entries = [_entry(record, order, today, names) for record in records]
    return Roster(tuple(entries), tuple(dict.fromkeys(notes + line_notes)), tuple(shown))


def _entry(record: Record, order: DateOrder | None, today: date, names: set[str]) -> Entry:
    """Checks each cell. `names` gathers those of the entries so far."""
    entry = Entry(record.line.number, Row(name=""))
    for field, text in record.cells.items():
        entry = correct(entry, field, text, today=today, date_order=order)
    notes = [*record.notes, *entry.notes]
    if (name := entry.row.name) and name in names:
        notes.append(Problem(Cause.SAME_NAME, entry.line, name, Field.NAME))
    names.add(name)
    return replace(entry, problems=(*record.problems, *entry.problems), notes=tuple(notes))
