"""A database file: reading it, checking it, and bringing it up to this version's format."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

DATABASE = "kidsgames.sqlite3"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class StoreError(Exception):
    """Something could not be read or saved. The message is fit to show to a grown-up."""


class Damaged(StoreError):
    pass


class Newer(StoreError):
    pass


@contextmanager
def explained(attempt: str) -> Iterator[None]:
    """Any failure of the disk or of SQLite becomes a StoreError that says what was attempted."""
    try:
        yield
    except StoreError as error:
        raise type(error)(f"{attempt}: {error}") from error
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{attempt}: {getattr(error, 'strerror', None) or error}") from error


def reading(file: Path) -> closing[sqlite3.Connection]:
    """A connection that can change nothing, and that holds up no writer."""
    db = sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)
    db.row_factory = sqlite3.Row
    return closing(db)


def check(file: Path) -> int:
    """The file's format. Raises Damaged or Newer, and leaves the file as it is."""
    try:
        with reading(file) as db:
            version = version_of(db)
            if version > len(MIGRATIONS):
                raise Newer("the database was made by a newer kidsgames")
            sound = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
    except (UnicodeDecodeError, MemoryError):  # SQLite quoted the damage, or believed its sizes
        sound = False
    except sqlite3.DatabaseError as error:
        # A file that is only locked or unreadable may be perfectly sound.
        if error.sqlite_errorcode & 0xFF not in _SIGNS_OF_DAMAGE:
            raise
        sound = False
    if not sound:
        raise Damaged("the database is damaged")
    return version


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def journals(file: Path) -> tuple[Path, Path]:
    """What SQLite keeps beside a database. The first may hold its latest changes."""
    return Path(f"{file}-wal"), Path(f"{file}-shm")


def migrate(db: sqlite3.Connection) -> None:
    version = version_of(db)
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        script = migration.read_text(encoding="utf-8")
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
