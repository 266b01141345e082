"""Notices of what was found wrong with the data, kept until a grown-up has seen them."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from sqlite3 import Connection

from pydantic import TypeAdapter

IS_A_NOTICE = "name GLOB 'damage*'"
"""The SQL condition that picks notices out of the settings table."""


class Extent(StrEnum):
    WHOLE = "whole"
    """The file was missing or unreadable."""
    LATEST = "latest"
    """The file was sound but out of date, as when its `-wal` file was lost in a crash."""
    ROWS = "rows"
    NOTHING = "nothing"
    """The file was deleted while the server ran, and was written again."""


@dataclass(frozen=True)
class Damage:
    kept_as: str | None
    """The name in backups/ of the file that was found."""
    last_good: str | None
    """The name of a backup that may hold what was lost, and is offered to the grown-up."""
    extent: Extent = Extent.WHOLE
    mended: int = 0
    lost: int = 0
    """The number of rows that were dropped."""
    lost_children: int = 0
    lost_answers: int = 0
    back_to: datetime | None = None
    """When the state that the data went back to was saved. None if it started empty."""
    lost_until: datetime | None = None
    """When the last lost change was saved, if that is known."""
    is_complete: bool = False
    """The state that the data went back to is the newest that is known."""


_DAMAGE = TypeAdapter(Damage)


def remember(db: Connection, damage: Damage) -> None:
    """A notice replaces only an earlier one of the same extent."""
    values = f"damage {damage.extent}", _DAMAGE.dump_json(damage).decode()
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", values)


def load(db: Connection) -> list[Damage]:
    rows = db.execute(f"SELECT value FROM settings WHERE {IS_A_NOTICE} ORDER BY rowid")
    return [parse(value) for (value,) in rows]


def parse(value: str) -> Damage:
    return _DAMAGE.validate_json(value)


def forget(db: Connection) -> None:
    db.execute(f"DELETE FROM settings WHERE {IS_A_NOTICE}")
