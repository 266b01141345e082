"""Whose farm a screen shows, and how far it has grown."""

from collections.abc import Iterable
from dataclasses import dataclass

from kidsgames.app.children import Children
from kidsgames.store import farms
from kidsgames.store.database import Database


@dataclass(frozen=True)
class Farm:
    games: int
    sign: str | None = None
    """The group's name, where there are other groups."""
    calm: bool = False
    """Whether one of the farm's children needs less motion."""


class Farms:
    def __init__(self, database: Database, children: Children) -> None:
        self._database, self._children = database, children

    async def group_at(self, tablet: str) -> str | None:
        return await self._database.run(farms.group_at, tablet)

    async def at(self, tablet: str) -> Farm:
        return await self._of(await self.group_at(tablet))

    async def of_children(self, ids: Iterable[int]) -> Farm:
        known = (await self._children.index()).by_id
        return await self._of(next((known[id].group for id in sorted(ids) if id in known), None))

    async def _of(self, group: str | None) -> Farm:
        child_index = await self._children.index()
        games = await self._database.run(farms.grown, group)
        if child_index.is_family or len(child_index.first_page) == 1:
            return Farm(games, calm=bool(child_index.calm_groups))
        return Farm(games, group, group in child_index.calm_groups)
