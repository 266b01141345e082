"""Erasing children from one database. purging.py then takes them out of every copy of it."""

import sqlite3
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from kidsgames.store import children, files, games
from kidsgames.store.errors import Damaged, noticing_damage

LEAVER_DAYS = 30
"""For how long backups keep a new year's leavers."""
UID = "coalesce(uid, '/' || id)"
"""A child's uid in SQL. A row that another program has added has none of its own."""

_KIOSK_SINCE_FORMAT = 3
# These tables are not rewritten, which is safe because they hold no typed text.
_TOO_LARGE_TO_REWRITE = {"questions", "players"}


class Entry(NamedTuple):
    """A child in a database of any format."""

    id: int
    uid: str
    name: str
    born: str | None
    group: str | None


def erase(
    db: Connection, child: int, other_uids: Iterable[str] = (), left_on: date | None = None
) -> None:
    """Erase a child. A leaver, who has a `left_on`, stays in backups for a while."""
    day = left_on and left_on.isoformat()
    db.execute(
        f"INSERT OR REPLACE INTO erased (uid, left_on) SELECT {UID}, ? FROM children WHERE id = ?",
        (day, child),
    )
    rows = [(uid, day) for uid in other_uids]
    db.executemany("INSERT OR IGNORE INTO erased (uid, left_on) VALUES (?, ?)", rows)
    leave_games(db, child)
    db.execute("DELETE FROM children WHERE id = ?", (child,))


def leave_games(db: Connection, child: int) -> None:
    """The slow part of erasing: a guest takes each seat that the child ever had."""
    seats = db.execute("SELECT game_id, seat FROM players WHERE child_id = ?", (child,))
    for game, seat in seats.fetchall():
        games.give_to_a_guest(db, game, seat)
    db.execute("DELETE FROM questions WHERE child_id = ?", (child,))
    db.execute("DELETE FROM players WHERE child_id = ?", (child,))


def entries(db: Connection) -> list[Entry]:
    if (version := files.version_of(db)) < children.SINCE_FORMAT:
        return []
    if db.execute("SELECT 1 FROM pragma_table_info('children') WHERE name = 'uid'").fetchone():
        uid = UID
    elif version >= _KIOSK_SINCE_FORMAT:
        # The migration that adds uids gives each child this same value.
        uid = "(SELECT local_name FROM kiosk) || '/' || id"
    else:
        uid = "'/' || id"
    rows = db.execute(f"SELECT id, {uid}, name, born, group_name FROM children ORDER BY id")
    return [Entry(*row) for row in rows]


def entries_in(file: Path) -> list[Entry]:
    """The children in a database file, or none if it can't be read."""
    with suppress(sqlite3.Error, Damaged), noticing_damage(), files.reading(file) as db:
        return entries(db)
    return []


def to_purge(db: Connection, today: date) -> set[str]:
    """The uids that copies may still hold, and should not."""
    query = "SELECT uid FROM erased WHERE NOT purged AND (left_on IS NULL OR left_on < ?)"
    cutoff = today - timedelta(LEAVER_DAYS)
    return {uid for (uid,) in db.execute(query, (cutoff.isoformat(),))}


def mark_purged(db: Connection, uids: Collection[str]) -> None:
    db.executemany("UPDATE erased SET purged = 1 WHERE uid = ?", [(uid,) for uid in uids])


def rewrite_tables(db: Connection) -> None:
    """Write children's tables afresh, in a transaction of its own.

    SQLite zeroes a row that it deletes, but not the older copies that it left behind in moving it.
    """
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        with db:
            for table in {"children", *files.tables_of_children()} - _TOO_LARGE_TO_REWRITE:
                files.copy_table(table, db, db)
    finally:
        db.execute("PRAGMA foreign_keys = ON")
