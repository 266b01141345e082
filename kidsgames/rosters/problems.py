"""Everything the reader can say: refusals, questions, bad cells and notes."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from .fields import Field

_SAVE_AS = "Save the list as .xlsx or CSV, or paste it."
_BOUNDS = "the limit is 5 seconds and 300 MB of memory"
_COPY = "Copy the children's rows to a new file, or paste them."
_ONE_EACH = "Put each child on a line of their own."
_SLIPPED = "the cells may have slipped. Put quotation marks around any cell that holds a comma."
_EXCEL = "Excel turns 1-2 into one. Type it again; in Excel, put an apostrophe first."
_BOTH = "To bring in both, answer that a line holds several children."
_LONGEST_QUOTE = 60


class Cause(StrEnum):
    """Pages translate by these values, so they never change."""

    english: str

    def __new__(cls, value: str, english: str = "") -> Self:
        cause = str.__new__(cls, value)
        cause._value_, cause.english = value, english
        return cause

    # The whole file is refused.
    TOO_BIG = "too-big", "The list is too big: the limit is 5 MB, or 10 MB for a workbook."
    TOO_BIG_UNPACKED = "too-big-unpacked", f"The file is too big to read: {_BOUNDS}. {_COPY}"
    TOO_MANY_CHILDREN = "too-many-children", "The list is too long: the limit is 2,000 children."
    TOO_MANY_COLUMNS = "too-many-columns", f"There are over 256 columns. {_ONE_EACH}"
    NO_CHILDREN = "no-children", "The list is empty: no children were found in it."
    OLD_EXCEL = "old-excel", f"This is a Word file, or a damaged old Excel (.xls) one. {_SAVE_AS}"
    PASSWORD = "password", "This workbook has a password. Save a copy without one, or paste it."
    OTHER_FORMAT = "other-format", f"{{}} files can't be read. {_SAVE_AS}"
    BINARY = "binary", f"This is a binary file, not a class list. {_SAVE_AS}"
    DAMAGED = "damaged", "This workbook is damaged. Open it and save it again, or paste the list."
    BAD_ENCODING = "bad-encoding", "The text's encoding is damaged or unknown. Save it as UTF-8."
    BAD_QUOTES = "bad-quotes", 'A quotation mark is never closed in "{}".'
    BAD_ANSWER = "bad-answer", '"{}" is not one of the possible answers.'
    READER_FAILED = "reader-failed", f"The reader stopped unexpectedly ({{}}). Try again. {_COPY}"
    # Questions.
    WHICH_LINE = "which-line", '"{}" is unlike the other rows. Is it a child, a group or neither?'
    SIDE_BY_SIDE = "side-by-side", f'Two lists seem to stand side by side in "{{}}". {_BOTH}'
    WHICH_DATE_ORDER = "which-date-order", 'Does the day or the month come first in "{}"?'
    WHICH_ERA = "which-era", 'Does the date "{}" start with the year of a Japanese era?'
    WHICH_ENCODING = (
        "which-encoding",
        "Which spelling is right? If none is, save the file as UTF-8.",
    )
    WHICH_SHEET = "which-sheet", "Which sheet holds the class list?"
    WHICH_NAME_COLUMN = "which-name-column", "Which column holds the children's names?"
    WHICH_FIELD = "which-field", 'What is "{}", in a column that has no header?'
    HOW_MANY_CHILDREN = "how-many-children", 'Is "{}" one child or several?'
    WHICH_REPEATS = "which-repeats", '"{}" has several rows. Are such rows one child or several?'
    # One row needs correcting.
    NO_NAME = "no-name", "The child's name is missing."
    TOO_LONG = "too-long", '"{}" is longer than 100 characters.'
    BAD_DATE = "bad-date", '"{}" is not a date of birth. Write it like 2022-04-25 or 2022-04.'
    FUTURE_DATE = "future-date", 'The date of birth "{}" is in the future.'
    TOO_OLD = "too-old", 'The date of birth "{}" gives an age over 18.'
    BAD_AGE = "bad-age", '"{}" is not an age. Write a number from 0 to 18.'
    EXTRA_CELL = "extra-cell", f'"{{}}" is past the last header, so {_SLIPPED}'
    BECAME_A_DATE = "became-a-date", f'A class or age cell holds a date, "{{}}". {_EXCEL}'
    # Notes, which stop nothing.
    OTHER_LANGUAGE = "other-language", '"{}" is not simply English or Japanese: no language is set.'
    SAME_NAME = "same-name", 'Another child is also called "{}". Both are kept.'
    YEAR_ONLY = "year-only", '"{}" has no month, so the age may be a year out.'
    LINE_SKIPPED = "line-skipped", '"{}" was not read as a child.'
    GROUP_HEADING = "group-heading", '"{}" was read as the group of the children below it.'
    HIDDEN_ROWS = "hidden-rows", "Rows that are hidden or filtered out were left out: {}."
    NOT_A_CHILD = "not-a-child", 'This row says "{}", so it was not read as a child.'
    REPEAT_SKIPPED = "repeat-skipped", '"{}" has a row already, and was read as one child.'
    COLUMN_SKIPPED = "column-skipped", 'The column "{}" was left out.'
    SHEET_SKIPPED = "sheet-skipped", 'The sheet "{}" was left out.'
    NAME_COLUMN_USED = "name-column-used", 'No column is headed "name", so "{}" was used.'
    ENCODING_USED = "encoding-used", "The file is not Unicode, and was read as {}."
    DATE_ORDER_USED = "date-order-used", "Dates were read {}, the only order that fits them all."


def quoted(value: str) -> str:
    return value if len(value) <= _LONGEST_QUOTE else f"{value[:_LONGEST_QUOTE]}…"


@dataclass(frozen=True)
class Problem:
    cause: Cause
    line: int | None = None  # from 1, as an editor or Excel counts
    value: str = ""
    field: Field | None = None  # the cell to correct, in a row's problem

    def __str__(self) -> str:
        sentence = self.cause.english.format(quoted(self.value))
        return f"Line {self.line}: {sentence}" if self.line else sentence


class RosterError(Exception):
    """The list can't be imported as it is."""

    def __init__(self, cause: Cause, line: int | None = None, value: str = "") -> None:
        super().__init__(cause, line, value)
        self.problem = Problem(cause, line, value)

    def __str__(self) -> str:
        return str(self.problem)


@dataclass(frozen=True)
class Choice:
    value: str  # The value to pass to Options.answer.
    example: str = ""  # An example of what this choice would give.


class Option(StrEnum):
    """The kinds of answer, spelled as a command's flags would be."""

    DATE_ORDER = "date-order"
    ENCODING = "encoding"
    SHEET = "sheet"
    COLUMN = "column"
    ONE_LINE = "one-line"
    LEAVE_OUT = "leave-out"
    REPEATS = "repeats"
    LINE = "line"


# Any other question, "which-sheet" say, is settled by the option that it is named after.
_SETTLED_BY = {
    Cause.WHICH_ERA: Option.DATE_ORDER,
    **dict.fromkeys((Cause.WHICH_NAME_COLUMN, Cause.WHICH_FIELD), Option.COLUMN),
    **dict.fromkeys((Cause.HOW_MANY_CHILDREN, Cause.SIDE_BY_SIDE), Option.ONE_LINE),
}


class AmbiguousError(RosterError):
    """The list can be read in several ways. Read it again with one of `choices` as `option`."""

    def __init__(
        self, cause: Cause, line: int | None = None, value: str = "", choices: Iterable[Choice] = ()
    ) -> None:
        super().__init__(cause, line, value)
        self.option = _SETTLED_BY.get(cause) or Option(cause.removeprefix("which-"))
        self.choices = tuple(choices)

    def __str__(self) -> str:
        shown = (f"{c.value} ({c.example})" if c.example else c.value for c in self.choices)
        return f"{self.problem} Choose {' or '.join(shown)}."
