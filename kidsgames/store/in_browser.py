"""The database of the static site. Its folder is only memory, so the browser keeps a copy."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from kidsgames.store import backups, copies
from kidsgames.store.commits import Write
from kidsgames.store.database import DATABASE, Database
from kidsgames.store.errors import Damaged, DiskFull, StoreError

T = TypeVar("T")

Keep = Callable[[int, list[tuple[int, bytes]]], Awaitable[str]]
"""Given the number of blocks and those that changed, it stores all of that or none.

It returns "", or the name of the browser's error. static/standalone/storage.js is the real one.
"""

BLOCK = 16 * 1024


class BrowserDatabase(Database):
    """A change counts only once the browser has stored it. One that it refuses is undone."""

    def __init__(self, folder: Path, stored: bytes, keep: Keep) -> None:
        """Raises Damaged or Newer, and then leaves what is stored as it is."""
        folder.mkdir(parents=True)
        (folder / DATABASE).write_bytes(stored)
        super().__init__(folder)
        if backups.damaged_files(folder):
            self.close()
            raise Damaged("the database is damaged")
        self._keep, self._one_at_a_time = keep, asyncio.Lock()
        self._stored = stored
        # This differs from what is stored after an upgrade, which is kept with the next change.
        self._current = self._db.serialize()

    async def save(self, write: Write) -> None:
        """Moves share no commit here, since one that is undone would take the others with it."""
        await self.run(write)

    async def _on_writer(self, work: Callable[[], T]) -> T:
        # The browser finishes a write even if whoever asked for it is cancelled.
        return await asyncio.shield(self._write(work))

    async def _off_writer(self, work: Callable[[], T]) -> T:
        async with self._one_at_a_time:  # A reader must not see a change that may yet be undone.
            return await super()._off_writer(work)

    async def _write(self, work: Callable[[], T]) -> T:
        async with self._one_at_a_time:
            before = self._db.total_changes
            result = await super()._on_writer(work)
            if self._db.total_changes != before:
                await self._store(self._db.serialize())
            return result

    async def _store(self, image: bytes) -> None:
        starts, view = range(0, len(image), BLOCK), memoryview(image)
        changed = [
            (start // BLOCK, image[start : start + BLOCK])
            for start in starts
            if not self._stored.startswith(view[start : start + BLOCK], start)
            or (start == starts[-1] and len(image) < len(self._stored))
        ]
        if error := await self._keep(len(starts), changed):
            self._undo()
            kind = DiskFull if error == "QuotaExceededError" else StoreError
            raise kind(f"the browser's storage failed with {error}")
        self._stored = self._current = image

    def _undo(self) -> None:
        with copies.scratch_in(self.folder) as scratch:
            (scratch / DATABASE).write_bytes(self._current)
            with closing(sqlite3.connect(scratch / DATABASE)) as before:
                before.backup(self._db)
