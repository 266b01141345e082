"""A grown-up's heavy work beside a room full of games. scripts/bench times the waits."""

import asyncio
import io
import sys
from random import Random

import pytest

from kidsgames.store import backups, children, files
from kidsgames.store.database import DATABASE
from kidsgames.web.parent.guard import WATCH_SECONDS
from tests.bot import Bot
from tests.faults.teacher import teacher_at
from tests.server import Server, environment

TABLES = 30
CLASS_LIST = "name,group\n" + "".join(f"Sample {n},{'AB'[n % 2]}\n" for n in range(6))


@pytest.fixture
def server(tmp_path):
    def command(server):
        return [sys.executable, "-m", "tests.faults.holding_server", server.port, server.data, 100]

    with Server(tmp_path, command) as running:
        yield running
    assert "Traceback" not in running.log


async def everyone_moves(bots):
    async def move(bot):
        await bot.press(await bot.next_move(Random()))
        assert bot.data("trouble") is None

    await asyncio.gather(*map(move, bots))


def test_thirty_tables_play_while_each_chore_is_held_in_the_middle(server, run, tmp_path):
    async def who_plays_after_a_command(teacher):
        """The list is read once: by the page, or by the server as it notices the command."""
        file = tmp_path / "list.csv"
        file.write_text("name,group\nLatecomer,B")
        command = ["-m", "kidsgames", "import-roster", file, "--data-dir", server.data]
        process = await asyncio.create_subprocess_exec(sys.executable, *command, env=environment())
        assert await process.wait() == 0
        await teacher.download("/play/hens")

    async def story(http):
        async def steps(kind):
            return (await (await http.get(f"{server.url}/rig/steps")).json())[kind]

        async def beside_games(chore, *heavy):
            await http.post(f"{server.url}/rig/hold", json=heavy)
            work, reached = asyncio.ensure_future(chore), set()
            while not work.done():
                for step in await steps("held"):
                    await everyone_moves(bots)
                    await http.post(f"{server.url}/rig/release", params={"step": step})
                    reached.add(step)
                await asyncio.wait([work], timeout=0.02)
            await work
            assert (await steps("misplaced"), reached) == ([], set(heavy))

        bots = await asyncio.gather(*(Bot(http, server.url).start() for _ in range(TABLES)))
        async with teacher_at(server.url) as teacher:
            await beside_games(
                teacher.import_list(CLASS_LIST.encode()),
                *("reading a row", "matching rows", "preparing a child"),
            )
            await beside_games(who_plays_after_a_command(teacher), "reading a child")
            for path, *heavy in (
                ("/parent/children",),
                ("/parent/lesson",),
                ("/parent/class-list.csv",),
                ("/parent/print/badges",),
                ("/parent/progress", "reading answers", "finding slips", "filling the grid"),
                ("/parent/progress.csv", "adding up answers", "writing a cell"),
                ("/parent/print/pages", "printing"),
            ):
                await beside_games(teacher.download(path), *heavy)
            backup = io.BytesIO()
            await beside_games(teacher.download("/parent/backup", backup), "checking a file")
            await beside_games(teacher.check_backup(backup.getvalue()), "checking a file")
            await beside_games(teacher.new_year("A", "B", "C"), "preparing a child")

    run(story)
    with files.reading(server.data / DATABASE) as db:
        assert [child.group for child in children.everyone(db)] == ["C"] * 4
    assert backups.Reason.NEW_YEAR in {backup.reason for backup in backups.listed(server.data)}


def test_a_slow_page_is_sent_whole(server, run):
    async def story(http):
        async with teacher_at(server.url) as teacher:
            await teacher.import_list(CLASS_LIST.encode())
            await http.post(f"{server.url}/rig/hold", json=["reading a child"])
            page = io.BytesIO()
            fetching = asyncio.ensure_future(teacher.download("/parent/children", page))
            while not (await (await http.get(f"{server.url}/rig/steps")).json())["held"]:
                await asyncio.sleep(0.02)
            await asyncio.sleep(WATCH_SECONDS + 0.5)
            await http.post(f"{server.url}/rig/release", params={"step": "reading a child"})
            await fetching
            return page.getvalue()

    assert b"Sample 5" in run(story)


def test_a_page_left_open_starts_no_second_new_year(server, run):
    async def story(http):
        async with teacher_at(server.url) as teacher:
            await teacher.import_list(CLASS_LIST.encode())
            await teacher.new_year("A", "B", "C")
            return await teacher.new_year_again()

    assert run(story)
