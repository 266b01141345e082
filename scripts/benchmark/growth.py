"""Whether time and memory stay in step with the work: more children, and game after game."""

import asyncio
import sqlite3
import time
from asyncio import Future
from collections.abc import Iterator
from contextlib import closing
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from kidsgames.model import BADGES
from kidsgames.store.database import DATABASE
from scripts.benchmark.common import compare, megabytes, ours
from scripts.benchmark.load import timed_move
from tests.bot import Bot, session, sign_in
from tests.browser import chromium
from tests.browser.tablet import Tablet
from tests.server import Server

GAMES_A_YEAR = 40
COUNTS_A_GAME = 5
PAGES = ("/parent/progress", "/parent/progress.csv", "/play/hens")
CHORES = ("/parent/progress", "/parent/progress.csv", "/parent/backup")
PAGES_ARE_KEPT_SECONDS = 125


async def _play_to_the_end(bot: Bot, rng: Random) -> None:
    await bot.start("hens?ages=7,7&first=0&pans=6")
    while bot.data("phase") != "over":
        await bot.press(await bot.next_move(rng))
        await asyncio.sleep(0.03)  # under the limit on presses
    await bot.close()


async def _play(server: Server, games: int) -> None:
    async with session() as http:
        for start in range(0, games, 10):
            ten = range(start, min(games, start + 10))
            await asyncio.gather(*(_play_to_the_end(Bot(http, server.url), Random(n)) for n in ten))


def _fill(server: Server, children: int) -> None:
    """Classes of 25, in which each pair has a year of copies of the one game that was played."""
    with closing(sqlite3.connect(server.data / DATABASE)) as db, db:
        for child in range(1, children + 1):
            badge = BADGES[child % 25]
            db.execute(
                "INSERT INTO children (id, name, born, group_name, animal, tint, help, access)"
                " VALUES (?, ?, '2021-04', ?, ?, ?, '{}', '{}')",
                (child, f"Sample {child}", f"Class {(child - 1) // 25}", badge.animal, badge.tint),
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


async def _time_pages(server: Server) -> dict[str, float]:
    async def seconds_for(path: str) -> float:
        start = time.perf_counter()
        async with http.get(server.url + path, headers=headers, allow_redirects=False) as answer:
            assert answer.status == 200 and await answer.read()
        return time.perf_counter() - start

    async with session() as http:
        headers = await sign_in(http, server.url)
        found = {
            f"{path} (s)": median([await seconds_for(path) for _ in range(3)]) for path in PAGES
        }
        found["memory (MB)"] = megabytes(server)
        bots = [await Bot(http, server.url).start() for _ in range(30)]
        work = asyncio.gather(*map(seconds_for, CHORES))
        waits = await asyncio.gather(*(_longest_wait(bot, work) for bot in bots))
        found["longest wait for a move at 30 tables, during reports and a backup (s)"] = max(waits)
        return found


async def _longest_wait(bot: Bot, work: Future[list[float]]) -> float:
    rng, longest = Random(bot.path), 0.0
    while not work.done():
        await asyncio.sleep(rng.uniform(0, 2) if longest else 0)
        longest = max(longest, await timed_move(bot, rng))
    return longest


def _with_children(children: int) -> dict[str, float]:
    with ours(speed=100) as server:
        asyncio.run(_play(server, 1))
        server.kill()
        _fill(server, children)
        start = time.perf_counter()
        server.start()
        return {"start-up (s)": time.perf_counter() - start} | asyncio.run(_time_pages(server))


def _servers_memory() -> Iterator[float]:
    """After 100 games and after 500 more, once their pages have been let go."""
    with ours(speed=100) as server:
        for games in (100, 500):
            asyncio.run(_play(server, games))
            time.sleep(PAGES_ARE_KEPT_SECONDS)
            yield megabytes(server)


def _tabs_memory() -> Iterator[float]:
    """After each 10 games in one tab. Each is one roll and the end."""
    with ours(speed=100) as server, sync_playwright() as playwright:
        tablet = Tablet(chromium.launch(playwright).new_page(has_touch=True), server)
        tablet.start("hens?ages=7,7")
        for game in range(1, 61):
            for name in ("pan-0", "die"):
                tablet.tap(name)
            tablet.page.wait_for_timeout(300)
            tablet.end_early()
            finished = tablet.page.url
            tablet.follow("again", lambda url, finished=finished: url != finished)
            tablet.tap("next")
            if game % 10 == 0:
                tablet.devtools.send("HeapProfiler.collectGarbage")
                yield tablet.devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def run() -> None:
    few, many = _with_children(200), _with_children(2000)
    for measure in few:
        compare(f"2,000 children / 200, {measure}", [many[measure]], [few[measure]], "", 10)
    server = list(_servers_memory())
    compare("Server's memory, 600 games / 100", server[-1:], server[:1], "MB", 1.1)
    tab = list(_tabs_memory())
    compare("One tab's memory, 60 games / 10", tab[-1:], tab[:1], "MB", 1.1)
