"""The PIN, the paired devices and the network switch.

They belong to this computer, so a downloaded backup leaves them out.
"""

from hashlib import sha256
from sqlite3 import Connection

from kidsgames.store import files, pins

_SECRET_TABLES = ("pin", "wrong_tries", "tablets")
_HARMLESS_KIOSK_COLUMNS = "id, local_name, public, loudest"
_HASHED = "hashed:"


def strip(copy: Connection) -> None:
    """Make a copy fit to leave the data folder. A device's id is its key, so those are hashed."""
    for table in _SECRET_TABLES:
        copy.execute(f"DELETE FROM {table}")
    columns = _HARMLESS_KIOSK_COLUMNS
    copy.execute(f"INSERT OR REPLACE INTO kiosk ({columns}) SELECT {columns} FROM kiosk")
    copy.create_function("hashed", 1, _hashed)
    for table in _tables_with_device_ids():
        copy.execute(f"UPDATE OR REPLACE {table} SET tablet = hashed(tablet)")


def carry_over(db: Connection, backup: Connection) -> None:
    """Copy this computer's access into a backup, so that restoring it lets nobody back in."""
    is_paired = db.execute("SELECT 1 FROM tablets").fetchone()
    if pins.load(db) or (is_paired and not pins.load(backup)):
        for table in (*_SECRET_TABLES, "kiosk"):
            files.copy_table(table, db, backup)
    _give_devices_their_games(db, backup)


def summary(db: Connection) -> list[tuple[object, ...]]:
    """A value that changes whenever somebody is let in or shut out."""
    queries = ("SELECT * FROM pin", "SELECT id FROM tablets", "SELECT * FROM kiosk")
    return [tuple(row) for query in queries for row in db.execute(query)]


def is_hashed(id: str) -> bool:
    return id.startswith(_HASHED)


def _give_devices_their_games(db: Connection, backup: Connection) -> None:
    """Undo `strip` for each device that this computer knows, so that it can carry on."""
    tables = _tables_with_device_ids()
    known = " UNION ".join(["SELECT id FROM tablets", *(f"SELECT tablet FROM {t}" for t in tables)])
    ids = {_hashed(id): id for (id,) in db.execute(known)}
    backup.create_function("known", 1, ids.get)
    for table in tables:
        backup.execute(
            f"UPDATE OR REPLACE {table} SET tablet = known(tablet) WHERE known(tablet) != tablet"
        )


def _tables_with_device_ids() -> list[str]:
    return [table for table, column in files.text_columns() if column == "tablet"]


def _hashed(id: str | None) -> str | None:
    if id is None or is_hashed(id):
        return id
    return _HASHED + sha256(id.encode()).hexdigest()[:20]
