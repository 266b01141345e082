"""Making a backup, and going back to one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from kidsgames.app.changes import Changed, Changes
from kidsgames.app.lesson.classroom import Classroom
from kidsgames.play.tables import Tables
from kidsgames.store import backups, copies, damage, restoring
from kidsgames.store.backups import FOLDER, KEPT, Backup
from kidsgames.store.damage import Damage, Extent
from kidsgames.store.erasing import Entry
from kidsgames.store.errors import Damaged, DiskFull, Newer, explained
from kidsgames.times import Now

__all__ = [
    "FOLDER",
    "KEPT",
    "Backup",
    "Backups",
    "Damage",
    "Damaged",
    "DiskFull",
    "Extent",
    "Newer",
]


class Backups:
    def __init__(self, tables: Tables, classroom: Classroom, changes: Changes, now: Now) -> None:
        self._tables, self._database, self._classroom = tables, tables.database, classroom
        self._changes, self._now = changes, now
        self.folder = tables.database.folder

    async def listed(self) -> list[Backup]:
        return await asyncio.to_thread(backups.listed, self.folder)

    async def damage(self) -> list[Damage]:
        return await self._database.run(damage.load)

    async def forget_damage(self) -> None:
        await self._database.run(damage.forget)

    @asynccontextmanager
    async def fresh(self) -> AsyncIterator[Path]:
        async with self._scratch() as scratch:
            await self._database.back_up(backups.export, scratch / "backup")
            yield scratch / "backup"

    async def in_memory(self) -> bytes:
        return await self._database.back_up(backups.export_in_memory)

    @asynccontextmanager
    async def received(self, save: Callable[[Path], Awaitable[None]]) -> AsyncIterator[Path]:
        async with self._scratch() as scratch:
            with explained("cannot receive the backup"):
                await save(scratch / "upload")
            yield scratch / "upload"

    @asynccontextmanager
    async def checked(self, file: Path) -> AsyncIterator[restoring.Checked]:
        """Raises Damaged or Newer."""
        async with self._scratch() as scratch:
            yield await asyncio.to_thread(restoring.check, file, scratch)

    async def erased_since(self, backup: restoring.Checked) -> list[Entry]:
        return await self._database.run(restoring.erased_since, backup)

    async def is_automatic(self, file: Path) -> bool:
        return await asyncio.to_thread(backups.is_automatic, self.folder, file)

    async def restore(self, backup: restoring.Checked, *, with_erased: bool = False) -> None:
        async with self._classroom.suspended():
            await self._tables.close_all()
            try:
                await restoring.restore(
                    self._database, backup, self._now(), with_erased=with_erased
                )
            finally:
                await self._tables.close_all()  # Tables may have been opened during the restore.
        await self._changes.tell(Changed.ANYTHING)

    @asynccontextmanager
    async def _scratch(self) -> AsyncIterator[Path]:
        made = ExitStack()
        with explained("cannot make a temporary folder"):
            scratch = made.enter_context(copies.scratch_in(self.folder))
        try:
            yield scratch
        finally:
            await asyncio.to_thread(made.close)  # Deleting a large file would hold up the games.
