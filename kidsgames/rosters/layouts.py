"""Rearrange a list that is laid out for the eye, to one line a child and one cell a field."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise, takewhile, zip_longest

from .dates import read_date
from .fields import NAMES, Field
from .headers import bare, fields_of
from .lines import Line
from .options import ONE_OR_SEVERAL, OneLine, Options
from .problems import AmbiguousError, Cause
from .tables import BOYS_OR_GIRLS, ListTable, find_header, is_age_or_date
from .text import fold, is_kana

_OF_BIRTH = re.compile("(date)?ofbirth|birth(date)?|born|dob|生年月日|誕生日?|生まれた?|^生")
_WORDS = ("era 元号 年号 和暦", "year yyyy yy yr 年 西暦 西暦年", "month mm 月", "day dd 日")
_PARTS = {word: words.split()[0] for words in _WORDS for word in words.split()}
_WIDEST = 7  # A split date takes at most this many cells: 令和, 4, 年, 4, 月, 12, 日.


def stack_lists(lines: list[Line], options: Options) -> list[Line]:
    """Put lists that stand side by side one under another. Asks, as one may be of parents."""
    top, names = _name_columns(lines)
    answer = options.one_line or (options.columns and OneLine.ONE_CHILD)
    if len(names) < 2 or answer is OneLine.ONE_CHILD:
        return lines
    if not answer:
        raise AmbiguousError(Cause.SIDE_BY_SIDE, top.number, str(top), ONE_OR_SEVERAL)
    while names[0] and top.cell(names[0] - 1) == top.cell(names[1] - 1) != "":
        names = [column - 1 for column in names]  # each list has this column before its names
    header = tuple("name" if BOYS_OR_GIRLS.fullmatch(fold(x)) else x for x in top.cells)
    lines = [replace(line, cells=header) if line is top else line for line in lines]
    return [
        Line(line.number, line.cells[: names[0]] + line.cells[start:end], side=start)
        for start, end in zip_longest(names, names[1:])
        for line in lines
        if any(line.cells[start:end])
    ]


def _name_columns(lines: list[Line]) -> tuple[Line, list[int]]:
    """Columns under one repeated header, under "Boys" and "Girls", or else full of full names."""
    header = find_header(lines)
    if header and (names := [c for c, f in fields_of(header.cells).items() if f in NAMES]):
        return header, [c for c in names if header.cell(c) == header.cell(names[0])]
    for line in lines[:10]:
        if (names := [c for c, x in enumerate(line.cells) if BOYS_OR_GIRLS.fullmatch(fold(x))])[1:]:
            return line, names
    wide = [] if header else [line for line in lines[:50] if line.filled[1:]]
    columns = zip_longest(*(line.cells for line in wide), fillvalue="")
    full = ({x for x in column if " " in x and not is_age_or_date(x)} for column in columns)
    names = [c for c, cells in enumerate(full) if len(cells) > max(1, len(wide) / 2)]
    return (wide or lines)[0], names


def join_reading_rows(lines: list[Line]) -> list[Line]:
    """Under a header of ふりがな above 氏名, each child has two lines, which become one."""
    for upper, lower in pairwise(lines[:10]):
        above, below = fields_of(upper.cells), fields_of(lower.cells)
        if both := [c for c in above if (above[c], below.get(c)) == (Field.READING, Field.NAME)]:
            break
    else:
        return lines
    pairs = groupby(lines, lambda line: (line.number - upper.number) // 2)
    return [line for _, pair in pairs for line in _joined([*pair], both[0])]


def _joined(pair: list[Line], column: int) -> list[Line]:
    reading, name = pair[0].cell(column), pair[-1].cell(column)
    if len(pair) == 1 or not name or (reading and not is_kana(reading)):
        return pair
    cells = [a or b for a, b in zip_longest(pair[0].cells, pair[1].cells, fillvalue="")]
    cells[column] = f"{name}（{reading}）" if reading else name
    return [replace(pair[1], cells=tuple(cells))]


def join_split_dates(table: ListTable, answered: Collection[int]) -> ListTable:
    """Join a date that is spread over several columns into the first, and empty the others."""
    if not (header := table.header):
        return table
    born = [column for column, field in fields_of(header.cells).items() if field is Field.BORN]
    # A merged header spans the columns after it that have none.
    after = range(born[0] + 1, min(born[0] + _WIDEST, len(header.cells))) if born else []
    span, body = [*born[:1], *takewhile(lambda c: not header.cell(c), after)], table.body
    whole = sum(bool(read_date(line.cell(column))) for line in body for column in born)
    below = _parts(body[0])
    if (parts := _parts(header)) and set(born) <= set(parts.values()) and not whole:
        columns, join = sorted(parts.values()), partial(_labelled, parts)
    elif below and body[1:] and [*below.values()] == [c for c in span if body[0].cell(c)]:
        columns, join, body = span, partial(_labelled, below), body[1:]  # a second header row
    elif span[1:] and sum(bool(read_date(_in_a_row(span, line))) for line in body) > whole:
        columns, join = span, partial(_in_a_row, span)
    else:
        return table
    if any(column in answered for column in columns):
        return table
    title = header.cell(columns[0]) if columns == span else "born"
    return ListTable(
        _put(header, columns, title), [_put(line, columns, join(line)) for line in body]
    )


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
    if month.isascii() and month[:1].isalpha():
        return f"{day or 1} {month} {year}"
    return (year or month or day) and f"{cells.get('era', '')}{year}年{month}月{day and day + '日'}"


def _in_a_row(columns: list[int], line: Line) -> str:
    text = " ".join(filter(None, map(line.cell, columns)))
    # An empty line of a printed form has only these words.
    return text if text.strip("令和平成年月日 ") else ""


def _put(line: Line, columns: list[int], text: str) -> Line:
    new = dict.fromkeys(columns, "") | {columns[0]: text}
    width = max(len(line.cells), columns[-1] + 1)
    return replace(line, cells=tuple(new.get(column, line.cell(column)) for column in range(width)))
