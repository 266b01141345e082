"""Putting a backup in the database's place."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from kidsgames.store import (
    backups,
    children,
    damage,
    files,
    kiosk,
    lessons,
    pins,
    settings,
    tablets,
)
from kidsgames.store.database import Database
from kidsgames.store.files import DATABASE, Damaged, explained

_NOT_OURS = "it is damaged, or not a kidsgames backup"


@dataclass(frozen=True)
class Checked:
    """A sound copy of a backup, in this version's format."""

    file: Path
    children: int
    games: int


def check(backup: Path, scratch: Path) -> Checked:
    """Works on a copy in the folder `scratch`. Raises Damaged, Newer or another StoreError."""
    copy = scratch / DATABASE
    with explained(f"cannot restore {backup}"):
        shutil.copyfile(backup, copy)
        if (journal := files.journals(backup)[0]).exists():
            shutil.copyfile(journal, files.journals(copy)[0])
        try:
            if files.check(copy) <= 0:
                raise Damaged
            with closing(sqlite3.connect(copy)) as db:
                return Checked(copy, *_contents(db))
        except (Damaged, sqlite3.Error, ValueError) as error:
            raise Damaged(_NOT_OURS) from error


async def restore(database: Database, backup: Checked, now: datetime) -> Path:
    """Returns where what it replaced is kept."""
    kept = await asyncio.to_thread(backups.keep, database.folder, backups.Reason.RESTORE, now)
    await database.run(_replace, backup.file)
    return kept


def _contents(db: sqlite3.Connection) -> tuple[int, int]:
    files.migrate(db)
    with closing(sqlite3.connect(":memory:")) as fresh:
        files.migrate(fresh)
        if _shape(db) != _shape(fresh) or db.execute("PRAGMA foreign_key_check").fetchone():
            raise Damaged
    db.row_factory = sqlite3.Row
    for load in (settings.load, kiosk.load, lessons.load):
        load(db)
    return len(children.everyone(db)), db.execute("SELECT count(*) FROM games").fetchone()[0]


def _shape(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    query = (
        "SELECT part.type, part.name, field.name FROM sqlite_master AS part"
        " LEFT JOIN pragma_table_info(part.name) AS field WHERE part.name NOT GLOB 'sqlite_*'"
    )
    return set(db.execute(query))


def _replace(db: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as backup:
        backup.execute("PRAGMA foreign_keys = ON")
        with backup:
            damage.forget(backup)
            _keep_the_door(db, backup)
        backup.backup(db)  # one transaction


def _keep_the_door(db: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    """An old backup brings back no forgotten PIN, no device shut out and no open network."""
    if hash := pins.load(db):
        pins.reset(backup)
        pins.save(backup, hash)
        tablets.replace_all(backup, tablets.allowed(db))
        kiosk.save(backup, kiosk.load(db))
