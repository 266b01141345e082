"""The children's page with no browser, for loads and faults."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

import aiohttp

from tests.nicegui_bot import NiceGuiBot


@asynccontextmanager
async def session():
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(connector=connector) as http:
        yield http


async def sign_in(http, url):
    """Sets the first PIN, and returns the headers that open parent mode."""
    form = {"pin": "2468", "again": "2468"}
    answer = await http.post(f"{url}/parent", data=form, allow_redirects=False)
    return {"Cookie": f"parent={answer.cookies['parent'].value}"}


def redraw(tree, changes):
    """As static/js/drawing.js does."""
    for kind, path, change in changes:
        parent = tree
        for place in path if kind == "attributes" else path[:-1]:
            parent = parent[2][place]
        if kind == "attributes":
            parent[1] = {name: v for name, v in (parent[1] | change).items() if v is not None}
        else:
            parent[2][path[-1] : path[-1] + 1] = [change]


def live_in(part, scope="", lit=None):
    """The attributes of each button that can be pressed, with the scope that its press is in."""
    if isinstance(part, list) and "hidden" not in (own := part[1]):
        scope = own.get("data-scope", scope)
        lit = own["data-lit"].split() if "data-lit" in own else lit
        name = own.get("data-testid")
        if name and "aria-disabled" not in own and (lit is None or name in lit):
            yield own | {"scope": scope}
        for child in part[2]:
            yield from live_in(child, scope, lit)


class Bot(NiceGuiBot):
    skips = True
    redraws = 0

    def _read(self, page):
        values = json.loads(re.search(r'id="nicegui">(.*?)</script>', page)[1])
        self.elements, self.client = values["elements"], values["options"]["query"]["client_id"]
        self.element = str(self.elements["0"]["children"][0])
        self.tree = self.elements[self.element]["props"]["first"]["tree"]

    def _act_on(self, kind, message):
        call = re.fullmatch(r'return runMethod\(\d+, "receive", (.*)\)', message["code"], re.DOTALL)
        kind, content = json.loads(call[1])
        if kind == "patch":
            self.redraws += 1
            redraw(self.tree, content)
        elif kind == "show":
            self.tree, self.path = content["tree"], content["address"]
        elif kind == "load":
            self.destination = content

    def data(self, name):
        return self.tree[1].get(f"data-{name}")

    def pressable(self):
        return [
            each["scope"] + each["data-testid"]
            for each in live_in(self.tree)
            if "glows" in each.get("class", "")
        ]

    def message(self, name):
        version, turn = self.data("version") or 0, self.data("turns-taken") or 0
        press = {"name": name, "version": version, "turn": turn}
        return {"screen": self.data("screen-id"), "press": press}

    async def send(self, name):
        await self.fire(self.element, self.message(name))

    async def press(self, name):
        version = self.data("version")
        await self.send(name)
        await self.until(lambda: self.data("version") != version)

    async def follow(self, name):
        """Press a button that leads to another screen."""
        await self._swapping(self.message(name))

    async def go(self, address):
        """Ask for another screen, as a link does."""
        await self._swapping({"screen": self.data("screen-id"), "address": address})

    async def _swapping(self, message):
        await self.fire(self.element, message)
        await self.until(lambda: self.data("screen-id") != message["screen"] or self.destination)

    async def start(self, link="hens?ages=7,7&first=0&minutes=600"):
        await self.open(f"/play/{link}")
        await self.follow("start")
        if self.data("screen") == "explain":
            await self.press("next")
        await self.past_the_questions()
        return self

    async def past_the_questions(self):
        """It skips them if it can. Otherwise it answers anyhow, and sits through the teaching."""
        while self.data("screen") == "count":
            beat = self.data("beat")
            if not (self.skips and await self._skip()):
                await asyncio.sleep(0.03)  # under the limit on presses
                if answers := [n for n in self.pressable() if re.search("/(answer|next)", n)]:
                    await self.send(answers[0])
            await self.until(lambda beat=beat: self.data("beat") != beat)

    async def _skip(self):
        table = self.path.rpartition("/")[2]
        async with self.http.post(f"{self.url}/rig/past-the-questions?table={table}") as answer:
            return answer.ok

    async def next_press(self, rng):
        """Wait until a hen table wants a move or an answer, and name one. It skips no question."""
        while True:
            await self.until(lambda: self.data("screen") != "reveal")
            if self.data("screen") != "count":
                return await self.next_move(rng)
            if names := [n for n in self.pressable() if re.search("/(answer|count|next)", n)]:
                return rng.choice(names)
            beat = self.data("beat")
            await self.until(lambda beat=beat: self.data("beat") != beat)

    async def next_move(self, rng):
        """Wait until a hen table wants a move, and name one."""
        while True:
            await self.until(lambda: self.data("screen") != "reveal")
            if self.data("screen") == "end":
                await self.start()
            elif self.data("screen") == "count":
                await self.past_the_questions()
            elif self.data("screen") != "play":
                await self.press("next")
            else:
                kind = {"place": "pan", "roll": "die", "choose": "colour", "flip": "card"}
                wanted = kind[self.data("phase")]
                return rng.choice([name for name in self.pressable() if name.startswith(wanted)])
