"""Lines among the children that may be no child: a class's heading, a title, a total, an adult."""

import re
from bisect import bisect
from collections.abc import Mapping
from dataclasses import replace

from .fields import NAMES, Field
from .headers import GROWN_UPS, columns_headed
from .lines import Line
from .options import LineKind, Options
from .problems import AmbiguousError, Cause, Choice, Problem
from .records import Record
from .tables import Table, group_in
from .text import fold

_POST = "(?:(?:class )?teachers?|staff|aide|(?:teaching )?assistant|職員|副?担任|先生)"
_ADULT = re.compile(rf"^(?:mrs?|ms|miss|mx|dr)\b|\(ta\)|\b{_POST}\b|(?:先生|せんせい|教諭)$")
_NUMBER = re.compile(r"(?:^|[ :])\d[\d/-]*(?: |$)")
_DOUBTFUL, _CLEAR = 2, 3  # signs of being no child
_LEFT = (LineKind.GROUP, LineKind.IGNORE)


def odd_lines(
    records: list[Record], table: Table, answered: list[int], is_last: bool
) -> dict[Line, int]:
    """The doubtful lines, each with how many signs set it apart from the rest of its table."""
    if len(records) < 3 or table.is_our_export:
        return {}
    names = {record.line: fold(record.cells[Field.NAME]) for record in records}
    numbers = {line.number for line in table.body}
    usual = [column.index for column in table.columns if 2 * len(column.cells) >= len(records)]
    families = columns_headed(table.header, f".*({GROWN_UPS}|job|occupation|職業|続柄|relation).*")

    def few(lines: set[Line]) -> set[Line]:
        return lines if 2 * len(lines) <= len(records) else set()

    def is_adult(line: Line) -> bool:
        cells = (
            fold(x) for column, x in enumerate(line.cells) if column not in (*families, *answered)
        )
        return bool(_ADULT.search(names[line])) or any(re.fullmatch(_POST, x) for x in cells)

    openers = few({line for line in names if line.number - 1 not in numbers})
    openers |= set() if is_last else {records[-1].line}  # it may head the next table
    words = few({line for line, name in names.items() if len(name.split()) == 1})
    counts = few({line for line, name in names.items() if _NUMBER.search(name)})
    signs = dict.fromkeys(few({*filter(is_adult, names)}), _DOUBTFUL)
    for line in (r.line for r in records if not any(r.cells[f] for f in r.cells.keys() - NAMES)):
        lacks = sum(not line.cell(column) for column in usual)
        alone = line in openers and line.number + 1 not in numbers and line is not records[-1].line
        found = (lacks > 0, lacks > 2, line in openers, alone, line in words, line in counts)
        signs.setdefault(line, sum(found))
    return {line: count for line, count in signs.items() if count >= _DOUBTFUL}


def settle_odd_lines(
    records: list[Record], skipped: list[Line], odd: Mapping[Line, int], options: Options
) -> tuple[list[Record], list[Problem]]:
    """The children, with the groups of their headings. Asks about any line that stays doubtful."""
    said = dict(options.lines)
    odd = {line: signs for line, signs in odd.items() if said.get(line.number) != LineKind.CHILD}
    children = [r for r in records if r.line not in odd and said.get(r.line.number) not in _LEFT]
    others = [*skipped, *({r.line for r in records} - {r.line for r in children})]
    given = {line: str(line) for line in others if said.get(line.number) is LineKind.GROUP}
    likely = {x: group for x in others if x.number not in said and (group := group_in(x))}
    headings = _headings(children, [*given, *likely])
    # Headings need no question if they divide up the whole list, and clearly aren't children.
    clear = [odd.get(line, _CLEAR) >= _CLEAR or line in given for line in headings if line]
    divided = None not in headings and len({*headings}) > 1
    if not divided or not (all(clear) or (clear[0] and headings[0] in odd)):
        headings = _headings(children, [*given])
    groups, used, notes = likely | given, {*headings}, []
    for line in sorted(others, key=lambda line: line.place):
        if line in used:
            notes.append(Problem(Cause.GROUP_HEADING, line.number, groups[line]))
        elif line not in odd or line.number in said:
            notes.append(Problem(Cause.LINE_SKIPPED, line.number, str(line)))
        elif odd[line] >= _CLEAR and len(line.filled) > 2:  # such as a gradebook's full marks
            notes.append(Problem(Cause.NOT_A_CHILD, line.number, str(line)))
        else:
            choices = (Choice(f"{line.number}={kind}") for kind in LineKind)
            raise AmbiguousError(Cause.WHICH_LINE, line.number, str(line), choices)
    return [
        replace(r, cells=r.cells | {Field.GROUP: r.cells[Field.GROUP] or groups[line]})
        if line
        else r
        for r, line in zip(children, headings, strict=True)
    ], notes


def _headings(children: list[Record], lines: list[Line]) -> list[Line | None]:
    """For each child, the nearest of these lines that is above them."""
    lines = sorted(lines, key=lambda line: line.place)
    found = (bisect(lines, r.line.place, key=lambda line: line.place) for r in children)
    return [lines[index - 1] if index else None for index in found]
