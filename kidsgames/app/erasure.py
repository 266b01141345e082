"""Erasing children: one at a time, or as the leavers of a new school year."""

import asyncio
import logging
from collections.abc import Sequence, Set

from kidsgames.app.children import Children
from kidsgames.model import Child
from kidsgames.school.edits import Outdated
from kidsgames.school.spelling import spellings
from kidsgames.store import backups, children, erasing, leavers, new_year, purging
from kidsgames.store.database import Database, StoreError
from kidsgames.store.erasing import LEAVER_DAYS
from kidsgames.store.leavers import Leaver
from kidsgames.times import Now

__all__ = ["LEAVER_DAYS", "Erasure", "Leaver", "groups"]

log = logging.getLogger(__name__)


class Erasure:
    def __init__(self, database: Database, children: Children, now: Now) -> None:
        self._database, self._children, self._now = database, children, now
        self._lock = asyncio.Lock()
        self.trouble: StoreError | None = None
        """Why an erasure or a new year is not finished yet. `catch_up` tries again."""

    async def erase(self, child: int) -> None:
        async with self._lock:
            others = await self._database.back_up(purging.other_uids, {child})
            await self._database.run(erasing.erase, child, others.get(child, ()))
            await self._children.changed(child)
            await self._catch_up()

    async def begin_new_year(
        self, moves: new_year.Moves, leaving: Set[int], shown: Sequence[Child]
    ) -> None:
        """Raises Outdated, with nothing done, unless the groups are still those `shown`."""
        async with self._lock:
            await self._finish_new_year()
            if groups(await self._database.read(children.everyone)) != groups(shown):
                raise Outdated
            staying = (c.group for c in shown if c.id not in leaving and c.group not in moves)
            spelled = spellings([*moves.values()], staying)
            moves = {old: spelled[new] for old, new in moves.items()}
            await self._database.back_up(backups.keep, backups.Reason.NEW_YEAR, self._now())
            uids = await self._database.back_up(purging.other_uids, leaving)
            plan = new_year.Plan(list(moves.items()), uids, self._now().date())
            await self._database.run(new_year.save_plan, plan)
            await self._catch_up()

    async def leavers(self) -> list[Leaver]:
        return await self._database.read(leavers.listed, self._database.folder, self._now().date())

    async def bring_back(self, uids: Set[str]) -> None:
        async with self._lock:
            ids = []
            try:
                for backup in {each.backup for each in await self.leavers() if each.uid in uids}:
                    found = await asyncio.to_thread(leavers.read_records, backup, uids)
                    for uid, records in found.items():
                        ids.append(await self._database.run(leavers.bring_back, uid, records))
            finally:
                await self._children.changed(*filter(None, ids))

    async def erase_leavers_now(self, uids: Set[str]) -> None:
        async with self._lock:
            staying = {each.uid for each in await self.leavers()} - uids
            same = await self._database.back_up(purging.with_same_names, uids)
            await self._database.run(leavers.purge_now, (same | uids) - staying)
            await self._catch_up()

    async def catch_up(self) -> None:
        """Finish what a crash or a full disk cut off, and purge the leavers whose time is up."""
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            await self._finish_new_year()
            await purging.purge(self._database, self._now().date())
            self.trouble = None
        except StoreError as error:
            self.trouble = error
            log.error("Erasing is not finished, and will be tried again: %s", error)

    async def _finish_new_year(self) -> None:
        database = self._database
        while plan := await database.run(new_year.unfinished_plan):
            # One leaver at a time, since a year of their games would hold up every move.
            for child in plan.leavers:
                await database.run(erasing.leave_games, child)
            if await database.run(new_year.finish, plan, await database.read(new_year.moved, plan)):
                await self._children.changed(*plan.leavers)


def groups(everyone: Sequence[Child]) -> dict[int, str | None]:
    return {child.id: child.group for child in everyone}
