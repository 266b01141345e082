"""A made-up school, with games behind it."""

import asyncio
import time
from random import Random

from kidsgames.model import BADGES
from kidsgames.store import backups
from tests.bot import Bot, session
from tests.browser.saved import database
from tests.server import Server

MOVES_A_GAME = 80
COUNTS_A_GAME = 5
CLASS = 25


async def play_games(server: Server, games: int, moves: int) -> None:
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


def class_of(child: int) -> str:
    return f"Class {(child - 1) // CLASS}"


def _fill(server: Server, children: int, weeks: int) -> None:
    """Classes in which each pair has a weekly copy of the one game that was played."""
    with database(server) as db:
        for child in range(1, children + 1):
            badge = BADGES[child % CLASS]
            db.execute(
                "INSERT INTO children (id, name, born, group_name, animal, tint, help, access)"
                " VALUES (?, ?, '2021-04', ?, ?, ?, '{}', '{}')",
                (child, f"Sample {child}", class_of(child), badge.animal, badge.tint),
            )
        db.execute("CREATE TEMP TABLE game AS SELECT * FROM games")
        db.execute("CREATE TEMP TABLE played AS SELECT number, move FROM moves")
        for pair in range(children // 2):
            for week in range(weeks):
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


def enrol(server: Server, children: int, *, weeks: int) -> float:
    """Returns the seconds that the server then takes to start."""
    asyncio.run(play_games(server, 1, MOVES_A_GAME))
    server.kill()
    _fill(server, children, weeks)
    start = time.perf_counter()
    server.start()
    seconds = time.perf_counter() - start
    while not backups.listed(server.data):  # The day's first backup would spoil a baseline.
        time.sleep(0.1)
    return seconds
