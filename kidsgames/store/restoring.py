"""Putting a backup in the database's place."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from kidsgames.store import access, backups, checking, damage, erasing, files, revisions
from kidsgames.store.database import Database
from kidsgames.store.erasing import Entry
from kidsgames.store.errors import Damaged, explained, noticing_damage
from kidsgames.store.files import DATABASE

_NOT_OURS = "it is damaged, or not a kidsgames backup"


@dataclass(frozen=True)
class Checked:
    """A sound copy of a backup, in this version's format."""

    file: Path
    children: int
    games: int
    entries: list[Entry]


def check(backup: Path, scratch: Path) -> Checked:
    """Works on a copy in the folder `scratch`. Raises Damaged, Newer or another StoreError."""
    copy = scratch / DATABASE
    with explained(f"cannot restore {backup}"):
        files.copy(backup, copy)
        try:
            if files.check(copy) == 0:
                raise Damaged
            with closing(sqlite3.connect(copy)) as db, noticing_damage():
                db.row_factory = sqlite3.Row
                files.migrate(db)
                checking.must_be_sound(db)
                entries = erasing.entries(db)
                (games,) = db.execute("SELECT count(*) FROM games").fetchone()
                return Checked(copy, len(entries), games, entries)
        except (Damaged, sqlite3.IntegrityError) as error:
            raise Damaged(_NOT_OURS) from error


def erased_since(db: Connection, backup: Checked) -> list[Entry]:
    """The children in the backup who have been erased from this database."""
    erased = {uid for (uid,) in db.execute("SELECT uid FROM erased")}
    return [child for child in backup.entries if child.uid in erased]


async def restore(
    database: Database, backup: Checked, now: datetime, *, with_erased: bool = False
) -> Path:
    """Replace the data with a backup's. Returns a backup of the data that was replaced."""
    kept = await database.back_up(backups.keep, backups.Reason.RESTORE, now)
    await database.run(_replace, backup, with_erased)
    await database.empty_journal()  # The whole backup has passed through the journal.
    return kept


def _replace(db: Connection, backup: Checked, with_erased: bool) -> None:
    with closing(sqlite3.connect(backup.file)) as copy:
        copy.row_factory = sqlite3.Row
        copy.execute("PRAGMA foreign_keys = ON")
        left_out = [] if with_erased else erased_since(db, backup)
        with copy:
            damage.forget(copy)
            access.carry_over(db, copy)
            for child in left_out:
                erasing.erase(copy, child.id)
            _merge_erasures(db, copy)
            revisions.advance(copy, past=revisions.current(db).number)
        if left_out:
            copy.execute("VACUUM")
        copy.backup(db)  # SQLite copies the backup in one transaction.
    revisions.advance(db)  # Database.run writes the marker only after a change that SQL has made.


def _merge_erasures(db: Connection, copy: Connection) -> None:
    """Keep both sides' erasures, but none of a child who is present on either side."""
    rows = map(tuple, db.execute("SELECT uid, left_on, purged FROM erased"))
    copy.executemany("INSERT OR REPLACE INTO erased VALUES (?, ?, ?)", rows)
    present = [(child.uid,) for side in (db, copy) for child in erasing.entries(side)]
    copy.executemany("DELETE FROM erased WHERE uid = ?", present)
