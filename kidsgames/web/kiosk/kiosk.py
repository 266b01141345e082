"""Keeping the network and the children's open pages as a grown-up has chosen."""

from datetime import timedelta
from weakref import WeakSet

from kidsgames.app import App
from kidsgames.app.app import every
from kidsgames.app.changes import Changed
from kidsgames.app.recent_play import RecentPlay
from kidsgames.web.kiosk.network import Network
from kidsgames.web.kiosk.terminal import print_address, print_closed
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor

NETWORK_SECONDS = 3.0
_SLEEP = timedelta(minutes=1)


class Kiosk:
    def __init__(self, app: App, network: Network, *, flagged: bool) -> None:
        """`flagged` is for --kiosk, which shows a QR code in the terminal whatever the host."""
        self.app, self.network = app, network
        self.pages: WeakSet[ChildrensPage] = WeakSet()
        self._flagged = flagged
        self._printed: str | None = None
        self._recent_play = RecentPlay(app.tables, app.classroom)
        self._looked_at = app.clock()
        app.changes.follow(self._admit_again, Changed.SETTINGS | Changed.TABLETS)
        app.changes.follow(self._follow_network, Changed.SETTINGS)

    async def run(self) -> None:
        await every(NETWORK_SECONDS, self._follow_network)

    async def _admit_again(self) -> None:
        for page in self._open_pages():
            before, page.visitor = page.visitor, await page.visitor.admitted(self.app)
            if _must_go_home(before, page.visitor) and not page.is_deleted:
                page.send_home()

    def _open_pages(self) -> list[ChildrensPage]:
        return [page for page in self.pages if not page.is_deleted]

    async def _follow_network(self) -> None:
        network, now = self.network, self.app.clock()
        if now - self._looked_at > _SLEEP:
            network.may_have_moved()
        self._looked_at = now
        await network.refresh(self.app.settings.kiosk, in_use=self._recent_play.poll())
        shows = print_closed if network.is_elsewhere else print_address
        if (network.addresses or network.closed or self._flagged) and network.url != self._printed:
            self._printed = network.url
            shows(network)


def _must_go_home(before: Visitor, now: Visitor) -> bool:
    """Whether what its page may show, or how loudly, has changed."""
    is_unpaired = before.paired is not None and now.paired is None
    is_capped_anew = now.public and before.settings.volume != now.settings.volume
    return before.public != now.public or is_unpaired or is_capped_anew
