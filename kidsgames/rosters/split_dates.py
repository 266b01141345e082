"""Dates of birth that are spread over several columns, put back into one."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from .dates import read_date
from .fields import Field
from .headers import bare, fields_of
from .lines import Line
from .tables import Table

_OF_BIRTH = re.compile("(date)?ofbirth|birth(date)?|born|dob|生年月日|誕生日?|生まれた?|^生")
_WORDS = ("era 元号 年号 和暦", "year yyyy yy yr 年 西暦 西暦年", "month mm 月", "day dd 日")
_PARTS = {word: words.split()[0] for words in _WORDS for word in words.split()}
_WIDEST = 7  # 令和, 4, 年, 4, 月, 12, 日


def join_split_dates(table: Table, answered: Collection[int]) -> Table:
    """The first of the columns gets the whole date, and the others are emptied."""
    if not table.header:
        return table
    header, body = table.header, table.body
    born = [column for column, field in fields_of(header.cells).items() if field is Field.BORN]
    span = _span(header, born[0]) if born else []
    whole = any(read_date(line.cell(column)) for line in body for column in born)

    if (parts := _parts(header)) and set(born) <= set(parts.values()) and not whole:
        columns, join = sorted(parts.values()), partial(_labelled, parts)
    elif len(body) > 1 and (parts := _second_header(body[0], span)):
        columns, join, body = span, partial(_labelled, parts), body[1:]
    elif len(span) > 1 and _reads_better(body, span):
        columns, join = span, partial(_in_a_row, span)
    else:
        return table
    if any(column in answered for column in columns):
        return table
    title = header.cell(columns[0]) if columns == span else "born"
    return Table(_put(header, columns, title), [_put(line, columns, join(line)) for line in body])


def _span(header: Line, first: int) -> list[int]:
    """The columns that a header merged across them would cover."""
    after = range(first + 1, min(first + _WIDEST, len(header.cells)))
    end = next((column for column in after if header.cell(column)), after.stop)
    return list(range(first, end))


def _second_header(line: Line, span: list[int]) -> dict[str, int]:
    parts = _parts(line)
    return parts if [*parts.values()] == [column for column in span if line.cell(column)] else {}


def _parts(line: Line) -> dict[str, int]:
    """Which column is the year, which the month and so on; empty unless both of those are there."""
    parts: dict[str, int] = {}
    for column, cell in enumerate(line.cells):
        part = _PARTS.get(_OF_BIRTH.sub("", bare(re.sub(r"(?i)(?<=year|onth) ?\(.*", "", cell))))
        # In "Year, Birth year, Birth month", the first is the school's.
        if part and not {"year", "month"} <= parts.keys():
            parts[part] = column
        elif part == "day" and column - 1 in parts.values():
            parts.setdefault(part, column)
    return parts if {"year", "month"} <= parts.keys() else {}


def _labelled(parts: dict[str, int], line: Line) -> str:
    cells = {part: line.cell(column).rstrip("年月日") for part, column in parts.items()}
    year, month, day = cells["year"], cells["month"], cells.get("day", "")
    if not (year or month or day):
        return ""
    if month.isascii() and month[:1].isalpha():
        return f"{day or 1} {month} {year}"
    return f"{cells.get('era', '')}{year}年{month}月{day and f'{day}日'}"


def _in_a_row(columns: list[int], line: Line) -> str:
    text = " ".join(filter(None, map(line.cell, columns)))
    return text if text.strip("令和平成年月日 ") else ""  # a form's spare line has only these


def _reads_better(body: list[Line], columns: list[int]) -> bool:
    whole = sum(bool(read_date(_in_a_row(columns, line))) for line in body)
    return whole > sum(bool(read_date(line.cell(columns[0]))) for line in body)


def _put(line: Line, columns: list[int], text: str) -> Line:
    cells = [line.cell(column) for column in range(max(len(line.cells), columns[-1] + 1))]
    for column in columns:
        cells[column] = text if column == columns[0] else ""
    return replace(line, cells=tuple(cells))
