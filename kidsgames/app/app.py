"""The application's parts, put together, and the chores that keep them up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from kidsgames.app.backups import Backups
from kidsgames.app.bedtime import Bedtime
from kidsgames.app.calendar import Calendar
from kidsgames.app.changes import Changed, Changes
from kidsgames.app.children import Children
from kidsgames.app.erasure import Erasure
from kidsgames.app.family import Family
from kidsgames.app.farms import Farms
from kidsgames.app.forgetting import Forgetting
from kidsgames.app.games import Games
from kidsgames.app.lesson.classroom import Classroom
from kidsgames.app.lesson.planner import Planner
from kidsgames.app.lock import Lock
from kidsgames.app.reports import Reports
from kidsgames.app.settings import Preferences
from kidsgames.app.tablets import Tablets
from kidsgames.app.upkeep import Upkeep
from kidsgames.play.tables import Tables
from kidsgames.store.database import StoreError
from kidsgames.times import Now

SWEEP_SECONDS = 60.0
LOOK_SECONDS = 3.0

log = logging.getLogger(__name__)


class App:
    def __init__(self, tables: Tables, clock: Now) -> None:
        self.tables = tables
        self.changes = changes = Changes()
        self.calendar = Calendar(tables.database, changes, clock)
        self.now = now = self.calendar.now
        self.clock = clock
        """This is the computer's own clock, right or wrong. Confirming the date doesn't move it."""
        tables.today = lambda: now().date()
        self.settings = Preferences(tables.database, changes)
        self.children = Children(tables, changes, now)
        self.erasure = Erasure(tables.database, self.children, now)
        self.games = Games(tables, now)
        self.family = Family(tables, changes, now)
        self.bedtime = Bedtime(tables, changes, now)
        self.farms = Farms(tables.database, self.children)
        self.classroom = Classroom(tables, changes, now)
        self.planner = Planner(tables.database, now)
        self.tablets = Tablets(tables.database, self.classroom, changes, now)
        self.reports = Reports(tables.database, now)
        self.backups = Backups(tables, self.classroom, changes, clock)
        self.upkeep = Upkeep(tables.database, clock)
        self.lock = Lock(tables.database, now)
        self.forgetting = Forgetting(tables)
        changes.follow(self.forgetting.close_up, Changed.SETTINGS)

    async def load(self) -> None:
        await self.calendar.load()
        await self.settings.load()
        await self.classroom.load()

    async def run(self) -> None:
        self.classroom.schedule_tick()
        await asyncio.gather(
            self.lock.announce_code(),
            self.upkeep.tell_of_damage(),
            self.upkeep.back_up_daily(),
            self.keep_time(),
            every(SWEEP_SECONDS, self.erasure.catch_up),
            every(SWEEP_SECONDS, self.forgetting.sweep),
            every(LOOK_SECONDS, self.children.notice_commands),
        )

    async def keep_time(self) -> None:
        """The chores that a tablet with no server needs too."""
        await asyncio.gather(
            every(LOOK_SECONDS, self.calendar.keep_up),
            every(SWEEP_SECONDS, self.bedtime.keep_up),
        )


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except StoreError as error:
            log.error("%s", error)
        await asyncio.sleep(seconds)
