"""What the server does for the data by itself, while it runs."""

import logging
import tempfile
from asyncio import sleep
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from sqlite3 import Connection

from kidsgames.store import access, backups, damage
from kidsgames.store.database import Database, StoreError
from kidsgames.store.errors import explained
from kidsgames.times import Now

_LOOK_SECONDS = 10
_LOOKS_TO_A_BACKUP = 60

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, database: Database, now: Now) -> None:
        self._database, self._now = database, now
        self.trouble: StoreError | None = None
        """Why the last try at today's backup failed, if it did."""

    async def back_up_daily(self) -> None:
        """Back up every ten minutes, and at once after a change that a recovery must not undo."""
        essentials = backed_up = None
        for look in cycle(range(_LOOKS_TO_A_BACKUP)):
            with suppress(StoreError):  # The next backup meets the same failure, and tells of it.
                essentials = await self._database.run(_essentials)
            if look == 0 or essentials != backed_up:
                backed_up = essentials
                await self.back_up_now()
            await sleep(_LOOK_SECONDS)

    async def back_up_now(self) -> None:
        try:
            await self._database.back_up(backups.refresh_daily, self._now())
            self.trouble = None
        except StoreError as error:
            self.trouble = error
            log.error("Today's backup was not made: %s", error)

    async def tell_of_damage(self) -> None:
        if await self._database.run(damage.load):
            log.warning("The database was damaged or missing. Parent mode says what was lost.")


@contextmanager
def keeping_uploads_in(folder: Path) -> Iterator[None]:
    """NiceGUI spools a large upload to a temporary file. In the data folder, we can clear it."""
    with explained(f"cannot use the data folder {folder}"):
        (folder / backups.UPLOADS).mkdir(0o700, exist_ok=True)
    usual, tempfile.tempdir = tempfile.tempdir, str((folder / backups.UPLOADS).absolute())
    try:
        yield
    finally:
        tempfile.tempdir = usual


def _essentials(db: Connection) -> object:
    """A summary of the paired devices, the PIN and the children, for noticing a change to them."""
    return access.summary(db), tuple(
        db.execute("SELECT count(*), max(id) FROM children").fetchone()
    )
