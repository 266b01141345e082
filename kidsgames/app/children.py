"""The children: reading and changing them."""

import asyncio
from collections.abc import Sequence
from sqlite3 import Connection

from kidsgames.app.changes import Changed, Changes
from kidsgames.model import NEW, Child
from kidsgames.play.tables import Tables
from kidsgames.rosters import Row
from kidsgames.school.child_index import ChildIndex
from kidsgames.school.edits import Gone, edited
from kidsgames.school.importing import Answers, Plan
from kidsgames.store import children, importing
from kidsgames.times import Now


class Children:
    def __init__(self, tables: Tables, changes: Changes, now: Now) -> None:
        self._tables, self._database, self._changes = tables, tables.database, changes
        self._now = now
        self._reading, self._writing = asyncio.Lock(), asyncio.Lock()
        self._known = ChildIndex()
        self._read_at: int | None = None
        self._told_at: int | None = None
        changes.follow(self._forget, Changed.CHILDREN)

    async def everyone(self) -> Sequence[Child]:
        return (await self.index()).children

    async def index(self) -> ChildIndex:
        """The index is cached until a child changes: reading thousands would hold up the games."""
        async with self._reading:
            if (version := await self._database.outside_version()) != self._read_at:
                self._known = await self._database.read(
                    lambda db: ChildIndex(children.everyone(db))
                )
                self._read_at = version
            return self._known

    async def find(self, id: int) -> Child | None:
        return await self._database.run(children.find, id)

    async def save(self, shown: Child, typed: Child) -> Child:
        """Save the edits made on a child's form. Raises Outdated if that would undo a change."""
        async with self._writing:
            child = await self._database.run(_save, shown, typed)
        await self.changed(child.id)
        return child

    async def bring_in(self, rows: Sequence[Row], answers: Answers) -> Plan:
        """Saves nothing while a row is undecided."""
        today = self._now().date()
        async with self._writing:
            plan = await importing.carry_out_beside_games(self._database, rows, today, answers)
        await self.changed(*(child.id for child in plan.changed))
        return plan

    async def notice_commands(self) -> None:
        """Reload the children if a command such as `kidsgames import-roster` has changed them."""
        told_at, self._told_at = self._told_at, await self._database.outside_version()
        if told_at not in (None, self._told_at):
            await self.changed(*(child.id for child in await self.everyone()))

    async def _forget(self) -> None:
        async with self._reading:
            self._known, self._read_at = ChildIndex(), None

    async def changed(self, *ids: int) -> None:
        """Tell the tables, the lesson and open pages, once a change to these children is saved."""
        await self._forget()
        await self._tables.child_changed(*ids)
        await self._changes.tell(Changed.CHILDREN)


def _save(db: Connection, shown: Child, typed: Child) -> Child:
    saved = shown if shown.id == NEW else children.find(db, shown.id)
    if saved is None:
        raise Gone
    return children.enrol(db, edited(saved, shown, typed))
