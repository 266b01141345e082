"""A database file: opening it, checking it, and bringing it up to this version's format."""

import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path

from kidsgames.store import disks
from kidsgames.store.errors import Damaged, Newer, StoreError, explained, noticing_damage

__all__ = ["Damaged", "Newer", "StoreError", "explained"]

DATABASE = "kidsgames.sqlite3"
PRIVATE = 0o600
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))

_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",  # Without it, macOS leaves a commit in the disk's own cache.
    "foreign_keys = ON",
    "secure_delete = ON",
    # The Database class does the checkpoints, while no command is writing.
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {2**24}",
)
_SHAPE = """
    WITH part AS (SELECT * FROM sqlite_master WHERE name NOT GLOB 'sqlite_*')
    SELECT part.type, part.name, field.name, field.type, "notnull", dflt_value, pk
    FROM part LEFT JOIN pragma_table_info(part.name) AS field
    UNION ALL
    SELECT 'reference', part.name, "from", "table", "to", on_delete, seq
    FROM part JOIN pragma_foreign_key_list(part.name)
"""


def open_to_write(file: Path) -> sqlite3.Connection:
    """Makes the database, or upgrades it, if need be."""
    if not file.exists():
        file.touch(PRIVATE)  # SQLite gives its journals the same mode.
    for each in (file, *journals(file)):
        disks.make_private(each)
    with ExitStack() as on_failure:
        db = sqlite3.connect(file, check_same_thread=False)
        on_failure.callback(db.close)
        db.row_factory = sqlite3.Row
        # WAL needs shared memory, which neither a browser nor a network folder can be sure to give.
        is_local = sys.platform != "emscripten" and not disks.is_remote(file.parent)
        journal = "WAL" if is_local else "DELETE"
        for pragma in (f"journal_mode = {journal}", *_PRAGMAS):
            db.execute(f"PRAGMA {pragma}")
        migrate(db)
        # This write makes a read-only database fail at the start, and not in mid-game.
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        on_failure.pop_all()
    return db


def reading(file: Path) -> closing[sqlite3.Connection]:
    """A connection that can change nothing, and that on a local disk holds up no writer."""
    db = sqlite3.connect(f"{disks.uri(file.absolute())}?mode=ro", uri=True)
    db.row_factory = sqlite3.Row
    return closing(db)


def check(file: Path) -> int:
    """The file's format. Raises Damaged or Newer, and leaves the file as it is."""
    with reading(file) as db, noticing_damage():
        version = version_of(db)
        if version > len(MIGRATIONS):
            raise Newer("the database was made by a newer kidsgames")
        sound = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
        if version < 0 or not sound or not _has_shape(db, version):
            raise Damaged("the database is damaged")
    return version


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def journals(file: Path) -> tuple[Path, Path, Path]:
    """The files that SQLite keeps beside a database. The first may hold its latest changes."""
    return Path(f"{file}-wal"), Path(f"{file}-shm"), Path(f"{file}-journal")


def is_part_of(database: Path, file: Path) -> bool:
    """Whether `file` is that database or one of its journals, under any name."""
    return any(part.exists() and file.samefile(part) for part in (database, *journals(database)))


def is_ours(file: Path) -> bool:
    """Whether the file has our tables. It is read with no lock, and its journal is ignored."""
    uri = f"{disks.uri(file.absolute())}?immutable=1"
    with suppress(Damaged), noticing_damage(), closing(sqlite3.connect(uri, uri=True)) as db:
        return 0 < (version := version_of(db)) <= len(MIGRATIONS) and _has_shape(db, version)
    return False


def copy(file: Path, to: Path) -> None:
    """Copy a database with its latest changes. Nobody may be writing to it."""
    shutil.copyfile(file, to)
    for journal, copied in zip(journals(file), journals(to), strict=True):
        if journal.exists() and not journal.name.endswith("-shm"):
            shutil.copyfile(journal, copied)


def copy_table(table: str, source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Replace the table's rows in `target`, which may be `source`."""
    rows = source.execute(f"SELECT * FROM {table}")
    insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})"
    values = [tuple(row) for row in rows]
    target.execute(f"DELETE FROM {table}")
    target.executemany(insert, values)


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    version = version_of(db)
    for number, migration in enumerate(MIGRATIONS[version:to], start=version + 1):
        script = migration.read_text(encoding="utf-8")
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")


def tables() -> list[str]:
    """The tables of this version's format."""
    return sorted({name for kind, name, *_ in _shape_of_format(len(MIGRATIONS)) if kind == "table"})


def tables_of_children() -> list[str]:
    """The tables whose rows belong to a child, by `child_id`."""
    shape = _shape_of_format(len(MIGRATIONS))
    return sorted(row[1] for row in shape if (row[0], row[3]) == ("reference", "children"))


def text_columns() -> list[tuple[str, str]]:
    """Each TEXT column, with its table first."""
    shape = _shape_of_format(len(MIGRATIONS))
    return sorted((row[1], row[2]) for row in shape if (row[0], row[3]) == ("table", "TEXT"))


def _has_shape(db: sqlite3.Connection, version: int) -> bool:
    """Whether the tables match that format.

    An added view or index is harmless; a trigger is not.
    """
    found, wanted = set(map(tuple, db.execute(_SHAPE))), _shape_of_format(version)
    if version == 0:
        return not found
    return wanted <= found and not any(kind == "trigger" for kind, *_ in found - wanted)


@cache
def _shape_of_format(version: int) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as fresh:
        migrate(fresh, version)
        return set(fresh.execute(_SHAPE))
