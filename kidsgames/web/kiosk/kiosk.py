"""Kiosk mode's parts, put together, and the chores that keep them up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from weakref import WeakSet

from kidsgames.play.forgetting import Forgetting
from kidsgames.play.lesson.classroom import Classroom
from kidsgames.play.tables import Tables
from kidsgames.store import kiosk
from kidsgames.store.database import StoreError
from kidsgames.store.kiosk import KioskSettings
from kidsgames.store.times import Now
from kidsgames.web.kiosk.network import Network
from kidsgames.web.kiosk.pairing import Invitations
from kidsgames.web.kiosk.terminal import print_address
from kidsgames.web.shell.page import ChildrensPage

NETWORK_SECONDS = 3.0
SWEEP_SECONDS = 60.0

log = logging.getLogger(__name__)


class Kiosk:
    def __init__(self, tables: Tables, network: Network, now: Now, *, flagged: bool) -> None:
        """`flagged` is for --kiosk, which shows a QR code in the terminal whatever the host."""
        self.tables, self.network, self.now = tables, network, now
        self.settings = KioskSettings()
        self.classroom = Classroom(tables, now)
        self.invitations = Invitations(now)
        self.forgetting = Forgetting(tables)
        self.pages: WeakSet[ChildrensPage] = WeakSet()
        self._flagged = flagged
        self._printed: str | None = None

    async def load(self) -> None:
        self.settings = await self.tables.database.run(kiosk.load)
        await self.classroom.load()

    async def run(self) -> None:
        self.classroom.wind()
        await asyncio.gather(
            _every(NETWORK_SECONDS, self._follow_network),
            _every(SWEEP_SECONDS, self.forgetting.sweep),
        )

    async def choose(self, settings: KioskSettings) -> None:
        await self.tables.database.run(kiosk.save, settings)
        old, self.settings = self.settings, settings
        if old.public != settings.public or (settings.public and old.loudest != settings.loudest):
            self.send_home()
        await self._follow_network()

    def send_home(self, tablet: str | None = None) -> None:
        """One tablet's pages, or everyone's, since what they may show has changed."""
        for page in self._open_pages():
            if tablet in (None, page.visitor.tablet):
                page.visitor = replace(page.visitor, paired=None, sees_names=False)
                page.client.open("/")

    def _open_pages(self) -> list[ChildrensPage]:
        return [page for page in self.pages if not page.is_deleted]

    async def _follow_network(self) -> None:
        network = self.network
        in_use = self.classroom.lesson is not None or bool(self._open_pages())
        await network.refresh(self.settings, in_use=in_use)
        if (network.addresses or self._flagged) and network.url != self._printed:
            self._printed = network.url
            print_address(network)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except StoreError as error:
            log.error("%s", error)
        await asyncio.sleep(seconds)
