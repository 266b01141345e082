"""Every table of one server: making them, finding them, and letting idle ones go."""

import asyncio
import logging
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable, Collection, Sequence
from datetime import date
from hashlib import sha256
from random import Random
from weakref import WeakValueDictionary

from kidsgames.learning import Learner
from kidsgames.model import Seat
from kidsgames.play.clock import Clock
from kidsgames.play.games import dealt, opened
from kidsgames.play.open_tables import OpenTables
from kidsgames.play.saving import resumed, saved, with_learners
from kidsgames.play.sitting import Sitting
from kidsgames.play.table import Table
from kidsgames.rules.game import GameName
from kidsgames.settings import TableSettings
from kidsgames.store import games
from kidsgames.store.database import Database

MOST_TABLES = 500

log = logging.getLogger(__name__)


class TooManyTables(Exception):
    pass


class Tables:
    def __init__(
        self, database: Database, clock: Clock, new_rng: Callable[[], Random] = Random
    ) -> None:
        self.database = database
        self.clock = clock
        self.today: Callable[[], date] = date.today
        self.open_tables = OpenTables()
        self._new_rng = new_rng
        # A table stays in memory for as long as some page holds it, so there are never two.
        self._loaded: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._loading = asyncio.Lock()

    async def create(
        self,
        name: GameName,
        seats: Sequence[Seat],
        settings: TableSettings,
        tablet: str,
        first: int | None = None,
        *,
        public: bool = False,
        learners: Sequence[Learner] = (),
        after: Table | None = None,
    ) -> Table:
        """Without `first` the table asks who starts, and offers the youngest child."""
        if sum(table.is_watched for table in list(self._loaded.values())) >= MOST_TABLES:
            raise TooManyTables
        rng = self._new_rng()
        youngest = min(range(len(seats)), key=lambda s: (seats[s].computer, seats[s].age))
        id = _id_after(after) if after else secrets.token_urlsafe(16)
        starter = youngest if first is None else first
        sitting = dealt(id, name, seats, settings, starter, rng, learners)
        is_known = await self.database.run(games.has_been_told, tablet, name)
        sitting = opened(sitting, first_game=not is_known, asks_who_starts=first is None)
        await self.database.run(games.add, saved(sitting), tablet, public=public)
        return self._load(sitting, rng)

    async def newest_after(self, table: Table) -> Table:
        """Where Play again has led from this table, however often. That may be the table itself."""
        while sequel := await self.find(_id_after(table)):
            table = sequel
        return table

    def is_loaded(self, id: str) -> bool:
        return id in self._loaded

    def is_watched(self, id: str) -> bool:
        table = self._loaded.get(id)
        return table is not None and table.is_watched

    def under_way(self) -> list[str]:
        """The games that children are at, and whose last screen has not come yet."""
        tables = [table for table in list(self._loaded.values()) if table.is_watched]
        return [table.sitting.id for table in tables if not table.sitting.has_ended]

    def versions(self) -> dict[str, int]:
        """Each loaded table's version, which rises whenever its game moves on."""
        return {id: table.sitting.version for id, table in list(self._loaded.items())}

    async def delete(self, id: str) -> None:
        async with self._loading:
            if table := self._loaded.pop(id, None):
                await table.close()
            await self.database.run(games.delete, id)

    async def find(self, id: str) -> Table | None:
        async with self._loading:
            if table := self._loaded.get(id):
                return table
            game = await self.database.run(with_learners, id, self.today())
            if game is None:
                return None
            try:
                sitting = await asyncio.to_thread(
                    resumed, game
                )  # A long replay would block the loop.
            except (ValueError, LookupError, TypeError) as error:
                log.error("A saved game is damaged, and can't be resumed: %r", error)
                return None
            await self.database.run(games.update, saved(sitting), since=game)
            return self._load(sitting, self._new_rng())

    async def child_changed(self, *children: int) -> None:
        """Call once the change is saved."""
        for table in list(self._loaded.values()):
            if not {seat.child for seat in table.sitting.seats}.isdisjoint(children):
                await table.reread_seats()

    async def seats_changed(self, ids: Collection[str]) -> None:
        """Call once a change to who sits at these games is saved."""
        for id, table in list(self._loaded.items()):
            if id in ids:
                await table.reread_seats()

    async def close_all(self) -> None:
        """Closes every table, as is needed before the database is replaced."""
        async with self._loading:
            for table in list(self._loaded.values()):
                await table.close()
            self._loaded.clear()

    def _load(self, sitting: Sitting, rng: Random) -> Table:
        table = self._loaded[sitting.id] = Table(
            sitting, self.database, self.clock, rng, self.today, self.open_tables
        )
        return table


def _id_after(table: Table) -> str:
    """The id for Play again.

    It follows from the last, so a tablet that missed it can find the game.
    """
    return urlsafe_b64encode(sha256(table.sitting.id.encode()).digest()).decode()[:22]
