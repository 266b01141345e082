"""The ways in which reading or saving can fail."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# SQLite calls it an I/O error when its index can't grow, or when a quota stops a write.
_NO_ROOM_FOR_SQLITE = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMSIZE,
    sqlite3.SQLITE_IOERR_WRITE,
)
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class StoreError(Exception):
    """Something could not be read or saved. The message is fit to show to a grown-up."""


class Damaged(StoreError):
    pass


class BadRows(Damaged):
    """The file is sound, but some of its rows are not."""


class OutOfDate(Damaged):
    """The file is sound, but a backup holds a newer state."""


class Newer(StoreError):
    pass


class DiskFull(StoreError):
    pass


@contextmanager
def explained(attempt: str) -> Iterator[None]:
    """Any failure of the disk or of SQLite becomes a StoreError that says what was attempted."""
    try:
        yield
    except StoreError as error:
        raise type(error)(f"{attempt}: {error}") from error
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "errno", None) in _NO_ROOM or _code(error) in _NO_ROOM_FOR_SQLITE:
            raise DiskFull(f"{attempt}: the disk is full, or cannot be written to") from error
        if type(error) is sqlite3.OperationalError and not hasattr(error, "sqlite_errorcode"):
            raise BadRows(f"{attempt}: some text is damaged") from error  # The text is not UTF-8.
        raise StoreError(f"{attempt}: {getattr(error, 'strerror', None) or error}") from error


@contextmanager
def noticing_damage() -> Iterator[None]:
    """Turn failures into Damaged, in work that can't fail on a sound file. A lock is no damage."""
    try:
        yield
    except (UnicodeDecodeError, MemoryError) as error:
        # SQLite has quoted damaged bytes in its message, or has trusted a damaged size.
        raise Damaged("the database is damaged") from error
    except sqlite3.DatabaseError as error:
        if _code(error) & 0xFF not in _SIGNS_OF_DAMAGE:
            raise
        raise Damaged("the database is damaged") from error


def cannot_make_index(error: sqlite3.Error) -> bool:
    """Whether SQLite could not make its `-shm` file, because the disk is full or read-only."""
    is_refused = _code(error) & 0xFF in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
    return is_refused or _code(error) in _NO_ROOM_FOR_SQLITE


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR))
