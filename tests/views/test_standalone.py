"""The static site's host, with no browser. tests/browser/test_static_site.py has the real thing."""

import asyncio
import base64
import json
import re
from contextlib import asynccontextmanager, closing

from kidsgames.app import App
from kidsgames.play.clock import RealClock
from kidsgames.play.tables import Tables
from kidsgames.standalone import host, notices
from kidsgames.store.database import Database
from kidsgames.times import local_now
from kidsgames.views.tonight import tonight
from tests.bot import live_in, redraw
from tests.browser.static_site import product_in
from tests.loops import on_a_loop


class Page:
    def __init__(self):
        self.error, self.inbox = "", asyncio.Queue()

    async def keep(self, count, changed):
        return self.error

    async def hear(self, wanted):
        while True:
            kind, content = json.loads(await asyncio.wait_for(self.inbox.get(), 30))
            if kind == "show":
                self.tree, self.address = content["tree"], content["address"]
            elif kind == "patch":
                redraw(self.tree, content)
            if kind == wanted:
                return content
            assert kind != "forget"

    async def send(self, message, answer):
        self.tab.receive_json(json.dumps(message))
        return await self.hear(answer)

    async def go(self, address):
        await self.send({"address": address}, "show")

    async def press(self, name, answer="patch"):
        press = {"name": name, "version": 0, "turn": 0}
        return await self.send({"screen": self.tree[1]["data-screen-id"], "press": press}, answer)

    async def pass_the_door(self):
        await self.go("/parent")
        for digit in str(product_in(re.search("product of [^.]*", str(self.tree))[0])):
            await self.press(f"digit-{digit}")

    def has(self, hook):
        return any(each["data-testid"] == hook for each in live_in(self.tree))


@asynccontextmanager
async def visiting(folder, address):
    page, visit = Page(), json.dumps({"address": address, "languages": "en-GB"})
    page.tab = await host.start(
        str(folder / "tablet"), visit, b"", page.keep, page.inbox.put_nowait
    )
    with closing(page.tab.site.app.tables.database):
        await page.send({"visible": True}, "show")
        yield page
        page.tab.chores.cancel()


@on_a_loop
async def test_nothing_behind_the_door_works_before_its_question_or_its_confirmation(tmp_path):
    async with visiting(tmp_path, "/parent") as page:
        await page.press("limit-games-1")
        await page.pass_the_door()
        assert (await tonight(page.tab.site.app)).limit == "none"
        await page.press("limit-games-1")
        assert (await tonight(page.tab.site.app)).limit == "games-1"
        for name in ("forget-everything", "cancel", "confirm"):
            await page.press(name)  # Each is answered by a patch, and not by "forget".
        await page.press("forget-everything")
        await page.press("confirm", "forget")


@on_a_loop
async def test_a_server_restores_the_backup_and_has_its_players(tmp_path):
    async with visiting(tmp_path, "/play/hens?ages=3,6") as page:
        await page.press("grown-ups")
        assert page.has("together") and not page.has("apart")
        await page.press("start", "show")
        await page.pass_the_door()
        saved = await page.press("save-backup", "download")
    (file := tmp_path / saved["name"]).write_bytes(base64.b64decode(saved["base64"]))
    with closing(Database(tmp_path / "server")) as database:
        await (server := App(Tables(database, RealClock()), local_now)).load()
        async with server.backups.checked(file) as backup:
            await server.backups.restore(backup)
        assert sorted(member.age for member in await server.family.members()) == [3, 6]


@on_a_loop
async def test_a_screen_that_full_storage_keeps_shut_opens_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "_RETRY_SECONDS", 0.01)
    async with visiting(tmp_path, "/play/hens?ages=5&lang=en") as page:
        await page.press("start", "show")
        page.error = "QuotaExceededError"
        await page.go("/?lang=ja")  # This changes the remembered player's language.
        assert "いっぱい" in str(page.tree)
        page.error = ""
        while not page.has("play-hens"):
            await page.hear("show")
