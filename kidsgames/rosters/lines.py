"""The table that text and workbooks are both turned into."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .fields import Field
from .limits import MAX_CELLS, MAX_COLUMNS, MAX_LINES
from .problems import Cause, RosterError
from .text import DITTO, is_japanese, is_kana, tidy

_DITTO = re.compile(DITTO, re.IGNORECASE).fullmatch


@dataclass(frozen=True, eq=False)
class Line:
    number: int
    cells: tuple[str, ...]
    # The column and text of each cell that is merged down from a line above.
    merged: tuple[tuple[int, str], ...] = ()
    side: int = 0  # Which of several side-by-side lists the line came from, counted from the left.

    @property
    def place(self) -> tuple[int, int]:
        return self.side, self.number

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return ", ".join(self.filled)


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    cells: tuple[str, ...]  # The column's cells, without the empty ones.
    line: int  # The line number of the first cell.
    field: Field = Field.IGNORE


def collect(records: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    """Tidy numbered records, fill in ditto marks, drop empty ones, and stop at too many."""
    lines: list[Line] = []
    filled = 0
    for number, cells in records:
        if not "".join(cells).strip():
            continue
        if any(cells[MAX_COLUMNS:]):
            raise RosterError(Cause.TOO_MANY_COLUMNS, number)
        above = lines[-1] if lines else None
        texts = enumerate(_one_line(x) if "\n" in x else x and tidy(x) for x in cells[:MAX_COLUMNS])
        line = Line(number, tuple(above.cell(c) if above and _DITTO(x) else x for c, x in texts))
        if line.filled:
            lines.append(line)
            filled += len(line.filled)
        if len(lines) > MAX_LINES or filled > MAX_CELLS:
            raise RosterError(Cause.TOO_MANY_CHILDREN)
    return lines


def _one_line(cell: str) -> str:
    """Furigana on a line of their own in a cell go into brackets: 森 蓮（もり れん）."""
    match [tidy(part) for part in cell.strip().splitlines()]:
        case [name, reading] if is_kana(reading) and " " in reading and not is_kana(name):
            return f"{name}（{reading}）"
        case [reading, name] if is_kana(reading) and is_japanese(name) and name[-1] != "組":
            return f"{name}（{reading}）"
    return tidy(cell)
