"""Opening the data folder, and the one thread that writes to its database."""

import asyncio
import sqlite3
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from kidsgames.store import backups, checking, disks, files, mending, opening, revisions
from kidsgames.store.commits import SharedCommits, Write
from kidsgames.store.errors import BadRows, Damaged, StoreError, explained
from kidsgames.store.files import DATABASE, MIGRATIONS
from kidsgames.times import local_now

__all__ = ["DATABASE", "MIGRATIONS", "Database", "InUse", "StoreError", "borrow", "default_folder"]

P = ParamSpec("P")
T = TypeVar("T")

SERVER_LOCK = "server.lock"

_WRITE_LOCK = "write.lock"
_CHANGES_TO_A_CHECKPOINT = 500
_JOURNAL_TRIES = 240
_JOURNAL_PAUSE_SECONDS = 0.25
_WRITE_LOCK_SECONDS = 120


class InUse(StoreError):
    pass


def default_folder() -> Path:
    return user_data_path("kidsgames", appauthor=False)


class Database:
    """Locks the data folder until closed. A damaged database is replaced by its last backup."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._commits = SharedCommits(self._commit)
        self._failed = f"the database in {folder} failed"
        self._one_backup_at_a_time = threading.Lock()
        self._changes_since_checkpoint = 0
        self._watched = (folder / DATABASE, *files.journals(folder / DATABASE)[:2])
        with ExitStack() as opened:
            opened.enter_context(_server_lock(folder))
            with explained(f"cannot use the data folder {folder}"), _write_lock(folder):
                backups.clear_scratch(folder)
                _make_private(folder)
                try:
                    self._db = opening.as_found(folder, local_now())
                except Damaged as cause:
                    self._db = opening.recovered(folder, cause, local_now())
            opened.callback(self._close_connection)
            self._files = self._files_now()
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "database"))
            self._opened = opened.pop_all()

    async def run(
        self,
        work: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Do `work` as one transaction, off the event loop. It is on disk when this returns."""
        commit = partial(self._commit, lambda db: work(db, *args, **kwargs))
        return await self._mending(partial(self._on_writer, commit))

    async def save(self, write: Write) -> None:
        """As `run`, but it may share its commit with others that are waiting."""
        await self._mending(partial(self._on_writer, self._commits.join(write)))

    async def read(
        self,
        work: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Do long `work` that changes nothing on another thread, so that no move waits for it."""
        return await self._mending(partial(self._snapshot, lambda db: work(db, *args, **kwargs)))

    async def back_up(
        self, work: Callable[Concatenate[Path, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do `work` on the folder, on another thread. If it finds bad rows, they are mended."""

        def alone() -> T:
            # Without the lock, a purge could miss a backup that is being written.
            with self._one_backup_at_a_time:
                return work(self.folder, *args, **kwargs)

        return await self._mending(partial(self._off_writer, alone))

    async def empty_journal(self) -> bool:
        """The `-wal` file holds old pages until it is emptied. False if a reader never lets go."""
        for _ in range(_JOURNAL_TRIES):
            if await self._on_writer(partial(self._checkpoint, "TRUNCATE")):
                return True
            await asyncio.sleep(_JOURNAL_PAUSE_SECONDS)
        return False

    async def outside_version(self) -> int:
        """A number that changes whenever another program, such as a command, has written."""
        return await self.run(lambda db: int(db.execute("PRAGMA data_version").fetchone()[0]))

    def close(self) -> None:
        self._opened.close()

    async def _mending(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """If `attempt` fails on a row that has gone bad, mend the rows and try once more."""
        try:
            return await attempt()
        except (ValueError, BadRows):
            if not await self._snapshot(checking.bad_rows):
                raise
        await self._on_writer(lambda: mending.mend(self._db, self.folder, local_now()))
        return await attempt()

    async def _on_writer(self, work: Callable[[], T]) -> T:
        def turn() -> T:
            with explained(self._failed):
                self._rewrite_if_replaced()
                return work()

        return await self._on_thread(turn)

    async def _on_thread(self, work: Callable[[], T]) -> T:
        """Pyodide has no threads, and its event loop does the work at once."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def _snapshot(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def snapshot() -> T:
            file = self.folder / DATABASE
            with explained(self._failed), files.reading(file) as db:
                db.execute("BEGIN")
                return work(db)

        return await self._off_writer(snapshot)

    async def _off_writer(self, work: Callable[[], T]) -> T:
        with explained(self._failed):
            if await asyncio.to_thread(self._files_now) != self._files:
                await self._on_thread(self._rewrite_if_replaced)
        return await asyncio.to_thread(work)

    def _commit(self, work: Callable[[sqlite3.Connection], T]) -> T:
        before = self._db.total_changes
        with _transaction(self._db, self.folder):
            result = work(self._db)
        self._changes_since_checkpoint += self._db.total_changes - before
        if self._changes_since_checkpoint >= _CHANGES_TO_A_CHECKPOINT:
            # The work is saved even if the checkpoint fails.
            with suppress(OSError, sqlite3.Error):
                self._checkpoint("PASSIVE")
        return result

    def _checkpoint(self, mode: str) -> bool:
        """Checkpoint, or return False if a command or reader is in the way.

        Waiting would stop games.
        """
        (patience,) = self._db.execute("PRAGMA busy_timeout").fetchone()
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            with _write_lock(self.folder, seconds=0):
                self._changes_since_checkpoint = 0
                return not self._db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
        except InUse:
            return False
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {patience}")

    def _rewrite_if_replaced(self) -> None:
        """SQLite would go on writing to a deleted file, and call that saved."""
        if self._files_now() != self._files:
            self._db = opening.written_again(self._db, self.folder, local_now())
            self._files = self._files_now()

    def _files_now(self) -> list[object]:
        return [disks.identity(file) for file in self._watched]

    def _close_connection(self) -> None:
        with suppress(StoreError), explained("cannot keep the database"):
            self._rewrite_if_replaced()
        self._db.close()


@contextmanager
def borrow(folder: Path) -> Iterator[sqlite3.Connection]:
    """One transaction for a command, whether or not a server is running."""
    with ExitStack() as opened:
        alone = False
        with suppress(InUse):
            opened.enter_context(_server_lock(folder))
            alone = True
        with explained(f"cannot use the data folder {folder}"), _write_lock(folder):
            if not alone and files.check(folder / DATABASE) < len(MIGRATIONS):
                raise InUse("an older kidsgames is running on it")
            with closing(opening.as_found(folder, local_now())) as db, _transaction(db, folder):
                db.execute("BEGIN IMMEDIATE")
                yield db


def _make_private(folder: Path) -> None:
    """A folder that was copied, or made by an earlier version, may be open to other users."""
    names = (SERVER_LOCK, _WRITE_LOCK, revisions.MARKER, backups.FOLDER)
    automatic = (backup.file for backup in backups.listed(folder))
    for path in (*(folder / name for name in names), *automatic, *backups.damaged_files(folder)):
        disks.make_private(path)


@contextmanager
def _transaction(db: sqlite3.Connection, folder: Path) -> Iterator[None]:
    """Run one transaction. If it changes anything, it is a new revision."""
    before = db.total_changes
    with db:
        yield
        if db.total_changes == before:
            return
        revisions.advance(db)
        committed = revisions.current(db)
    revisions.write_marker(folder, committed)


@contextmanager
def _server_lock(folder: Path) -> Iterator[None]:
    with ExitStack() as held:
        with explained(f"cannot use the data folder {folder}"):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            is_ours = held.enter_context(_trying(folder / SERVER_LOCK, 0))
        if not is_ours:
            raise InUse(f"another kidsgames is using the data folder {folder}")
        yield


@contextmanager
def _write_lock(folder: Path, seconds: float = _WRITE_LOCK_SECONDS) -> Iterator[None]:
    """A command holds this lock while it writes, and the server while it checkpoints.

    SQLite before 3.51.3 can corrupt a database if one process does each at the same instant.
    """
    with _trying(folder / _WRITE_LOCK, seconds) as is_ours:
        if not is_ours:
            raise InUse("another kidsgames is writing to it")
        yield


@contextmanager
def _trying(file: Path, seconds: float) -> Iterator[bool]:
    """Yields whether the lock was taken in time."""
    lock = FileLock(file, timeout=seconds, mode=files.PRIVATE)
    with suppress(Timeout):
        lock.acquire()
    try:
        yield lock.is_locked
    finally:
        lock.release()
