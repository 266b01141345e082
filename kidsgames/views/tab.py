"""One browser tab. It shows a screen, sends what changes in it, and swaps it for the next.

static/js/screens.js is the far end. How messages travel is left to whoever makes the tab.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import ExitStack
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from kidsgames.app import StoreError
from kidsgames.app.changes import Changed
from kidsgames.i18n import line
from kidsgames.play.table import Press
from kidsgames.views.device import Device
from kidsgames.views.parts import Part, Value, changes, data_attributes, sheets_in
from kidsgames.views.routes import Redirect, Refusal, open_screen
from kidsgames.views.screen import Screen, Site
from kidsgames.views.static_files import Assets

LONGEST_ADDRESS = 4 * 1024
_MOST_REDIRECTS = 5

log = logging.getLogger(__name__)


class _Pressed(BaseModel):
    press: Press
    screen: str
    """The id of the screen that was pressed, which may have been swapped since."""


class _Asked(BaseModel):
    address: Annotated[str, Field(pattern=r"^/([\w?][!-~]*)?$", max_length=LONGEST_ADDRESS)]
    screen: str | None = None
    """The id of the screen whose link was pressed. Back and Forward give none."""


_MESSAGE = TypeAdapter[_Pressed | _Asked](_Pressed | _Asked)


class _Destination(NamedTuple):
    address: str
    replacing: bool
    """Whether the address replaces the current entry in the browser's history."""


class Tab:
    screen: Screen

    def __init__(self, site: Site, device: Device, send: Callable[[str, object], object]) -> None:
        self.site, self.device, self._send = site, device, send
        self.is_small = False
        self._is_connected = False
        self._destination: _Destination | None = None
        self._shown: Part | None = None
        self._updates = 0
        self._cleanup = ExitStack()
        self._lock = asyncio.Lock()  # Starting, stopping and swapping screens must not overlap.
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self, address: str) -> dict[str, object]:
        """Returns what the browser needs to draw the first screen. Raises as open_screen does."""
        self.screen = await self.screen_at(address)
        return self._first_drawing()

    async def screen_at(self, address: str) -> Screen:
        self.device = await self.device.admitted(self.site.app)
        screen = await open_screen(self, address)
        await screen.catch_up()
        return screen

    def set_connected(self, connected: bool) -> None:
        """A screen runs only while its browser is connected, and catches up when that returns."""
        self._is_connected = connected
        self._spawn(self._restart(connected))

    def receive(self, sent: object) -> None:
        """Act on a message from the browser, which may be anything."""
        try:
            message = _MESSAGE.validate_python(sent)
        except ValidationError:
            return
        if isinstance(message, _Pressed):
            self._spawn(self._press(message))
        elif message.screen is None:
            self._set_destination(_Destination(message.address, replacing=True))
        elif message.screen == self.screen.id:
            self.go_to(message.address)

    def send(self, kind: str, content: object) -> None:
        self._send(kind, content)

    def refresh(self) -> None:
        if self._shown and not self._destination:
            self._updates += 1
            old, self._shown = self._shown, self._draw()
            self.send("patch", changes(old, self._shown))

    def go_to(self, address: str, *, replacing: bool = False) -> None:
        """Go to another screen. Children tap twice, so only the first request counts."""
        if not self._destination:
            self._set_destination(_Destination(address, replacing))

    def _set_destination(self, destination: _Destination) -> None:
        self._destination = destination
        self._spawn(self._restart(self._is_connected))

    async def _press(self, message: _Pressed) -> None:
        async with self._lock:  # A press that comes just after connecting waits for the start.
            screen, press = self.screen, message.press
            if message.screen != screen.id or self._destination or not screen.is_running:
                return
        before = self.is_small, screen.needs_a_touch
        if press.name in ("small-screen", "large-screen"):
            self.is_small = press.name == "small-screen"
        elif press.name in ("unheard", "heard"):
            screen.needs_a_touch = press.name == "unheard"
        else:
            await screen.press(press)
            return
        if before != (self.is_small, screen.needs_a_touch):
            await screen.browser_changed()

    async def _restart(self, connected: bool) -> None:
        """Stop the screen. While connected, start it again, or swap it if there is a next one."""
        async with self._lock:
            if connected and not self._destination and self.screen.is_running:
                return
            self._cleanup.close()
            if not (connected and self._is_connected):
                return
            access = Changed.SETTINGS | Changed.TABLETS
            self._cleanup.callback(self.site.app.changes.follow(self._admit_again, access))
            try:
                if self._destination:
                    await self._swap(self._destination)
                else:
                    await self._admit_again()
                    await self._catch_up()
                    await self._start()
                    self._refresh_if_changed()
            except (Refusal, StoreError):
                self._cleanup.close()
                # The browser loads the address itself, and so gets its notice and status code.
                self.send("load", self._destination and self._destination.address)

    async def _swap(self, destination: _Destination) -> None:
        before, self._shown = self.device.remembered, None
        address = await self._open_following_redirects(destination.address)
        if self._destination is not destination:
            return  # A newer destination came meanwhile, and its own task will go there.
        self._destination = None
        await self._start()
        remember = dict(self.device.remembered.items() - before.items())
        history = {"address": address, "replacing": destination.replacing, "remember": remember}
        self.send("show", self._first_drawing() | history)

    async def _open_following_redirects(self, address: str) -> str:
        for _ in range(_MOST_REDIRECTS):
            try:
                self.screen = await self.screen_at(address)
            except Redirect as redirect:
                address = redirect.address
            else:
                return address
        raise Refusal(404)

    async def _start(self) -> None:
        screen, cleanup = self.screen, self._cleanup
        if self._destination:
            return
        self.site.running.add(screen)
        cleanup.callback(self.site.app.changes.follow(self._catch_up, screen.follows))
        await screen.start(cleanup)
        for overlay in screen.overlays:
            overlay.start(cleanup)
        cleanup.callback(self.site.running.discard, screen)

    def _refresh_if_changed(self) -> None:
        """Any patch wakes the dozing characters, so a blink of the Wi-Fi sends none."""
        if self._shown and self._shown != self._draw():
            self.refresh()

    async def _catch_up(self) -> None:
        await self.screen.catch_up()
        self.screen.refresh()

    async def _admit_again(self) -> None:
        admitted = await self.device.admitted(self.site.app)
        before, self.device = self.device, admitted
        if _must_go_home(before, admitted):
            self._set_destination(_Destination("/", replacing=True))

    def _first_drawing(self) -> dict[str, object]:
        self._updates += 1
        screen, self._shown = self.screen, self._draw()
        assets = sum((overlay.assets for overlay in screen.overlays), screen.assets)
        drawn = Assets(sheets=tuple(sorted(sheets_in(self._shown))))
        return {
            "tree": self._shown,
            "title": screen.title.text(screen.language),
            "assets": (assets + drawn).addresses(),
            "next": [each.addresses() for each in screen.next_assets],
        }

    def _draw(self) -> Part:
        screen, language = self.screen, self.screen.language
        view = screen.view()
        for overlay in screen.overlays:
            view = overlay.over(view)
        for_scripts: dict[str, Value] = {
            "screen_id": screen.id,
            "beat": self._updates,
            "lang": language,
            "query": screen.query,
            "sleeping": line("sleeping").text(language),
            "trouble": screen.error and screen.error.text(language),
            "volume": self.device.settings.volume,
            "small": self.is_small,
            "invited": screen.needs_a_touch,
        }
        return view.plus(data_attributes(for_scripts))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A screen has failed", exc_info=error)


def _must_go_home(before: Device, now: Device) -> bool:
    """Whether what the device may show, or how loudly, has changed."""
    is_unpaired = before.paired is not None and now.paired is None
    is_capped_anew = now.public and before.settings.volume != now.settings.volume
    return before.public != now.public or is_unpaired or is_capped_anew
