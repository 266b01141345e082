"""Opening the data folder, and the one thread that talks to its database."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from platformdirs import user_data_path

DATABASE = "kidsgames.sqlite3"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))

P = ParamSpec("P")
T = TypeVar("T")


class StoreError(Exception):
    """Something could not be read or saved. The message is fit to show to a grown-up."""


def default_folder() -> Path:
    return user_data_path("kidsgames", appauthor=False)


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with ExitStack() as opened:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / "server.lock", timeout=0))
                self._db = sqlite3.connect(folder / DATABASE, check_same_thread=False)
                opened.callback(self._db.close)
                _prepare(self._db)
            except Timeout as error:
                raise StoreError(f"another kidsgames is using the data folder {folder}") from error
            except (OSError, sqlite3.Error, StoreError) as error:
                cause = getattr(error, "strerror", None) or error
                raise StoreError(f"cannot use the data folder {folder}: {cause}") from error
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "database"))
            self._opened = opened.pop_all()

    async def run(
        self,
        work: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Do `work` as one transaction, off the event loop. It is on disk when this returns."""

        def transaction() -> T:
            try:
                with self._db:
                    return work(self._db, *args, **kwargs)
            except sqlite3.Error as error:
                raise StoreError(f"the database in {self.folder} failed: {error}") from error

        return await asyncio.wrap_future(self._thread.submit(transaction))

    def close(self) -> None:
        self._opened.close()


def _prepare(db: sqlite3.Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StoreError("its database was made by a newer kidsgames")
    db.row_factory = sqlite3.Row
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        db.execute(f"PRAGMA {pragma}")
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        script = migration.read_text(encoding="utf-8")
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
    # A write now, so that a read-only database is refused at the start and not in mid-game.
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
