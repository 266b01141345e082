"""The devices that may see children's names, besides the server's own machine."""

from dataclasses import dataclass
from datetime import UTC, datetime
from sqlite3 import Connection


@dataclass(frozen=True)
class Tablet:
    id: str
    name: str
    allowed_at: datetime


def is_allowed(db: Connection, tablet: str) -> bool:
    return db.execute("SELECT 1 FROM tablets WHERE id = ?", (tablet,)).fetchone() is not None


def allowed(db: Connection) -> list[Tablet]:
    rows = db.execute("SELECT id, name, allowed_at FROM tablets ORDER BY rowid")
    return [Tablet(id, name, datetime.fromisoformat(at).astimezone()) for id, name, at in rows]


def allow(db: Connection, tablet: str, name: str, now: datetime) -> None:
    db.execute(
        "INSERT INTO tablets (id, name, allowed_at) VALUES (?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET name = excluded.name",
        (tablet, name, now.astimezone(UTC).isoformat(timespec="seconds")),
    )


def revoke(db: Connection, tablet: str) -> None:
    db.execute("DELETE FROM tablets WHERE id = ?", (tablet,))
