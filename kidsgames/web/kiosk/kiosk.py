"""Applying a grown-up's network settings while the server runs."""

from datetime import timedelta

from kidsgames.app import App
from kidsgames.app.app import every
from kidsgames.app.changes import Changed
from kidsgames.app.recent_play import RecentPlay
from kidsgames.views.screen import ServerAddress
from kidsgames.web.kiosk.network import Network
from kidsgames.web.kiosk.terminal import print_address, print_closed

NETWORK_SECONDS = 3.0
_SLEEP = timedelta(minutes=1)


class Kiosk:
    def __init__(self, app: App, network: Network, *, flagged: bool) -> None:
        """`flagged` is for --kiosk, which shows a QR code in the terminal whatever the host."""
        self.app, self.network = app, network
        self._flagged = flagged
        self._printed: str | None = None
        self._recent_play = RecentPlay(app.tables, app.classroom)
        self._looked_at = app.clock()
        app.changes.follow(self._follow_network, Changed.SETTINGS)

    async def run(self) -> None:
        await every(NETWORK_SECONDS, self._follow_network)

    def server_address(self) -> ServerAddress:
        is_open = self.network.is_on(self.app.settings.kiosk) and not self.network.is_elsewhere
        return ServerAddress(self.network.url, is_open)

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
