"""Erasing children: from the list, from saved games, and from the file's free space."""

from sqlite3 import Connection

from kidsgames.store import games


def erase(db: Connection, child: int) -> None:
    """Follow it with `scrub`, in a transaction of its own."""
    seats = db.execute("SELECT game_id, seat FROM players WHERE child_id = ?", (child,))
    for game, seat in seats.fetchall():
        games.give_to_a_guest(db, game, seat)
    db.execute("DELETE FROM children WHERE id = ?", (child,))


def scrub(db: Connection) -> None:
    """SQLite overwrites what is deleted, but its journal holds old pages until emptied."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
