"""A table's lines as the text of a row's six fields, not yet checked."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from .dates import MONTH_NAME, read_date, read_year
from .fields import NAMES, READINGS, Field
from .headers import columns_headed
from .limits import MAX_COLUMNS
from .lines import Line
from .options import Options
from .problems import Cause, Problem
from .tables import ListTable
from .text import WITH_READING, fold, is_japanese
from .values import YEARS_AND_MONTHS, read_age
from .writer import restore

Cells = dict[Field, str]

# A dash marks an empty cell. In our own export, a real one has an apostrophe before it.
_NOTHING = frozenset({"-", "\uff0d"})
_SHARED = {Field.GROUP, Field.GRADE, Field.AGE, Field.BORN, Field.LANGUAGE, Field.FAMILY_NAME}
_LABEL = re.compile(r"(\d\d?(?:\.0)?|\w)組?")  # 2, B or 松組, of which each grade may have its own
_SHOWN_AS_A_DATE = re.compile(
    rf"\d+[-. ]+{MONTH_NAME}([- ]\d+)?|{MONTH_NAME}-\d+|(\d+年)?\d+月\d+日"
    r"|(\d{4}[-/.]\d+[-/.]\d+|\d+[-/.]\d+[-/.]\d{4}|\d+/\d+/\d\d)( .*)?"
)


@dataclass(frozen=True)
class Record:
    line: Line
    cells: Cells
    problems: tuple[Problem, ...]
    notes: tuple[Problem, ...]

    @property
    def is_a_child(self) -> bool:
        """False for a form's spare line, which may have a number and a group but no child."""
        return any(self.cells[f] for f in (Field.NAME, Field.CALL_ME, Field.BORN, Field.AGE))


def read_records(
    table: ListTable, columns: Mapping[Field, int], options: Options, today: date
) -> Iterator[Record]:
    headers = dict.fromkeys(Field, "") | {f: table.heading(c) for f, c in columns.items()}
    body = [(line, _cells(line, columns)) for line in table.body]
    has_months = any(read_date(cells[Field.BORN]) for _, cells in body)
    graded = any(field is Field.GRADE for _, field in options.columns)
    in_months = columns.get(Field.AGE) in columns_headed(table.header, "age(in)?months|月齢")
    width = MAX_COLUMNS
    if table.header and table.header.filled[1:]:  # an unquoted comma pushes cells past its end
        width = max([len(table.header.cells), *(column + 1 for column in columns.values())])
    for line, raw in body:
        cells = {f: "" if cell in _NOTHING else restore(cell) for f, cell in raw.items()}
        for name, kana in READINGS.items() if not table.is_our_export else ():
            if both := WITH_READING.fullmatch(cells[name]):
                cells |= {name: both[1], kana: cells[kana] or both[2]}
        group = cells[Field.GROUP]
        problems = [Problem(Cause.EXTRA_CELL, line.number, x) for x in line.cells[width:] if x][:1]
        notes = []
        # Excel makes 1-2 a day of this year, and may then save it as that day's serial number.
        is_serial = raw[Field.GROUP].isdigit() and _is_recent(group, today)
        if is_serial or _SHOWN_AS_A_DATE.fullmatch(fold(raw[Field.GROUP])):
            problems.append(Problem(Cause.BECAME_A_DATE, line.number, group, Field.GROUP))
        if not cells[Field.BORN] and _is_recent(raw[Field.AGE], today):
            problems.append(Problem(Cause.BECAME_A_DATE, line.number, raw[Field.AGE], Field.AGE))
        born, age = _born_and_age(cells[Field.BORN], cells[Field.AGE])
        if not has_months and (year := read_year(born, today)):
            if not age:  # before July, most children have not had this year's birthday
                age = str(max(0, today.year - year - (today.month < 7)))
                notes.append(Problem(Cause.YEAR_ONLY, line.number, born, Field.AGE))
            born = ""
        reading = f"{cells[Field.FAMILY_READING]} {cells[Field.GIVEN_READING]}".strip()
        texts = {
            Field.NAME: _full_name(cells, headers[Field.FAMILY_NAME]),
            Field.CALL_ME: cells[Field.CALL_ME] or cells[Field.READING] or reading,
            Field.BORN: born,
            Field.AGE: f"{age} months" if in_months and cells[Field.AGE].isdigit() else age,
            Field.LANGUAGE: cells[Field.LANGUAGE],
            Field.GROUP: _with_grade(cells[Field.GRADE], group, headers[Field.GROUP], graded),
        }
        texts |= {problem.field: "" for problem in problems if problem.field}
        yield Record(line, texts, (*problems,), (*notes,))


def _cells(line: Line, columns: Mapping[Field, int]) -> Cells:
    """A merged class or age is true of each child beside it. A merged name is still one child."""
    cells = dict.fromkeys(Field, "") | {f: line.cell(column) for f, column in columns.items()}
    merged = dict(line.merged) if any(cells[field] for field in NAMES) else {}
    return cells | {f: merged[c] for f, c in columns.items() if f in _SHARED and c in merged}


def _full_name(cells: Cells, family_header: str) -> str:
    """The family name goes first under 姓, and in a Japanese name under any header."""
    name, family, given = cells[Field.NAME], cells[Field.FAMILY_NAME], cells[Field.GIVEN_NAME]
    if name:
        half, words = family or given, f" {name.replace(',', ' ')} "
        at_an_end = is_japanese(name) and (name.startswith(half) or name.endswith(half))
        if bool(family) == bool(given) or (name != half and (at_an_end or f" {half} " in words)):
            return name
        # Beside "Surname" or "First name" alone, "Name" is the other half.
        family, given = family or name, given or name
    if is_japanese(family_header) or (is_japanese(family) and is_japanese(given)):
        return f"{family} {given}".strip()
    return f"{given} {family}".strip()


def _born_and_age(born: str, age: str) -> tuple[str, str]:
    """Sort out the two cells, since one column often holds both dates and ages.

    A bare 4 under "Born" may be April, so it is not taken for an age.
    """
    if read_date(age) or (born and YEARS_AND_MONTHS.fullmatch(age)):
        return born or age, ""
    if not age and read_age(born) is not None and any(map(str.isalpha, born)):
        return "", born
    return born, age


def needs_grades(table: ListTable, columns: dict[Field, int]) -> bool:
    """Whether a group's name needs its grade. A 組 is in one 学年, but Room 12 may be mixed."""
    if Field.GRADE not in columns or Field.GROUP not in columns:
        return False
    header = fold(table.heading(columns[Field.GROUP]))
    pairs = {(x.cell(columns[Field.GRADE]), x.cell(columns[Field.GROUP])) for x in table.body}
    labels = [group for grade, group in pairs if grade and _LABEL.fullmatch(group)]
    shared = len(labels) > len(set(labels)) and "room" not in header
    return bool(labels) if is_japanese(header) else shared


def _with_grade(grade: str, group: str, header: str, always: bool) -> str:
    if not grade or not (always or _LABEL.fullmatch(group)):
        return group
    if not is_japanese(header + grade + group):
        return f"{grade} {group}".strip()
    if number := re.fullmatch(r"[第小p]?0?(\d+)(?:年生?|学年|\.0)?", fold(grade)):
        grade = f"{number[1]}年"
    if _LABEL.fullmatch(group):
        group = fold(group).upper().removesuffix(".0").lstrip("0")
    return f"{grade}{group.removesuffix('組')}{group and '組'}"


def _is_recent(cell: str, today: date) -> bool:
    return any(0 <= today.year - int(month[:4]) <= 1 for month in read_date(cell).values())
