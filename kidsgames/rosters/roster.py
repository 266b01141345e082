"""What reading a class list gives."""

from dataclasses import dataclass

from .lines import Column
from .problems import Problem, RosterError


@dataclass(frozen=True)
class Row:
    """One child. There is deliberately no place for a day of birth."""

    name: str
    call_me: str | None = None
    born: str | None = None  # "2022-04"
    age: int | None = None
    language: str | None = None
    group: str | None = None


@dataclass(frozen=True)
class Entry:
    """A row as a preview shows it. A bad cell is left empty, and its text is in `problems`."""

    line: int
    row: Row
    problems: tuple[Problem, ...] = ()
    notes: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Roster:
    entries: tuple[Entry, ...]
    file_notes: tuple[Problem, ...] = ()
    columns: tuple[Column, ...] = ()

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(problem for entry in self.entries for problem in entry.problems)

    @property
    def notes(self) -> tuple[Problem, ...]:
        return (*self.file_notes, *(note for entry in self.entries for note in entry.notes))

    def rows(self) -> tuple[Row, ...]:
        """Every child or none: raises the first problem while any is left."""
        if problems := self.problems:
            raise RosterError(problems[0].cause, problems[0].line, problems[0].value)
        return tuple(entry.row for entry in self.entries)
