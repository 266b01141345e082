"""Revision numbers, so that an older copy of the data is never taken for the newest.

The database counts its transactions. A small marker file beside it repeats the count, and so shows
what is missing when the database has been damaged or has lost its `-wal` file.
"""

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from kidsgames.store import files
from kidsgames.store.errors import Damaged, noticing_damage

MARKER = "last-saved"

_MARKER_BYTES = 80
_CURRENT = """
    SELECT number, time,
        (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'children'),
        (SELECT coalesce(max(rowid), 0) FROM questions)
    FROM revision
"""


class Revision(NamedTuple):
    number: int = 0
    time: int = 0
    children: int = 0
    """This is the highest child id, and `answers` the highest answer id.

    Counting rows would slow every move.
    """
    answers: int = 0


def current(db: Connection) -> Revision:
    row = db.execute(_CURRENT).fetchone() or ()
    return Revision(*(value if isinstance(value, int) else 0 for value in row))


def advance(db: Connection, past: int = 0) -> None:
    """Count a new revision. Call this in each transaction that changes anything."""
    db.execute(
        "INSERT INTO revision VALUES (1, :past + 1, :now)"
        " ON CONFLICT (id) DO UPDATE SET number = max(number, :past) + 1, time = :now",
        {"past": past, "now": int(time.time())},
    )


def number_in(file: Path) -> int:
    """A file's revision, or 0 if it is unreadable or its format has no revisions."""
    with suppress(sqlite3.Error, Damaged), noticing_damage(), files.reading(file) as db:
        return current(db).number
    return 0


def write_marker(folder: Path, committed: Revision) -> None:
    """The marker is not flushed, and may fail, since one that lags behind loses no data."""
    text = " ".join(map(str, committed)).ljust(_MARKER_BYTES)
    with suppress(OSError):
        # Overwriting in place leaves no moment at which the file is empty.
        descriptor = os.open(folder / MARKER, os.O_WRONLY | os.O_CREAT, files.PRIVATE)
        try:
            os.write(descriptor, text.encode())
        finally:
            os.close(descriptor)


def read_marker(folder: Path) -> Revision | None:
    with suppress(OSError, ValueError):
        number, saved, children, answers = map(int, (folder / MARKER).read_bytes().split())
        if all(0 <= value < 2**35 for value in (number, saved, children, answers)):
            return Revision(number, saved, children, answers)
    return None
