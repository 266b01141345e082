"""Text to lines: CSV with any usual separator, or typed lines such as "1. Ada (4)"."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from .dates import read_date
from .headers import OUR_HEADERS, fields_of
from .limits import MAX_AGE, MAX_NAME_LENGTH
from .lines import Line, collect
from .options import ONE_OR_SEVERAL, OneLine, Options
from .problems import AmbiguousError, Cause, RosterError
from .tables import CLASS_WORD, find_header, is_age_or_date
from .text import KANA, KANJI, fold, tidy
from .values import read_age

# On a tie the earlier wins: commas turn up inside names, and tabs don't.
_SEPARATORS = "\t;,|\uff0c、\uff1b"
# Excel reads a first line such as "sep=;" as naming the separator.
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_OUR_FIRST_LINES = tuple(",".join(header) for header in OUR_HEADERS.values())
_ALIGNING_SPACES = re.compile("[ \u3000]{2,}")
_LONE_QUOTE = re.compile(r'(?<![^,;\t\r\n ])"(?= *(?:[,;\t\r\n]|$))')
_SAMPLE = 10_000  # characters to judge the separator by
_BULLET = re.compile(r"^(?:[-*] |[•・●○◦▪①-⑳] ?|\(?\d{1,3}[.)\uff0e\uff09] ?(?=[^\d\s]))")
_SEPARATOR = re.compile(r" ?[,;|、\uff0c\uff1b] ?")
# A word starts after a space, at a bracket, or at a digit that follows Japanese: そら6さい.
_WORD_START = re.compile(rf"(?<= )\S|[(\uff08]|(?<=[{KANA}{KANJI}])\d|(?<=[:\uff1a])\S")
_MOST_WORDS = 12  # every run of words is tried, which would be slow on prose
_PUNCTUATION = " ()\uff08\uff09:\uff1a-\u2013\u2014"


def split_text(text: str, options: Options) -> list[Line]:
    if text.startswith(_OUR_FIRST_LINES):
        return collect(_records(text, ","))
    if text.count('"') == len(_LONE_QUOTE.findall(text)):  # All the quotes are ditto marks.
        text = text.replace('"', "〃")
    if declared := _DECLARED.match(text):
        return collect(_records(text[declared.end() :], declared[1]))

    sample = text.lstrip()[:_SAMPLE]
    separator = max(_SEPARATORS, key=lambda separator: _fit(sample, separator))
    if _fit(_ALIGNING_SPACES.sub("\t", sample), "\t")[0] > max(1, _fit(sample, separator)[0]):
        aligned = (_ALIGNING_SPACES.sub("\t", line.strip()) for line in text.splitlines())
        text, separator = "\n".join(aligned), "\t"

    lines = collect(_records(text, separator))
    return lines if find_header(lines) else _split_typed(lines, options)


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


def _split_typed(lines: list[Line], options: Options) -> list[Line]:
    if len(lines) == 1:  # "Ada, Ben, Mia" has the same shape as "Ada, Fern, Tulips"
        line, cells = lines[0], lines[0].filled
        is_answered = options.one_line or options.columns
        if cells[1:] and not is_answered and not any(map(is_age_or_date, cells)):
            raise AmbiguousError(Cause.HOW_MANY_CHILDREN, line.number, str(line), ONE_OR_SEVERAL)
        if options.one_line is OneLine.SEVERAL_CHILDREN:
            lines = [replace(line, cells=(cell,)) for cell in cells]
    # In "Child 1", "Child 2" and so on, the numbers aren't ages.
    if lines[1:] and (first := re.fullmatch("(.+) ([01])", lines[0].cell(0))):
        numbered = enumerate(lines, start=int(first[2]))
        if all(line.cells == (f"{first[1]} {number}",) for number, line in numbered):
            return lines
    split = (replace(line, cells=_cells(line.cells)) for line in lines)
    return [line for line in split if line.filled]


def _cells(cells: tuple[str, ...]) -> tuple[str, ...]:
    first, rest = _BULLET.sub("", cells[0]), cells[1:]
    words = tuple(first.split())
    if words[1:] and not rest and len(fields_of(words)) == len(words):
        return words  # a header: "Name Age"
    parts = [first, *rest] if rest else _SEPARATOR.split(first)
    return _rejoin_dates(parts) if len(parts) > 1 else _split_at_age(first)


def _rejoin_dates(cells: list[str]) -> tuple[str, ...]:
    """Mend "April 3, 2022" after its comma was taken for a separator."""
    joined = cells[:1]
    for cell in cells[1:]:
        whole = f"{joined[-1]}, {cell}"
        is_year = re.fullmatch(r"\d{4}", cell) and " " in joined[-1] and read_date(whole)
        joined[-1:] = [whole] if is_year else [joined[-1], cell]
    return tuple(joined)


def _split_at_age(text: str) -> tuple[str, ...]:
    """The name, the longest age or date that follows it, and whatever is left."""
    starts = [match.start() for match in _WORD_START.finditer(text) if match.start()]
    if len(starts) >= _MOST_WORDS or len(text) > MAX_NAME_LENGTH or not re.search(r"\d", text):
        return (text,)
    for start in starts:
        for end in [len(text), *(end for end in reversed(starts) if end > start)]:
            name, when = text[:start].strip(_PUNCTUATION), text[start:end].strip(_PUNCTUATION)
            if name and _is_age_or_birthday(when) and not CLASS_WORD.fullmatch(fold(name)):
                rest = text[end:].strip(_PUNCTUATION)
                return (name, when, *(_split_at_age(rest) if rest else ()))
    return (text,)


def _is_age_or_birthday(text: str) -> bool:
    if (age := read_age(text)) is None:
        # An impossible date is split off too, to be reported instead of joining the name.
        return bool(read_date(text) or re.fullmatch(r"\d+([-/.])\d+\1\d+|20[12]\d", text))
    # Without a digit it may be part of the name: 森 一, Ada Ten.
    return age <= MAX_AGE and any(character.isdigit() for character in text)
