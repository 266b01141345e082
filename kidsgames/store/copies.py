"""Writing a checked copy of a database. These block, and read through their own connection."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from kidsgames.store import checking, disks, files
from kidsgames.store.errors import Damaged, cannot_make_index, noticing_damage
from kidsgames.store.files import DATABASE, MIGRATIONS

SCRATCH_PREFIX = ".kidsgames-"

_PUBLIC_SINCE_FORMAT = 3
_STEPS_TO_A_FLUSH = 200_000  # SQLite writes a few megabytes in so many steps.

Edit = Callable[[Connection], object]


def write(source: Path, target: Path, edit: Edit | None = None) -> None:
    """`target` ends up whole or untouched, and may be `source`. Raises Damaged or Newer.

    An edited copy is in this version's format, and holds no remnant of what `edit` deleted.
    """
    with scratch_in(target.parent) as scratch:
        copy = scratch / DATABASE
        copy.touch(files.PRIVATE)
        with copy.open("wb") as written:

            def flush_as_it_goes(db: Connection) -> None:
                # Otherwise each move's own flush would queue behind that of the whole file.
                db.set_progress_handler(lambda: os.fsync(written.fileno()), _STEPS_TO_A_FLUSH)

            with _readable(source, scratch / "source") as db, noticing_damage():
                flush_as_it_goes(db)
                db.execute("VACUUM INTO ?", (str(copy),))
            files.check(copy)
            with closing(sqlite3.connect(copy)) as db:
                flush_as_it_goes(db)
                _finish(db, edit)
            disks.flush(written.fileno())
        copy.replace(target)
    # SQLite would apply the old file's journal to the new file.
    for journal in files.journals(target):
        journal.unlink(missing_ok=True)


def in_memory(source: Path, edit: Edit) -> bytes:
    """A copy for when no disk has room for one."""
    with files.reading(source) as db, closing(sqlite3.connect(":memory:")) as copy:
        db.backup(copy)
        copy.execute("PRAGMA temp_store = MEMORY")
        _finish(copy, edit)
        return copy.serialize()


@contextmanager
def scratch_in(place: Path) -> Iterator[Path]:
    """A private folder for temporary files. One that a crash leaves is found by its name."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=place, ignore_cleanup_errors=True) as made:
        yield Path(made)


@contextmanager
def _readable(file: Path, spare: Path) -> Iterator[Connection]:
    """Reading needs a `-shm` file, so a database on a full or read-only disk is copied first."""
    try:
        with noticing_damage(), files.reading(file) as db:
            files.version_of(db)
    except sqlite3.OperationalError as error:
        if not cannot_make_index(error):
            raise
        files.copy(file, spare)
        file = spare
    files.check(file)  # A copy of a damaged file may look sound, and lack rows.
    with files.reading(file) as db:
        yield db


def _finish(copy: Connection, edit: Edit | None) -> None:
    copy.row_factory = sqlite3.Row
    if files.version_of(copy) == 0:
        raise Damaged("the database has been emptied")
    copy.executescript("PRAGMA secure_delete = ON; PRAGMA synchronous = OFF")
    copy.execute("PRAGMA foreign_keys = ON")
    if edit:
        with noticing_damage():
            files.migrate(copy)
    if files.version_of(copy) >= _PUBLIC_SINCE_FORMAT:
        # A public kiosk keeps no history, not even of a game that was on during a backup.
        copy.executescript("DELETE FROM games WHERE public")
    if files.version_of(copy) == len(MIGRATIONS):
        checking.must_be_sound(copy)
    if edit:
        with copy:
            edit(copy)
        copy.execute("VACUUM")
