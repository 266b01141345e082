"""The paired devices: those that may see children's names, besides the server's own machine."""

from datetime import UTC, date, datetime
from itertools import count
from sqlite3 import Connection

from kidsgames.school.tablets import Tablet

_ALL = "SELECT id, name, allowed_at, number, seen_on FROM tablets"


def find(db: Connection, tablet: str) -> Tablet | None:
    row = db.execute(f"{_ALL} WHERE id = ?", (tablet,)).fetchone()
    return _tablet(*row) if row else None


def allowed(db: Connection) -> list[Tablet]:
    return [_tablet(*row) for row in db.execute(f"{_ALL} ORDER BY number")]


def allow(db: Connection, tablet: str, name: str, now: datetime) -> None:
    """Pair a tablet, with the first free picture name. One that is already paired keeps its own."""
    note_seen(db, tablet, now.date())
    for other in allowed(db):
        if other.has_lapsed(now.date()):
            revoke(db, other.id)
    taken = {other.number for other in allowed(db)}
    _add(db, Tablet(tablet, name, now, next(n for n in count() if n not in taken), now.date()))


def note_seen(db: Connection, tablet: str, today: date) -> None:
    db.execute("UPDATE tablets SET seen_on = ? WHERE id = ?", (today.isoformat(), tablet))


def revoke(db: Connection, tablet: str) -> None:
    db.execute("DELETE FROM tablets WHERE id = ?", (tablet,))


def _add(db: Connection, tablet: Tablet) -> None:
    at = tablet.allowed_at.astimezone(UTC).isoformat(timespec="seconds")
    db.execute(
        "INSERT OR IGNORE INTO tablets (id, name, allowed_at, number, seen_on)"
        " VALUES (?, ?, ?, ?, ?)",
        (tablet.id, tablet.name, at, tablet.number, tablet.seen_on.isoformat()),
    )


def _tablet(id: str, name: str, at: str, number: int, seen_on: str | None) -> Tablet:
    allowed_at = datetime.fromisoformat(at).astimezone()
    seen = date.fromisoformat(seen_on) if seen_on else allowed_at.date()
    return Tablet(id, name, allowed_at, number, seen)
