"""Today's date, even on a computer that has lost its own."""

import logging
from datetime import date, datetime
from sqlite3 import Connection

from kidsgames.app.changes import Changed, Changes
from kidsgames.store import backups, days
from kidsgames.store.database import Database, StoreError
from kidsgames.times import EARLIEST, Now, believable

log = logging.getLogger(__name__)


class Calendar:
    def __init__(self, database: Database, changes: Changes, clock: Now) -> None:
        self._database, self._changes, self._clock = database, changes, clock
        self._latest: date | None = None
        self._writes = 0
        self._warned = False

    def now(self) -> datetime:
        return believable(self._clock(), self._latest)

    @property
    def doubted(self) -> date | None:
        """The computer's date, if it is not believed."""
        now = self._clock()
        return None if believable(now, self._latest) == now else now.date()

    @property
    def may_be_right(self) -> bool:
        """A doubted clock may be right, if it was the last day of use that was wrong."""
        return self._clock().date() >= EARLIEST

    async def load(self) -> None:
        self._latest = await self._database.run(days.latest)
        if self._latest and not self.doubted:
            try:
                await self._correct_later_dates()
            except StoreError as error:  # The games can start without this.
                log.error("%s", error)

    async def keep_up(self) -> None:
        """Only a day of use is written down, or an idle server would make a backup every day."""
        today = self._clock().date()
        is_back = self.doubted is not None and await self._database.run(days.undoes_a_leap, today)
        if is_back:
            await self.believe_the_clock()
        self._latest = await self._database.run(self._note_if_used)
        if (doubted := self.doubted) and not self._warned:
            believed = self.now().date()
            log.warning(
                "This computer's clock says %s, so ages are those of %s.", doubted, believed
            )
        self._warned = doubted is not None

    async def believe_the_clock(self) -> None:
        if self.may_be_right:
            await self._correct_later_dates()
            self._latest = today = self._clock().date()
            await self._database.run(days.note, today)
            await self._changes.tell(Changed.CHILDREN)  # Their ages have changed.

    async def _correct_later_dates(self) -> None:
        now = self._clock()
        if await self._database.read(days.has_dates_after, now.date()):
            await self._database.back_up(backups.keep, backups.Reason.DATES, now)
            await self._database.run(days.move_later_dates_to, now)

    def _note_if_used(self, db: Connection) -> date | None:
        """Returns the last day of use, which a restore or a command may have changed."""
        if db.total_changes != self._writes and not self.doubted:
            days.note_if_later(db, self._clock().date())
        self._writes = db.total_changes
        return days.latest(db)
