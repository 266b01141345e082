"""What a grown-up has chosen: for every new game, and for how this computer serves."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from kidsgames.app.changes import Changed, Changes
from kidsgames.school.tablets import KioskSettings
from kidsgames.settings import Settings
from kidsgames.store import kiosk, settings
from kidsgames.store.database import Database


class Preferences:
    """Each update names only the fields that it changes, so it undoes none from another page."""

    def __init__(self, database: Database, changes: Changes) -> None:
        self._database, self._changes = database, changes
        self.kiosk = KioskSettings()
        changes.follow(self.load, Changed.SETTINGS)

    async def load(self) -> None:
        self.kiosk = await self._database.run(kiosk.load)

    async def for_games(self) -> Settings:
        return await self._database.run(settings.load)

    async def choose_for_games(self, **chosen: Any) -> None:
        def choose(db: Connection) -> None:
            settings.save(db, replace(settings.load(db), **chosen))

        await self._database.run(choose)
        await self._changes.tell(Changed.SETTINGS)

    async def choose_for_kiosk(self, **chosen: Any) -> None:
        await self._database.run(lambda db: kiosk.save(db, replace(kiosk.load(db), **chosen)))
        await self._changes.tell(Changed.SETTINGS)

    async def is_welcomed(self) -> bool:
        return await self._database.run(settings.is_welcomed)

    async def set_welcomed(self) -> None:
        await self._database.run(settings.set_welcomed)
