"""Whether time and memory stay in step with the work: more children, and game after game."""

import asyncio
import os
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from kidsgames.model import BADGES
from kidsgames.store import backups, kiosk
from scripts.benchmark.common import compare, megabytes, ours
from scripts.benchmark.load import timed_move
from tests import quick_server
from tests.bot import Bot, session
from tests.browser import chromium
from tests.browser.saved import database
from tests.browser.tablet import Tablet
from tests.faults.teacher import Teacher, teacher_at
from tests.server import Server

GAMES_A_YEAR = 40
MOVES_A_GAME = 80
COUNTS_A_GAME = 5
CLASS = 25
TABLES = 30
PAGES = ("/parent/progress", "/parent/progress.csv", "/play/hens")
LISTS = ("children", "class-list.csv", "print/badges", "lesson")
REPORTS = ("progress", "progress.csv", "print/pages")

# The server keeps a page for two minutes after its tablet has gone, which is too long to wait.
_FORGETFUL = """
import runpy, sys
from nicegui import ui
ui.page.resolve_reconnect_timeout = lambda page: 1
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""

# A finger would have to sit through every animation, and hold the button that leaves.
_ROOT = "document.querySelector('.page').dataset"
_PRESS = f"""name => {{
    const {{version, turnsTaken}} = {_ROOT};
    emitEvent("press", {{name, version: Number(version), turn: Number(turnsTaken ?? 0)}});
    return version;
}}"""

Chore = Callable[[], Awaitable[object]]


async def _play(server: Server, games: int, moves: int) -> None:
    """Each game is stopped after so many moves, since a bot with no memory would never end it."""

    async def play(bot: Bot, games: range) -> None:
        for rng in map(Random, games):
            await bot.start()
            for _ in range(moves):
                await bot.press(await bot.next_move(rng))
                await asyncio.sleep(0.03)  # under the limit on presses
            await bot.next_move(rng)
            await bot.press("leave")
            await bot.press("stop")
            assert bot.data("phase") == "over"
        await bot.close()

    async with session() as http:
        await asyncio.gather(*(play(Bot(http, server.url), range(n, games, 10)) for n in range(10)))


def _class_of(child: int) -> str:
    return f"Class {(child - 1) // CLASS}"


def _fill(server: Server, children: int) -> None:
    """Classes in which each pair has a year of copies of the one game that was played."""
    with database(server) as db:
        for child in range(1, children + 1):
            badge = BADGES[child % CLASS]
            db.execute(
                "INSERT INTO children (id, name, born, group_name, animal, tint, help, access)"
                " VALUES (?, ?, '2021-04', ?, ?, ?, '{}', '{}')",
                (child, f"Sample {child}", _class_of(child), badge.animal, badge.tint),
            )
        db.execute("CREATE TEMP TABLE game AS SELECT * FROM games")
        db.execute("CREATE TEMP TABLE played AS SELECT number, move FROM moves")
        for pair in range(children // 2):
            for week in range(GAMES_A_YEAR):
                id = f"{pair}-{week}"
                db.execute("UPDATE game SET id = ?", (id,))
                db.execute("INSERT INTO games SELECT * FROM game")
                db.execute("INSERT INTO moves SELECT ?, * FROM played", (id,))
                for seat in (0, 1):
                    db.execute(
                        "INSERT INTO players VALUES (?, ?, ?)", (id, seat, 2 * pair + seat + 1)
                    )
                    db.executemany(
                        "INSERT INTO counts VALUES"
                        " (?, ?, ?, 'alone', strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', ?))",
                        [(id, seat, n + 1, f"-{7 * week} days") for n in range(COUNTS_A_GAME)],
                    )


async def _seconds(chore: Chore) -> float:
    start = time.perf_counter()
    await chore()
    return time.perf_counter() - start


def _chores(teacher: Teacher, server: Server, children: int) -> dict[str, Chore]:
    backup = server.folder / "backup"
    rows = (f"Sample {n},Sam,2021-04,{_class_of(n)}\n" for n in range(1, children + 1))
    class_list = "name,call me,born,group\n" + "".join(rows)

    async def fetch(paths: tuple[str, ...]) -> None:
        for path in paths:
            await teacher.fetch(f"/parent/{path}")

    async def back_up() -> None:
        with backup.open("wb") as file:
            await teacher.fetch("/parent/backup", file)

    async def check_backup() -> None:
        with backup.open("rb") as file:
            await teacher.check_backup(file)

    return {
        "class lists": partial(fetch, LISTS),
        "reports": partial(fetch, REPORTS),
        "an import that changes everyone": partial(teacher.import_list, class_list.encode()),
        "a backup": back_up,
        "checking a backup": check_backup,
        "a new year": partial(teacher.new_year, "Class 0", "Class 1", "Class 0"),
    }


async def _waits_during(chore: Chore, bots: list[Bot]) -> list[float]:
    """In milliseconds. Each table makes a move a second, so any stall of 33 ms or more is met."""
    waits: list[float] = []

    async def play(bot: Bot, offset: float) -> None:
        rng, due = Random(bot.path), time.monotonic() + offset
        while not (await asyncio.wait([work], timeout=max(0, due - time.monotonic())))[0]:
            waits.append(1000 * await timed_move(bot, rng))
            due += 1

    work = asyncio.ensure_future(chore())
    await asyncio.gather(work, *(play(bot, n / len(bots)) for n, bot in enumerate(bots)))
    return waits


async def _compare_waits(server: Server, chores: dict[str, Chore], children: int) -> None:
    """Each chore is followed by as long a time with none."""
    busy, idle = [], []
    async with session() as http:
        bots = [await Bot(http, server.url).start() for _ in range(TABLES)]
        for name, chore in chores.items():
            start = time.perf_counter()
            waits = await _waits_during(chore, bots)
            seconds = time.perf_counter() - start
            print(f"  {name}: {seconds:.1f} s, longest wait {max(waits):.0f} ms", flush=True)
            busy += waits
            os.sync()  # or what the chore left unwritten would count against the baseline
            idle += await _waits_during(partial(asyncio.sleep, seconds), bots)
        await asyncio.gather(*(bot.close() for bot in bots))
    for name, of in (
        ("median", median),
        ("99th percentile", lambda waits: quantiles(waits, n=100, method="inclusive")[-1]),
        ("longest", max),
    ):
        print(
            f"{children:,} children, {name} wait for a move, during chores / with none:"
            f" {of(busy):.3g} / {of(idle):.3g} ms = {of(busy) / of(idle):.2f}",
            flush=True,
        )


async def _use(server: Server, children: int) -> dict[str, float]:
    found = {}
    async with teacher_at(server.url) as teacher:
        for path in PAGES:
            times = [await _seconds(partial(teacher.fetch, path)) for _ in range(3)]
            found[f"{path} (s)"] = median(times)
        found["memory (MB)"] = megabytes(server)
        print(f"{children:,} children, {TABLES} tables, and meanwhile:")
        await _compare_waits(server, _chores(teacher, server, children), children)
    return found


def _with_children(children: int) -> dict[str, float]:
    with ours(speed=100) as server:
        asyncio.run(_play(server, 1, MOVES_A_GAME))
        server.kill()
        _fill(server, children)
        start = time.perf_counter()
        server.start()
        found = {"start-up (s)": time.perf_counter() - start}
        while not backups.listed(server.data):  # the day's first would spoil the baseline
            time.sleep(0.1)
        return found | asyncio.run(_use(server, children))


def _servers_memory() -> Iterator[float]:
    """After each 100 games of ten moves, once their pages have been let go."""

    def command(server: Server) -> list[object]:
        return [sys.executable, "-c", _FORGETFUL, *quick_server.command(100)(server)[2:]]

    with TemporaryDirectory() as folder, Server(folder, command) as server:
        for _ in range(15):
            asyncio.run(_play(server, 100, 10))
            time.sleep(2)
            yield megabytes(server)


def _tabs_memory() -> Iterator[float]:
    """After each 10 games in one tab of a public kiosk. Each is one roll and the end."""
    with ours(speed=100) as server, sync_playwright() as playwright:
        server.kill()
        with database(server) as db:
            kiosk.save(db, kiosk.KioskSettings(public=True))
        server.start()
        tablet = Tablet(chromium.launch(playwright).new_page(has_touch=True), server)
        tablet.start("hens?ages=7,7")
        for game in range(1, 51):
            for name in ("pan-0", "die", "leave", "stop"):
                version = tablet.page.evaluate(_PRESS, name)
                tablet.until(f"{_ROOT}.version !== arg && {_ROOT}.screen !== 'reveal'", version)
            tablet.shows(screen="end")
            with tablet.page.expect_navigation():
                tablet.page.evaluate(_PRESS, "again")
            while tablet.data("screen") != "play":
                tablet.tap("next")
            if game % 10 == 0:
                tablet.devtools.send("HeapProfiler.collectGarbage")
                heap = tablet.devtools.send("Runtime.getHeapUsage")
                yield (heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6


def run() -> None:
    few, many = _with_children(200), _with_children(2000)
    for measure in few:
        compare(f"2,000 children / 200, {measure}", [many[measure]], [few[measure]], "", 10)
    with ThreadPoolExecutor(1) as thread:  # side by side, since neither is timed
        in_the_server = thread.submit(list, _servers_memory())
        tab = list(_tabs_memory())
        server = in_the_server.result()
    print("Server's memory after each 100 games (MB):", *(f"{each:.1f}" for each in server))
    compare("Server's memory, 1,500 games / 500", server[-1:], server[4:5], "MB", 1.1)
    compare("One tab's memory, 50 games / 10", tab[-1:], tab[:1], "MB", 1.1)
