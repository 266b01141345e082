import asyncio
import json

import pytest
from pydantic_core import to_json

from kidsgames.i18n import Language
from kidsgames.views.device import Device
from kidsgames.views.screen import Site
from kidsgames.views.tab import Tab
from tests.app.conftest import room, school
from tests.bot import live_in, redraw
from tests.views.home import Home

__all__ = ["room", "school"]


class Browser:
    """A tab's far end, with no server between."""

    def __init__(self, browsers, tablet, address):
        self._browsers, self.address, self.messages = browsers, address, []
        device = Device(tablet=tablet, browsers_language=Language.EN)
        self.tab = Tab(browsers.site, device, self._receive)
        self.tree = json.loads(to_json(browsers.school.run(self.tab.open(address))))["tree"]
        self.connect()

    def _receive(self, kind, content):
        content = json.loads(to_json(content))
        self.messages.append((kind, content))
        if kind == "show":
            self.tree, self.address = content["tree"], content["address"]
        elif kind == "patch":
            redraw(self.tree, content)

    def data(self, name):
        return self.tree[1].get(f"data-{name}")

    def has(self, hook):
        return any(each["data-testid"] == hook for each in live_in(self.tree))

    def connect(self, connected=True):
        self._browsers.settle(lambda: self.tab.set_connected(connected))

    def message(self, name):
        version, turn = self.data("version") or 0, self.data("turns-taken") or 0
        press = {"name": name, "version": version, "turn": turn}
        return {"screen": self.data("screen-id"), "press": press}

    def send(self, *messages):
        self._browsers.settle(lambda: [self.tab.receive(each) for each in messages])

    def press(self, *names):
        for name in names:
            self.send(self.message(name))

    def go(self, address):
        self.send({"screen": self.data("screen-id"), "address": address})


class Browsers:
    def __init__(self, school):
        self.school, self.site = school, Site(school.app, lambda: None)

    def open(self, address, tablet="sun"):
        return Browser(self, tablet, address)

    def settle(self, action=lambda: None):
        """Do it, and wait for all that every tab does about it."""

        async def work():
            action()
            while others := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.gather(*others)

        self.school.run(work())


@pytest.fixture
def browsers(school):
    return Browsers(school)


@pytest.fixture
def home(browsers):
    return Home(browsers)
