"""Repairing bad rows from the last good backup, or else dropping them. A copy is kept first."""

import logging
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from kidsgames.store import backups, checking, damage, files, revisions
from kidsgames.store.checking import TableSchema
from kidsgames.store.damage import Damage, Extent
from kidsgames.store.errors import Damaged, noticing_damage

_MOST_TO_LOOK_UP = 20  # Each look-up reads its whole table.
_ROUNDS = 4  # Dropping a row may make another bad, since a game needs all its moves.

log = logging.getLogger(__name__)


def mend(db: Connection, folder: Path, now: datetime) -> bool:
    """Returns whether any row was bad. Raises Damaged if dropping rows is not enough."""
    if not (bad := checking.bad_rows(db)):
        return False
    aside = backups.name_for_damaged(folder, now)
    aside.touch(files.PRIVATE)
    with closing(sqlite3.connect(aside)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    good = backups.keep_last_good(folder)
    with db, noticing_damage():
        db.execute("BEGIN IMMEDIATE")
        mended = _take_from(good, db, bad) if good else 0
        lost = _drop(db)
        found = Damage(
            aside.name,
            good.name if good else None,
            Extent.ROWS,
            mended,
            lost.total(),
            lost["children"],
        )
        damage.remember(db, found)
        revisions.advance(db)
    log.warning("Damaged rows: %d mended from a backup, %d lost.", mended, found.lost)
    return True


def _take_from(backup: Path, db: Connection, bad: dict[str, set[str]]) -> int:
    rows = [(TableSchema(db, name), key) for name, keys in bad.items() for key in sorted(keys)]
    with checking.sound(backup) as good, checking.text_or_bytes(db):
        return sum(_take_one_value(good, db, *row) for row in rows[:_MOST_TO_LOOK_UP])


def _take_one_value(good: Connection, db: Connection, table: TableSchema, key: str) -> bool:
    """Copy only the bad value, since the rest of the row may be newer than the backup's."""
    query, update = f"SELECT * FROM {table.name} WHERE {table.key} = ?", f"UPDATE {table.name}"
    then, now = (each.execute(query, (key,)).fetchone() for each in (good, db))
    if then is None or not table.primary:  # Without a key, the rows can't be matched.
        return False
    for column in (field["name"] for field in table.fields):
        if then[column] != now[column]:
            with ExitStack() as undo, suppress(sqlite3.IntegrityError):
                db.execute("SAVEPOINT one_value")
                undo.callback(db.execute, "ROLLBACK TO one_value")
                db.execute(
                    f'{update} SET "{column}" = ? WHERE {table.key} = ?', (then[column], key)
                )
                if key not in table.bad_rows():
                    undo.pop_all()
                    return True
    return False


def _drop(db: Connection) -> Counter[str]:
    lost: Counter[str] = Counter()
    for _ in range(_ROUNDS):
        if not (bad := checking.bad_rows(db)):
            return lost
        for name, keys in bad.items():
            db.create_function("is_bad", 1, keys.__contains__)
            lost[name] += db.execute(
                f"DELETE FROM {name} WHERE is_bad({TableSchema(db, name).key})"
            ).rowcount
        # The kiosk's row must exist, so a dropped one is replaced by a new database's.
        db.execute(
            "INSERT OR IGNORE INTO kiosk (id, local_name)"
            " VALUES (1, 'kidsgames-' || lower(hex(randomblob(2))) || '.local')"
        )
    raise Damaged("the database is damaged")
