"""What one move costs the server, with nothing else going on."""

import asyncio
import re
from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from scripts.benchmark.common import baselines, compare, cpu_seconds, ours, verdict
from scripts.benchmark.load import Press, stock_click
from tests.bot import Bot, session
from tests.nicegui_bot import NiceGuiBot
from tests.server import Server

TABLES = 40  # which take turns, and so stay under the limit on presses
MOVES = 25


class Side(NamedTuple):
    server: Server
    bots: Sequence[NiceGuiBot]
    press: Press
    rng: Random


async def _cpu_for_each(*sides: Side) -> list[float]:
    """In milliseconds, with whatever follows a move by itself, such as the end of a reveal.

    The sides take turns, press by press, and so meet the same machine and equally cold caches.
    """
    before = [cpu_seconds(side.server) for side in sides]
    for number in range(TABLES * MOVES):
        for side in sides:
            await side.press(side.bots[number % TABLES], side.rng)
    spent = (cpu_seconds(side.server) - was for side, was in zip(sides, before, strict=True))
    return [1000 * seconds / (TABLES * MOVES) for seconds in spent]


async def _cpu_in_questions(server: Server, bots: list[Bot], rng: Random) -> float:
    """For each change of a page, whether a press or the table's own teaching has made it."""

    async def answer(bot: Bot) -> None:
        while bot.redraws < MOVES and bot.data("screen") == "count":
            beat = bot.data("beat")
            if names := [name for name in bot.pressable() if re.search("/(answer|next)", name)]:
                await bot.send(rng.choice(names))
            await bot.until(lambda beat=beat: bot.data("beat") != beat)
            await asyncio.sleep(0.03)  # under the limit on presses

    for bot in bots:
        await bot.open("/play/questions?ages=4,7")
        await bot.follow("start")
    for bot in bots:
        bot.redraws = 0
    before = cpu_seconds(server)
    await asyncio.gather(*map(answer, bots))
    spent, redraws = cpu_seconds(server) - before, sum(bot.redraws for bot in bots)
    await asyncio.gather(*(bot.close() for bot in bots))
    return 1000 * spent / redraws


async def _measure(app: Server, stock: Server, rounds: int) -> None:
    rng, in_turn, apart, cards, steps = Random(0), [], [], [], []

    async def move(bot: Bot, rng: Random) -> float:
        name = await bot.next_move(rng)
        before = bot.bytes_received
        await bot.press(name)
        if name.startswith("card-"):
            cards.append((bot.bytes_received - before) / 1000)
        return 0

    async with session() as http:
        tables = [await Bot(http, app.url).start() for _ in range(TABLES)]
        pages = [await NiceGuiBot(http, stock.url).open("/") for _ in range(TABLES)]
        sides = Side(app, tables, move, rng), Side(stock, pages, stock_click, rng)
        for _ in range(rounds):
            in_turn.append(await _cpu_for_each(*sides))
            apart.append([each for side in sides for each in await _cpu_for_each(side)])
            steps.append(await _cpu_in_questions(app, [Bot(http, app.url) for _ in range(8)], rng))
        await asyncio.gather(*(bot.close() for bot in tables + pages))
    moves, clicks = zip(*in_turn, strict=True)
    compare("Server CPU for a move / stock", moves, clicks, "ms", 2.5)
    moves, clicks = zip(*apart, strict=True)
    compare("The same, each a thousand times running", moves, clicks, "ms")
    compare("Server CPU for a step of two children's questions / stock", steps, clicks, "ms")
    print(f"Sent for a turned card, uncompressed: {mean(cards):.2f} kB {verdict(mean(cards), 1.5)}")


def run(rounds: int) -> None:
    with ours() as app, baselines() as stock:
        asyncio.run(_measure(app, stock, rounds))
