"""Answers to the reader's questions."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from .fields import Field
from .limits import MAX_COLUMNS
from .problems import Cause, Choice, Option, RosterError


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"
    ERA_FIRST = "era-first"  # the year of a Japanese era that isn't named


class OneLine(StrEnum):
    """Whether one line, or several rows that agree, stand for one child or for several."""

    SEVERAL_CHILDREN = "several-children"
    ONE_CHILD = "one-child"


class LineKind(StrEnum):
    CHILD = "child"
    GROUP = "group"  # the heading of the children below it
    IGNORE = "ignore"


@dataclass(frozen=True)
class Options:
    date_order: DateOrder | None = None
    encoding: str | None = None
    sheet: str | None = None
    columns: tuple[tuple[int, Field], ...] = ()  # counted from 1; these overrule the headers
    one_line: OneLine | None = None
    leave_out: tuple[tuple[int, str], ...] = ()  # rows that have this text in this column
    repeats: OneLine | None = None
    lines: tuple[tuple[int, LineKind], ...] = ()

    def answer(self, option: Option, value: str) -> Self:
        """These options and one more, as typed after a flag or taken from a Choice."""
        name = {"column": "columns", "line": "lines"}.get(option, option.replace("-", "_"))
        kind: Any = _KINDS.get(name, str)
        try:
            if not isinstance(earlier := getattr(self, name), tuple):
                return replace(self, **{name: kind(value)})
            number, text = value.split("=", 1)
            if int(number) < 1 or (option != Option.LINE and int(number) > MAX_COLUMNS):
                raise ValueError(number)
            answers: Any = (*earlier, (int(number), kind(text)))
            return replace(self, **{name: answers})
        except ValueError:
            raise RosterError(Cause.BAD_ANSWER, value=value) from None


_KINDS: dict[str, type] = {"date_order": DateOrder, "columns": Field, "lines": LineKind}
_KINDS |= {"one_line": OneLine, "repeats": OneLine}
ONE_OR_SEVERAL = tuple(Choice(answer.value) for answer in OneLine)
NO_OPTIONS = Options()
