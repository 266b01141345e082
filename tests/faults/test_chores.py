"""A grown-up's heavy work beside a room full of games. scripts/bench times the waits."""

import asyncio
import sys
from random import Random

from tests.bot import Bot, sign_in
from tests.server import environment

TABLES = 30


def test_an_import_reports_and_a_backup_while_thirty_tables_play(server, run, tmp_path):
    class_list = tmp_path / "list.csv"
    class_list.write_text("name,age\n" + "".join(f"Sample {n},5\n" for n in range(500)))

    async def chores(http):
        command = ["-m", "kidsgames", "import-roster", class_list, "--data-dir", server.data]
        importing = await asyncio.create_subprocess_exec(
            sys.executable, *command, env=environment()
        )
        assert await importing.wait() == 0
        signed_in = await sign_in(http, server.url)
        for path, expected in (("print/pages", b"Sample 499"), ("backup", b"SQLite format 3")):
            answer = await http.get(f"{server.url}/parent/{path}", headers=signed_in)
            assert expected in await answer.read()

    async def play(bot, work):
        moves, rng = 0, Random(0)
        while not work.done():
            await bot.press(await bot.next_move(rng))
            assert bot.data("trouble") is None
            moves += not work.done()
            await asyncio.sleep(0.25)
        return moves

    async def story(http):
        bots = await asyncio.gather(*(Bot(http, server.url).start() for _ in range(TABLES)))
        work = asyncio.create_task(chores(http))
        moves = await asyncio.gather(*(play(bot, work) for bot in bots))
        await work
        assert min(moves) >= 1

    run(story)
