"""Text to lines: CSV with any usual separator, or whatever was typed."""

import csv
import re
from collections.abc import Iterator

from .headers import OUR_HEADERS, fields_of
from .lines import Line, collect
from .options import Options
from .problems import Cause, RosterError
from .tables import find_header, is_age_or_date
from .text import tidy
from .typed import split_typed

# On a tie the earlier wins: commas turn up inside names, and tabs don't.
_SEPARATORS = "\t;,|\uff0c、\uff1b"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)  # Excel's own hint
_OUR_FIRST_LINES = tuple(",".join(header) for header in OUR_HEADERS.values())
_ALIGNING_SPACES = re.compile("[ \u3000]{2,}")
_LONE_QUOTE = re.compile(r'(?<![^,;\t\r\n ])"(?= *(?:[,;\t\r\n]|$))')
_SAMPLE = 10_000  # characters to judge the separator by


def split_text(text: str, options: Options) -> list[Line]:
    if text.startswith(_OUR_FIRST_LINES):
        return collect(_records(text, ","))
    if text.count('"') == len(_LONE_QUOTE.findall(text)):  # ditto marks, which quote nothing
        text = text.replace('"', "〃")
    if declared := _DECLARED.match(text):
        return collect(_records(text[declared.end() :], declared[1]))

    sample = text.lstrip()[:_SAMPLE]
    separator = max(_SEPARATORS, key=lambda separator: _fit(sample, separator))
    if _fit(_ALIGNING_SPACES.sub("\t", sample), "\t")[0] > max(1, _fit(sample, separator)[0]):
        aligned = (_ALIGNING_SPACES.sub("\t", line.strip()) for line in text.splitlines())
        text, separator = "\n".join(aligned), "\t"

    lines = collect(_records(text, separator))
    return lines if find_header(lines) else split_typed(lines, options)


def _fit(sample: str, separator: str) -> tuple[int, int, int]:
    """How many headers, how many ages and dates, and how many split lines a separator gives."""
    if separator not in sample:
        return 0, 0, 0
    reader = csv.reader(sample.splitlines(), delimiter=separator, skipinitialspace=True)
    rows = [tuple(map(tidy, row)) for row in reader if len(row) > 1]
    headers = max((len(fields_of(row)) for row in rows), default=0)
    return headers, sum(is_age_or_date(cell) for row in rows for cell in row if cell), len(rows)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = text.splitlines(keepends=True)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # A stray quote swallows the children below it. Only strict parsing notices.
                record = lines[start : reader.line_num]
                next(csv.reader(record, reader.dialect, strict=True))
            if cells:
                yield start + 1, cells
            start = reader.line_num
    except csv.Error:
        cause = Cause.BAD_QUOTES if '"' in lines[start] else Cause.TOO_LONG
        raise RosterError(cause, start + 1, tidy(lines[start])) from None
