"""Puts the app together behind one Tab. static/standalone/worker.js runs this under Pyodide."""

import asyncio
import json
from collections.abc import Callable
from pathlib import Path

from pydantic_core import to_json

from kidsgames.app import App, StoreError
from kidsgames.i18n import Language, preferred_language
from kidsgames.play.clock import RealClock
from kidsgames.play.tables import Tables
from kidsgames.standalone.notices import NoticeScreen
from kidsgames.store.in_browser import BrowserDatabase, Keep
from kidsgames.times import local_now
from kidsgames.views.device import Device
from kidsgames.views.errors import why_not_saved
from kidsgames.views.routes import Refusal
from kidsgames.views.screen import Screen, Site
from kidsgames.views.tab import Tab

_TABLET = "this-tablet"
"""The database belongs to one device, so its id need be no secret."""
_DOOR = "/parent"


class StandaloneTab(Tab):
    """With no server to load other pages from, the door and the notices are screens too."""

    chores: asyncio.Task[None]

    async def screen_at(self, address: str) -> Screen:
        try:
            if address != _DOOR:
                return await super().screen_at(address)
            # Importing the reports here keeps them from slowing every start.
            from kidsgames.standalone.grown_ups import GrownUpsScreen

            return GrownUpsScreen(self)
        except Refusal as refusal:
            return NoticeScreen(self, refusal.cause)
        except StoreError as error:
            return NoticeScreen(self, why_not_saved(error), retry=address)

    def receive_json(self, text: str) -> None:
        match json.loads(text):
            case {"visible": bool(is_visible)}:  # Time stands still while the page is hidden.
                self.set_connected(is_visible)
            case message:
                self.receive(message)


async def start(
    folder: str, visit: str, stored: bytes, keep: Keep, post: Callable[[str], object]
) -> StandaloneTab:
    """`visit` is JSON from static/standalone/host.js, which gets all that is posted."""
    asked = json.loads(visit)
    app = App(Tables(BrowserDatabase(Path(folder), stored, keep), RealClock()), local_now)
    await app.load()
    device = Device(
        tablet=_TABLET,
        browsers_language=preferred_language(asked["languages"]),
        chosen_language=Language(asked["language"]) if "language" in asked else None,
        farm_seen=int(asked.get("farm", 0)),
        own_machine=True,
    )
    site = Site(app, lambda: None, has_other_tablets=False)
    tab = StandaloneTab(site, device, lambda *message: post(to_json(message).decode()))
    tab.chores = asyncio.create_task(app.keep_time())
    tab.go_to(asked["address"], replacing=True)
    return tab
