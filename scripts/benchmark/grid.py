"""Whether running tables wait while a teacher looks at who needs what."""

import asyncio
from functools import partial

import psutil

from kidsgames.store import children
from scripts.benchmark.common import compare, ours
from scripts.benchmark.growth import compare_waits
from tests.browser.saved import database
from tests.faults.teacher import teacher_at
from tests.server import Server
from tests.store.answers import add_answers, add_copies, knowing
from tests.store.samples import bring_in

CHILDREN = 40
QUESTIONS_A_TERM = 360
PAGES = ("progress", "print/grid", "print/groups", "print/pages", "progress.csv")
TIMES = 5


def _event_loops_seconds(server: Server) -> float:
    """The CPU time of the event loop's thread, which makes no move while otherwise busy."""
    process = psutil.Process(server.process.pid)
    (main,) = (thread for thread in process.threads() if thread.id == process.pid)
    return main.user_time + main.system_time


async def _look(server: Server, rounds: int) -> None:
    async with teacher_at(server.url) as teacher:

        async def fetch(path: str) -> None:
            for _ in range(TIMES * rounds):
                await teacher.download(f"/parent/{path}")

        spent = {}
        for path in ("children", "progress"):
            await teacher.download(f"/parent/{path}")
            before = _event_loops_seconds(server)
            await fetch(path)
            spent[path] = [1000 * (_event_loops_seconds(server) - before) / (TIMES * rounds)]
        title = "The event loop's CPU time, the grid / the list of children"
        compare(title, spent["progress"], spent["children"], "ms", 1)
        await compare_waits(server, {path: partial(fetch, path) for path in PAGES}, CHILDREN)


def run(rounds: int) -> None:
    with ours(speed=100) as server:
        with database(server) as db:
            bring_in(db, "name,age,group\n" + "Pat Sample,5,Tulips\n" * CHILDREN)
            first, *others = children.everyone(db)
            add_answers(db, first, knowing(2, count=1), QUESTIONS_A_TERM)
            for child in others:
                add_copies(db, first, child, times=3)
            add_copies(db, first, first, times=2)
        asyncio.run(_look(server, rounds))
