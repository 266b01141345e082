"""Class lists: read the file a teacher already has, and write ones that Excel opens safely.

Everything here is pure. docs/class-lists.md is the manual.
"""

from .fields import Field
from .limits import MAX_BYTES, MAX_CHILDREN
from .options import DateOrder, OneLine, Options
from .problems import AmbiguousError, Cause, Choice, Option, Problem, RosterError
from .reader import read_file, read_text
from .roster import Entry, Roster, Row, correct, in_group
from .writer import export, spreadsheet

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
