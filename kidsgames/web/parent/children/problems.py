"""What the class-list reader says, in the page's language."""

from kidsgames.i18n import Line, line
from kidsgames.store.rosters import Cause, Problem
from kidsgames.web.parent.widgets import say

_LONGEST_QUOTE = 60


def quoted(value: str) -> str:
    return value if len(value) <= _LONGEST_QUOTE else f"{value[:_LONGEST_QUOTE]}…"


def in_words(problem: Problem) -> Line:
    value = quoted(problem.value)
    if problem.cause is Cause.DATE_ORDER_USED:
        value = say(line("import-answer", answer=value))
    return line("import-problem", cause=problem.cause, value=value)


def with_its_line(problem: Problem) -> Line:
    if problem.line is None:
        return in_words(problem)
    return line("import-at-line", line=str(problem.line), problem=say(in_words(problem)))
