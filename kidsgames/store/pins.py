"""The PIN's hash, and the wait that wrong tries earn."""

import math
from datetime import datetime
from sqlite3 import Connection

FREE_TRIES = 3
FIRST_WAIT_SECONDS = 15
LONGEST_WAIT_SECONDS = 3600


def load(db: Connection) -> str | None:
    row = db.execute("SELECT hash FROM pin").fetchone()
    return row[0] if row else None


def save(db: Connection, hash: str) -> None:
    db.execute("INSERT OR REPLACE INTO pin VALUES (1, ?)", (hash,))


def reset(db: Connection) -> None:
    db.execute("DELETE FROM pin")
    db.execute("DELETE FROM wrong_tries")


def seconds_to_wait(db: Connection, own_machine: bool, now: datetime) -> int:
    query = "SELECT tries, last_at FROM wrong_tries WHERE own_machine = ?"
    tries, last_at = db.execute(query, (own_machine,)).fetchone() or (0, "")
    if tries <= FREE_TRIES:
        return 0
    wait = min(FIRST_WAIT_SECONDS << (tries - FREE_TRIES - 1), LONGEST_WAIT_SECONDS)
    # A clock that has been set back a year must not shut the door for a year.
    waited = abs(now - datetime.fromisoformat(last_at)).total_seconds()
    return max(0, math.ceil(wait - waited))


def count_try(db: Connection, own_machine: bool, now: datetime) -> None:
    db.execute(
        "INSERT INTO wrong_tries VALUES (?, 1, ?)"
        " ON CONFLICT (own_machine) DO UPDATE SET tries = tries + 1, last_at = excluded.last_at",
        (own_machine, now.isoformat()),
    )


def forgive(db: Connection, own_machine: bool) -> None:
    db.execute("DELETE FROM wrong_tries WHERE own_machine = ?", (own_machine,))
