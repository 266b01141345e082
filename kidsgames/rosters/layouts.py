"""Rearrange a list that is laid out for the eye, so that each line holds one child."""

from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from .fields import NAMES, Field
from .headers import fields_of
from .lines import Line
from .options import OneLine, Options
from .problems import AmbiguousError, Cause, Choice
from .tables import BOYS_OR_GIRLS, find_header, is_age_or_date
from .text import fold, is_kana


def stack_lists(lines: list[Line], options: Options) -> list[Line]:
    """Put lists that stand side by side one under another. Asks, as one may be of parents."""
    top, names = _name_columns(lines)
    if len(names) < 2 or (options.columns and not options.one_line):
        return lines
    if not options.one_line:
        choices = (Choice(answer.value) for answer in OneLine)
        raise AmbiguousError(Cause.SIDE_BY_SIDE, top.number, str(top), choices)
    if options.one_line is OneLine.ONE_CHILD:
        return lines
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
