"""The end of a day's play at home. A game is always finished, and then the farm sleeps."""

import logging
from math import inf
from sqlite3 import Connection
from weakref import WeakKeyDictionary

from kidsgames.app.changes import Changed, Changes
from kidsgames.play.saving import saved
from kidsgames.play.table import Table
from kidsgames.play.tables import Tables
from kidsgames.school.family import DailyLimit, Day
from kidsgames.store import bedtime, games
from kidsgames.store.database import StoreError
from kidsgames.times import Now

_BREAK_SECONDS = 120
"""A longer gap between two presses was a break, and is not counted as play."""
_SAVE_SECONDS = 15

log = logging.getLogger(__name__)


class Bedtime:
    def __init__(self, tables: Tables, changes: Changes, now: Now) -> None:
        self._tables, self._database, self._changes = tables, tables.database, changes
        self._now, self._date = now, now().date()
        self._pressed_at = -inf
        self._unsaved_seconds = 0.0
        self._saved_at: WeakKeyDictionary[Table, float] = WeakKeyDictionary()

    async def today(self) -> Day:
        return await self._database.run(bedtime.day, self._now().date())

    async def is_asleep(self) -> bool:
        """Whether the day is over, and its last games have been finished."""
        day = await self.today()
        unfinished = await self._database.run(games.any_unfinished, day.latest_games)
        return day.is_over and not unfinished and not self._tables.under_way()

    async def set_limit(self, limit: DailyLimit) -> None:
        await self._database.run(bedtime.save_limit, limit)
        await self._tell()

    async def call_last_game(self, table: Table | None = None) -> None:
        """This game, or else those being played, are today's last. With none, the next one is."""
        today = self._now().date()
        under_way = [table.sitting.id] if table else self._tables.under_way()
        await self._database.run(bedtime.call_last_game, today, under_way)
        await self._tell()

    async def call_one_more_game(self) -> None:
        await self._database.run(bedtime.call_one_more_game, self._now().date())
        await self._tell()

    async def cancel_last_game(self) -> None:
        await self._database.run(bedtime.cancel_last_game)
        await self._tell()

    async def note_press(self, table: Table) -> None:
        """Count the time since the last press on any device, so two at once use it up no faster."""
        now = self._tables.clock.now()
        gap, self._pressed_at = now - self._pressed_at, now
        self._unsaved_seconds += gap if gap <= _BREAK_SECONDS else 0
        if now - self._saved_at.get(table, -inf) >= _SAVE_SECONDS:
            try:
                await self._save(table, now)
            except StoreError as error:  # The table reports a full disk, and the game goes on.
                log.error("The time played was not saved: %s", error)

    async def keep_up(self) -> None:
        """A farm that was left on screen overnight wakes by itself."""
        before, self._date = self._date, self._now().date()
        if before != self._date:
            self._unsaved_seconds = 0
            await self._tell()

    async def _save(self, table: Table, now: float) -> None:
        game, today = saved(table.sitting), self._now().date()
        if not await self._database.run(games.has_been_played, game):
            return
        self._saved_at[table] = now
        seconds, self._unsaved_seconds = self._unsaved_seconds, 0

        def ends_the_day(db: Connection) -> bool:
            was_over = bedtime.day(db, today).is_over
            bedtime.note_play(db, game.id, today, seconds)
            return bedtime.day(db, today).is_over and not was_over

        if await self._database.run(ends_the_day):
            await self._changes.tell(Changed.BEDTIME)

    async def _tell(self) -> None:
        self._saved_at.clear()  # The next press is then saved under the new rule.
        await self._changes.tell(Changed.BEDTIME)
