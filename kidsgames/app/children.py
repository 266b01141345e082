"""The children: reading, changing and erasing them."""

import asyncio
import logging
from collections.abc import Sequence, Set
from sqlite3 import Connection

from kidsgames.app.changes import Changed, Changes
from kidsgames.model import NEW, Child
from kidsgames.play.tables import Tables
from kidsgames.rosters import Row
from kidsgames.school.edits import Gone, Outdated, edited
from kidsgames.school.importing import Answers, Plan
from kidsgames.school.roll import Roll
from kidsgames.school.spelling import known_moves
from kidsgames.store import backups, children, erasing, importing, new_year
from kidsgames.times import Now

_SCRUB_TRIES = 240
_SCRUB_PAUSE_SECONDS = 0.25

log = logging.getLogger(__name__)


class Children:
    def __init__(self, tables: Tables, changes: Changes, now: Now) -> None:
        self._tables, self._database, self._changes = tables, tables.database, changes
        self._now = now
        self._reading, self._writing = asyncio.Lock(), asyncio.Lock()
        self._known = Roll()
        self._read_at: int | None = None
        self._told_at: int | None = None
        changes.follow(self._forget, Changed.CHILDREN)

    async def everyone(self) -> Sequence[Child]:
        return (await self.roll()).children

    async def roll(self) -> Roll:
        """Read once for each change, however many pages ask: thousands would hold up the games."""
        async with self._reading:
            if (version := await self._database.outside_version()) != self._read_at:
                self._known = await self._database.read(lambda db: Roll(children.everyone(db)))
                self._read_at = version
            return self._known

    async def find(self, id: int) -> Child | None:
        return await self._database.run(children.find, id)

    async def save(self, shown: Child, typed: Child) -> Child:
        """What a form that showed one has changed. Raises Outdated if that would undo a change."""
        async with self._writing:
            child = await self._database.run(_save, shown, typed)
        await self._changed(child.id)
        return child

    async def bring_in(self, rows: Sequence[Row], answers: Answers) -> Plan:
        """Saves nothing while a row is undecided."""
        today = self._now().date()
        async with self._writing:
            plan = await importing.carry_out_beside_games(self._database, rows, today, answers)
        await self._changed(*(child.id for child in plan.changed))
        return plan

    async def erase(self, child: int) -> None:
        await self._database.run(erasing.erase, child)
        await self._leave_no_trace(child)

    async def begin_new_year(
        self, moves: new_year.Moves, leavers: Set[int], shown: Sequence[Child]
    ) -> None:
        """Raises Outdated, with nothing done, unless the groups are still those `shown`."""
        async with self._writing:
            if groups(await self._database.read(children.everyone)) != groups(shown):
                raise Outdated
            moves = known_moves(moves, (child for child in shown if child.id not in leavers))
            await self._database.back_up(backups.keep, backups.Reason.NEW_YEAR, self._now())
            await new_year.begin(self._database, moves, leavers)
        await self._leave_no_trace(*leavers)

    async def notice_commands(self) -> None:
        """`kidsgames import-roster` changes the list from outside."""
        told_at, self._told_at = self._told_at, await self._database.outside_version()
        if told_at not in (None, self._told_at):
            await self._changed(*(child.id for child in await self.everyone()))

    async def _forget(self) -> None:
        async with self._reading:
            self._known, self._read_at = Roll(), None

    async def _changed(self, *ids: int) -> None:
        await self._forget()
        await self._tables.child_changed(*ids)
        await self._changes.tell(Changed.CHILDREN)

    async def _leave_no_trace(self, *erased: int) -> None:
        """At a table, in the lesson, on a page, or in the database's journal."""
        await self._changed(*erased)
        for _ in range(_SCRUB_TRIES):
            if await self._database.run(erasing.scrub):
                return
            await asyncio.sleep(_SCRUB_PAUSE_SECONDS)
        log.warning("Another program is reading the database, so its journal could not be emptied.")


def groups(everyone: Sequence[Child]) -> dict[int, str | None]:
    return {child.id: child.group for child in everyone}


def _save(db: Connection, shown: Child, typed: Child) -> Child:
    saved = shown if shown.id == NEW else children.find(db, shown.id)
    if saved is None:
        raise Gone
    return children.enrol(db, edited(saved, shown, typed))
