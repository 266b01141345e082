"""A damaged database is kept aside, and the new one remembers which backup to offer."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from pydantic import TypeAdapter

from kidsgames.store import backups
from kidsgames.store.files import DATABASE, journals


@dataclass(frozen=True)
class Damage:
    """Both are names of files in backups/."""

    kept_as: str
    last_good: str | None


_DAMAGE = TypeAdapter(Damage)


def set_aside(folder: Path, now: datetime) -> Damage:
    file, aside = folder / DATABASE, backups.free_name(folder, "damaged", now)
    for old, new in zip((*journals(file), file), (*journals(aside), aside), strict=True):
        if old.exists():
            old.rename(new)
    good = backups.last_good(folder)
    if good is None:
        return Damage(aside.name, None)
    # Under its own name it would be pushed out by the new database's daily backups.
    label = backups.label(good.number, backups.Reason.LAST_GOOD)
    safe = good.file.rename(backups.free_name(folder, label, good.made))
    return Damage(aside.name, safe.name)


def remember(db: Connection, damage: Damage) -> None:
    value = _DAMAGE.dump_json(damage).decode()
    db.execute("INSERT OR REPLACE INTO settings VALUES ('damage', ?)", (value,))


def load(db: Connection) -> Damage | None:
    row = db.execute("SELECT value FROM settings WHERE name = 'damage'").fetchone()
    return _DAMAGE.validate_json(row["value"]) if row else None


def forget(db: Connection) -> None:
    db.execute("DELETE FROM settings WHERE name = 'damage'")
