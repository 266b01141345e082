"""A public kiosk keeps no history: a game is deleted when its players have gone."""

from kidsgames.play.tables import Tables
from kidsgames.store import games, kiosk


class Forgetting:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._deserted: set[str] = set()

    async def forget(self, tablet: str) -> None:
        """Delete the public games of a tablet that is back at its first page."""
        for game, played_on in (await self._tables.database.run(games.public)).items():
            if played_on == tablet:
                await self._tables.delete(game)

    async def close_up(self) -> None:
        """Once the kiosk is no longer public, delete its games, even those that are still open."""
        if not (await self._tables.database.run(kiosk.load)).public:
            for game in await self._tables.database.run(games.public):
                await self._tables.delete(game)

    async def sweep(self) -> None:
        """Delete each game that two sweeps in a row find deserted.

        One sweep could catch a reload.
        """
        await self.close_up()
        public = await self._tables.database.run(games.public)
        deserted = {game for game in public if not self._tables.is_watched(game)}
        for game in deserted & self._deserted:
            await self._tables.delete(game)
        self._deserted = deserted
