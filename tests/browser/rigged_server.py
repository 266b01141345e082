"""The real server, with a clock that tests wind and luck that they choose.

Usage: python -m tests.browser.rigged_server PORT DATA_DIR [CERTFILE KEYFILE]
"""

import asyncio
import sys
from datetime import timedelta
from functools import partial
from pathlib import Path

from nicegui import Client, app, core, ui
from starlette.requests import HTTPConnection

from kidsgames.model import Skill
from kidsgames.play.questions.round import Moment
from kidsgames.play.tables import Tables
from kidsgames.rules.cats import Cat, Feed
from kidsgames.store.database import Database
from kidsgames.times import local_now
from kidsgames.web.kiosk import kiosk
from kidsgames.web.parent import following, guard
from kidsgames.web.server import Address, serve
from tests.clock import HandClock
from tests.luck import Luck
from tests.machine import PretendMachine
from tests.questions import asking, past_the_questions

clock, luck, machine = HandClock(), Luck(), PretendMachine()
skipped = []


def now():
    return local_now() + timedelta(seconds=sum(skipped))


@app.post("/rig/next")
async def ring_next():
    return await clock.ring_next()


@app.post("/rig/next-at")
async def ring_until_a_change(table: str):
    """And no further, however far behind the page is."""
    found = await app.state.tables.find(table)
    while not found.is_watched:
        await asyncio.sleep(0.01)
    before = found.sitting
    while found.sitting is before:
        assert await clock.ring_next() is not None
        await asyncio.sleep(0)


@app.post("/rig/advance")
async def advance(seconds: float):
    await clock.advance(seconds)


@app.post("/rig/later")
async def later(seconds: float):
    """Moves the time of day, which parent mode goes by, and not the tables' clock."""
    skipped.append(seconds)
    return now()


@app.post("/rig/watch")
async def watch(seconds: float):
    """How often parent pages opened from now on look whether their sign-in has ended."""
    guard.WATCH_SECONDS = seconds


@app.post("/rig/network")
async def network(addresses: str, failing: str = "", router: str = "school"):
    """The pretend machine's addresses, what it fails at, and which network it is on."""
    machine.own, machine.failing, machine.router = addresses.split(), failing.split(), router


@app.post("/rig/give-up")
async def give_up():
    """Every socket goes as if its pings had failed. Returns how long the newest page is kept."""
    for socket in list(core.sio.eio.sockets.values()):
        await socket.close(wait=False)
    return [*Client.instances.values()][-1].page.resolve_reconnect_timeout()


@app.post("/rig/lose-a-message")
async def lose_a_message():
    for client in Client.instances.values():
        client.outbox.next_message_id += 1
        client.outbox.message_history.clear()
    await give_up()


@app.post("/rig/routes")
async def routes():
    return sorted({route.path for route in app.routes if hasattr(route, "path")})


@app.post("/rig/luck")
async def set_luck(faces: str = "", titbits: str = ""):
    luck.rig(faces.split(), titbits.split())


@app.post("/rig/past-the-questions")
async def skip_questions(table: str):
    await (await app.state.tables.find(table)).overrule(past_the_questions)


@app.post("/rig/ask")
async def ask(table: str, skill: Skill, steps: str, moment: Moment = Moment.FEAST):
    found = await app.state.tables.find(table)
    await found.overrule(lambda now: asking(now, skill, map(int, steps.split()), moment))


@app.post("/rig/feed")
async def feed(table: str):
    """The next titbit falls into a mouth, with no time spent on steering it."""
    found = await app.state.tables.find(table)
    await found.overrule(lambda now: now.after(Feed(now.view.on_board[0], Cat.PINK)))


@app.post("/rig/right-answers")
async def right_answers(table: str):
    """By seat. A page never holds them."""
    round = (await app.state.tables.find(table)).sitting.scene
    return {corner.seat: corner.own.right for corner in round.corners}


class PretendPeer:
    """A `peer` cookie stands for another device, and `at` for the address that it came to."""

    def __init__(self, app):
        self.app = app

    async def __call__(self, scope, receive, send):
        if scope["type"] != "lifespan" and (peer := HTTPConnection(scope).cookies.get("peer")):
            scope["client"] = (peer, 50000)
            if at := HTTPConnection(scope).cookies.get("at"):
                scope["server"] = (at, scope["server"][1])
        await self.app(scope, receive, send)


class Outermost(list):
    """Starlette puts each new middleware first, and the server's own must see the pretence."""

    def insert(self, _, middleware):
        super().insert(1, middleware)


app.add_middleware(PretendPeer)
app.user_middleware = Outermost(app.user_middleware)


def main(port, folder, *certificate):
    kiosk.NETWORK_SECONDS = following.LIVE_SECONDS = 0.3
    # A browser asks again if an idle connection closes as it is reused. Playwright's own doesn't.
    ui.run = partial(ui.run, timeout_keep_alive=600)
    app.state.tables = tables = Tables(Database(Path(folder)), clock, lambda: luck)
    address = Address("127.0.0.1", int(port), (), *map(Path, certificate), switchable=True)
    serve(tables, address, open_browser=False, now=now, machine=machine)


if __name__ == "__main__":
    main(*sys.argv[1:])
