"""CSV in which Excel takes no text for a formula or a date, and how that is undone."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple

from .dates import MONTH_NAME
from .fields import Field
from .headers import fields_of, our_headers
from .roster import Row
from .text import DITTO, fold

Value = str | int | float | None
_LONGEST_CELL = 32_767  # Excel spills any more onto the next row
_KEPT_AS_TEXT = (Field.NAME, Field.CALL_ME, Field.GROUP)

# This matches wherever a cell may start. In much of Europe, Excel splits at semicolons whatever the
# quoting.
_START = r"(^|[;\t\r\n])"
# Leading apostrophes are skipped, so text that already starts with one gains another, and reads
# back unchanged.
_FORMULA = r"""(?=[\s'"\ufeff]*[-=+@\uff0d\uff1d\uff0b\uff20])"""

_LIVE = re.compile(_START + _FORMULA)
_DEFUSED = re.compile(_START + "'" + _FORMULA)
_FORCED_TEXT = re.compile(r'="([^"]*)"')  # how other programs keep Excel from reformatting
# Ditto marks, and what Excel rewrites: 1-2, 3 May, R4.4.3, 007, 1E2, 1 A (a time), but not 12.
_REWRITTEN = re.compile(
    rf"'*(?:{DITTO}|′′)|'*(?=.*\d)(?![1-9]\d{{0,3}}$|\d+年$)(?:[rhs](?=\d+[-/.]))?"
    rf"(?:[-\d/.:,% 年月日]|{MONTH_NAME}(?![a-z])|(?<=\d)e(?=\d)|(?<= )[ap]m?$)+"
)


def spreadsheet(header: Sequence[str], rows: Iterable[Sequence[Value]]) -> bytes:
    """A CSV file in which numbers are numbers, None is empty, and no text is a formula."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    names = {c for c, field in fields_of(tuple(header)).items() if field in _KEPT_AS_TEXT}
    for row in (header, *rows):
        writer.writerow(
            _cell(x, c in names) if isinstance(x, str) else x for c, x in enumerate(row)
        )
    # Japanese Excel assumes cp932 unless there is a byte-order mark.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def export(rows: Iterable[Row], language: str = "en") -> bytes:
    """A class list, headed in `language`, that `read_file` reads back unchanged."""
    return spreadsheet(our_headers(language), map(astuple, rows))


def _cell(text: str, is_name: bool) -> str:
    safe = _LIVE.sub(r"\1'", text)
    if is_name and safe == text and _REWRITTEN.fullmatch(fold(text)):
        return f"'{text}"
    units = safe.encode("utf-16-le", errors="replace")  # Excel counts an emoji as two
    cut = units[: 2 * (_LONGEST_CELL - 1)].decode("utf-16-le", errors="ignore")
    return safe if len(units) <= 2 * _LONGEST_CELL else f"{cut}…"


def restore(text: str) -> str:
    if forced := _FORCED_TEXT.fullmatch(text):
        return forced[1]
    if text.startswith("'") and _REWRITTEN.fullmatch(fold(text[1:])):
        return text[1:]
    return _DEFUSED.sub(r"\1", text)
