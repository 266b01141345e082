"""Lists typed by hand, where each line has its own punctuation: "1. Ada (4)", "そら 6さい"."""

import re
from dataclasses import replace

from .ages import read_age
from .dates import read_date
from .headers import fields_of
from .limits import MAX_AGE, MAX_NAME_LENGTH
from .lines import Line
from .options import OneLine, Options
from .problems import AmbiguousError, Cause, Choice
from .tables import CLASS_WORD, is_age_or_date
from .text import KANA, KANJI, fold

_BULLET = re.compile(r"^(?:[-*] |[•・●○◦▪①-⑳] ?|\(?\d{1,3}[.)\uff0e\uff09] ?(?=[^\d\s]))")
_SEPARATOR = re.compile(r" ?[,;|、\uff0c\uff1b] ?")
# A word starts after a space, at a bracket, or at a digit that follows Japanese: そら6さい.
_WORD_START = re.compile(rf"(?<= )\S|[(\uff08]|(?<=[{KANA}{KANJI}])\d|(?<=[:\uff1a])\S")
_MOST_WORDS = 12  # every run of words is tried, which would be slow on prose
_PUNCTUATION = " ()\uff08\uff09:\uff1a-\u2013\u2014"


def split_typed(lines: list[Line], options: Options) -> list[Line]:
    if len(lines) == 1 and _is_several_children(lines[0], options):
        lines = [replace(lines[0], cells=(cell,)) for cell in lines[0].filled]
    if _are_numbered_names(lines):
        return lines
    split = (replace(line, cells=_cells(line.cells)) for line in lines)
    return [line for line in split if line.filled]


def _cells(cells: tuple[str, ...]) -> tuple[str, ...]:
    first, *rest = cells
    first = _BULLET.sub("", first)
    if rest:
        return _rejoin_dates([first, *rest])
    words = tuple(first.split())
    if len(words) > 1 and len(fields_of(words)) == len(words):
        return words  # a header: "Name Age"
    parts = _SEPARATOR.split(first)
    return _rejoin_dates(parts) if len(parts) > 1 else _split_at_age(first)


def _rejoin_dates(cells: list[str]) -> tuple[str, ...]:
    """Mend "April 3, 2022" after its comma was taken for a separator."""
    joined = cells[:1]
    for cell in cells[1:]:
        whole = f"{joined[-1]}, {cell}"
        if re.fullmatch(r"\d{4}", cell) and " " in joined[-1] and read_date(whole):
            joined[-1] = whole
        else:
            joined.append(cell)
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
    age = read_age(text)
    if age is None:
        # An impossible date is split off too, to be reported instead of joining the name.
        return bool(read_date(text) or re.fullmatch(r"\d+([-/.])\d+\1\d+|20[12]\d", text))
    # Without a digit it may be part of the name: 森 一, Ada Ten.
    return age <= MAX_AGE and any(character.isdigit() for character in text)


def _is_several_children(line: Line, options: Options) -> bool:
    """The line "Ada, Ben, Mia" has the same shape as "Ada, Fern, Tulips"."""
    if options.one_line:
        return options.one_line is OneLine.SEVERAL_CHILDREN
    cells = line.filled
    if len(cells) == 1 or options.columns or any(map(is_age_or_date, cells)):
        return False
    choices = (Choice(answer.value) for answer in OneLine)
    raise AmbiguousError(Cause.HOW_MANY_CHILDREN, line.number, str(line), choices)


def _are_numbered_names(lines: list[Line]) -> bool:
    """In "Child 1", "Child 2" and so on, the numbers aren't ages."""
    if len(lines) < 2 or not (first := re.fullmatch("(.+) ([01])", lines[0].cell(0))):
        return False
    numbered = enumerate(lines, start=int(first[2]))
    return all(line.cells == (f"{first[1]} {number}",) for number, line in numbered)
