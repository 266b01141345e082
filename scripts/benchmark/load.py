"""A school's worth of tables, each with a press a second: a move, or a step of a question."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import astuple, dataclass
from random import Random
from statistics import quantiles
from typing import Any

from scripts.benchmark.common import baselines, compare, megabytes, ours
from tests.bot import Bot, session
from tests.nicegui_bot import NiceGuiBot
from tests.server import Server

TABLES = 60
SECONDS = 30

Press = Callable[[Any, Random], Awaitable[float]]


@dataclass(frozen=True)
class Load:
    slowest_percent: float
    megabytes: float


async def timed_move(bot: Bot, rng: Random) -> float:
    name = await bot.next_move(rng)
    start = time.perf_counter()
    await bot.press(name)
    return time.perf_counter() - start


async def _timed_press(bot: Bot, rng: Random) -> float:
    name = await bot.next_press(rng)
    beat, start = bot.data("beat"), time.perf_counter()
    await bot.send(name)
    await bot.until(lambda: bot.data("beat") != beat)
    return time.perf_counter() - start


async def _stock_click(bot: NiceGuiBot, rng: Random) -> float:
    id = rng.choice([id for id, element in bot.elements.items() if element["tag"] == "q-btn"])
    before, start = bot.elements[id], time.perf_counter()
    await bot.fire(id)
    await bot.until(lambda: bot.elements[id] is not before)
    return time.perf_counter() - start


async def _load(server: Server, press: Press) -> Load:
    trips: list[float] = []

    async def play(bot: Bot, rng: Random) -> None:
        due = time.monotonic() + rng.random()
        for second in range(SECONDS):
            await asyncio.sleep(due + second - time.monotonic())
            trips.append(await press(bot, rng))

    async with session() as http:
        kind: Any = Bot if press is _timed_press else NiceGuiBot
        bots = [kind(http, server.url) for _ in range(TABLES)]
        for first in range(0, TABLES, 5):
            five = bots[first : first + 5]
            await asyncio.gather(*(b.start() if kind is Bot else b.open("/") for b in five))
        await asyncio.gather(*(play(bot, Random(seed)) for seed, bot in enumerate(bots)))
        full = megabytes(server)
        await asyncio.gather(*(bot.close() for bot in bots))
    return Load(1000 * quantiles(trips, n=100)[-1], full)


def run(rounds: int) -> None:
    found: list[Load] = []
    stock: list[Load] = []
    for _ in range(rounds):
        for results, start, press in (
            (found, ours, _timed_press),
            (stock, baselines, _stock_click),
        ):
            with start() as server:
                results.append(asyncio.run(_load(server, press)))
    waits, sizes = zip(*map(astuple, found), strict=True)
    stock_waits, stock_sizes = zip(*map(astuple, stock), strict=True)
    compare(f"{TABLES} tables, 99th percentile / stock", waits, stock_waits, "ms", 3)
    compare(f"{TABLES} tables, memory / stock", sizes, stock_sizes, "MB")
