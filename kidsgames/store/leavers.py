"""Bringing a new year's leavers back, from the backup that was made before it."""

import sqlite3
from collections.abc import Collection, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection, Row

from kidsgames.model import NEW
from kidsgames.store import backups, checking, children, erasing, files
from kidsgames.store.errors import explained


@dataclass(frozen=True)
class Leaver:
    uid: str
    name: str
    group: str | None
    last_day: date
    """The last day on which they can be brought back."""
    backup: Path


def listed(db: Connection, folder: Path, today: date) -> list[Leaver]:
    """Those who can still be brought back, each from the last backup before a new year."""
    query = "SELECT uid, left_on FROM erased WHERE NOT purged AND left_on IS NOT NULL"
    last_days = {
        uid: date.fromisoformat(day) + timedelta(erasing.LEAVER_DAYS)
        for uid, day in db.execute(query)
    }
    found = []
    for backup in backups.listed(folder):
        if last_days and backup.reason is backups.Reason.NEW_YEAR:
            for child in erasing.entries_in(backup.file):
                if (last_day := last_days.pop(child.uid, None)) and today <= last_day:
                    found.append(Leaver(child.uid, child.name, child.group, last_day, backup.file))
    return found


def purge_now(db: Connection, uids: Collection[str]) -> None:
    """Make these leavers due for the next purge."""
    db.executemany("UPDATE erased SET left_on = NULL WHERE uid = ?", [(uid,) for uid in uids])


@dataclass(frozen=True)
class Records:
    """Everything that a backup holds about one leaver."""

    child: Row
    tables: dict[str, list[Row]]
    seats: list[Row]
    """Each of their seats as JSON, with its game and its number."""
    farm: list[Row]


def read_records(backup: Path, uids: Set[str]) -> dict[str, Records]:
    ids = {each.uid: each.id for each in erasing.entries_in(backup) if each.uid in uids}
    with explained(f"cannot read {backup}"), checking.sound(backup) as db:
        return {uid: _records(db, id) for uid, id in ids.items()}


def bring_back(db: Connection, uid: str, records: Records) -> int | None:
    """Put a leaver back in their group, and return their id. Nothing saved since is undone."""
    if not db.execute("DELETE FROM erased WHERE uid = ?", (uid,)).rowcount:
        return None
    child = children.from_row(records.child)
    if not db.execute("SELECT 1 FROM children WHERE group_name = ?", (child.group,)).fetchone():
        db.executemany("INSERT OR IGNORE INTO growth VALUES (?, ?)", map(tuple, records.farm))
    id = children.enrol(db, replace(child, id=NEW)).id
    db.execute("UPDATE children SET uid = ? WHERE id = ?", (uid, id))
    for table, rows in records.tables.items():
        for row in rows:
            values = dict(row) | ({"child_id": id} if table != "counts" else {})
            values.pop("id", None)  # Another row may have taken it since.
            insert = f"INSERT INTO {table} ({', '.join(values)}) VALUES (:{', :'.join(values)})"
            # The row's game may have been lost in a restore.
            with suppress(sqlite3.IntegrityError):
                db.execute(insert, values)
    db.executemany(
        "UPDATE games SET seats = json_set(seats, '$[' || ?2 || ']', json(?3)) WHERE id = ?1",
        map(tuple, records.seats),
    )
    return id


def _records(db: Connection, id: int) -> Records:
    def rows(query: str) -> list[Row]:
        return db.execute(query, (id,)).fetchall()

    tables = {t: rows(f"SELECT * FROM {t} WHERE child_id = ?") for t in files.tables_of_children()}
    tables["counts"] = rows(
        "SELECT counts.* FROM players JOIN counts USING (game_id, seat)"
        " WHERE child_id = ? ORDER BY counts.rowid"
    )
    seats = rows(
        "SELECT game_id, seat, json_extract(seats, '$[' || seat || ']')"
        " FROM players JOIN games ON games.id = game_id WHERE child_id = ?"
    )
    farm = rows("SELECT growth.* FROM growth JOIN children ON farm = group_name WHERE id = ?")
    return Records(rows("SELECT * FROM children WHERE id = ?")[0], tables, seats, farm)
