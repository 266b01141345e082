"""A screen is what one address shows: the first page, "Who is playing?", a table."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from kidsgames.app import App, StoreError
from kidsgames.app.changes import Changed
from kidsgames.i18n import Language, Line, line
from kidsgames.play.table import Press
from kidsgames.play.tables import MOST_TABLES, TooManyTables
from kidsgames.views.device import Device
from kidsgames.views.errors import why_not_saved
from kidsgames.views.parts import Part
from kidsgames.views.static_files import Assets

_ERROR_SECONDS = 5

log = logging.getLogger(__name__)


class ServerAddress(NamedTuple):
    """Where another tablet finds this server."""

    url: str
    is_on_network: bool


@dataclass(frozen=True)
class Site:
    """What the screens of every tab share."""

    app: App
    server_address: Callable[[], ServerAddress | None]
    running: set["Screen"] = field(default_factory=set)
    """The screens that a connected browser is showing."""
    has_other_tablets: bool = True
    """False for the static site, which no other device can join."""


class Host(Protocol):
    """What a screen may ask of the browser tab that shows it."""

    site: Site
    device: Device
    is_small: bool
    """Whether the tab is as small as a phone's screen."""

    def refresh(self) -> None: ...
    def go_to(self, address: str, *, replacing: bool = False) -> None: ...
    def send(self, kind: str, content: object) -> None: ...


class Overlay:
    """What a lesson, a kiosk or another table adds to a screen."""

    assets = Assets()

    def start(self, cleanup: ExitStack) -> None:
        """Begin to follow whatever it shows, as in Screen.start."""

    def over(self, view: Part) -> Part:
        return view


class Screen:
    title: Line
    assets = Assets()
    next_assets: tuple[Assets, ...] = ()
    """The assets of the screens that may come next, fetched while the child is choosing."""
    follows = Changed(0)
    """The changes after which `catch_up` is called."""

    def __init__(self, host: Host) -> None:
        self.id = secrets.token_urlsafe(12)
        self.host, self.app = host, host.site.app
        self.language: Language = host.device.language
        self.overlays: list[Overlay] = []
        self.query: str | None = None
        """What to write in the browser's address, so that a reload finds the screen as it is."""
        self.error: Line | None = None
        """The error to show, if any, under the sleeping hen."""
        self.needs_a_touch = False
        """The browser can make no sound yet. Only a view that `explains` is told so."""

    @property
    def device(self) -> Device:
        return self.host.device

    @property
    def is_running(self) -> bool:
        return self in self.host.site.running

    def view(self) -> Part:
        """The whole screen as it should be now, made with `root`."""
        raise NotImplementedError

    async def catch_up(self) -> None:
        """Read again what the screen shows. It is also called on opening and on reconnecting."""

    async def start(self, cleanup: ExitStack) -> None:
        """The browser is connected. `cleanup` runs when it drops out or the screen is left."""

    async def press(self, press: Press) -> None:
        """Act on a press of the button with this name."""

    async def browser_changed(self) -> None:
        """The tab's size, or whether it needs a touch, is no longer what it was."""
        self.refresh()

    def refresh(self) -> None:
        """Send whatever has changed in the view."""
        if self.is_running:
            self.host.refresh()

    def go_to(self, address: str, *, replacing: bool = False) -> None:
        """With `replacing`, Back will not return to this screen."""
        if self.is_running:
            self.host.go_to(address, replacing=replacing)

    def clips(self, *lines: Line) -> list[str]:
        return [each.clip(self.language) for each in lines]

    async def showing_errors(self, starting: Awaitable[None]) -> None:
        """If a game can't be started, the hen sleeps for a while and the small print says why."""
        try:
            await starting
        except StoreError as error:
            log.error("A game could not be started: %s", error)
            await self._show_error(why_not_saved(error))
        except TooManyTables:
            await self._show_error(line("too-many-tables", most=MOST_TABLES))

    async def _show_error(self, cause: Line) -> None:
        self.error = cause
        self.refresh()
        await asyncio.sleep(_ERROR_SECONDS)
        self.error = None
        self.refresh()
