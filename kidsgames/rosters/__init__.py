"""Class lists: read the file a teacher already has, and write ones that Excel opens safely.

Everything here is pure. docs/class-lists.md is the manual.
"""

from typing import TYPE_CHECKING

from .fields import Field
from .limits import MAX_BYTES, MAX_CHILDREN
from .options import DateOrder, OneLine, Options
from .problems import AmbiguousError, Cause, Choice, Option, Problem, RosterError
from .roster import Entry, Roster, Row, correct, in_group
from .writer import export, spreadsheet

if TYPE_CHECKING:
    from .reader import read_file, read_text

__all__ = [
    "MAX_BYTES",
    "MAX_CHILDREN",
    "AmbiguousError",
    "Cause",
    "Choice",
    "DateOrder",
    "Entry",
    "Field",
    "OneLine",
    "Option",
    "Options",
    "Problem",
    "Roster",
    "RosterError",
    "Row",
    "correct",
    "export",
    "in_group",
    "read_file",
    "read_text",
    "spreadsheet",
]


def __getattr__(name: str) -> object:
    """The reader is imported on first use, since the static site goes without its packages."""
    if name not in ("read_file", "read_text"):
        raise AttributeError(name)
    from . import reader

    return getattr(reader, name)
