"""A children's page that changes from one socket to another."""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress

import pytest

from tests.bot import Bot


def test_a_press_that_comes_late_on_an_older_socket_is_dropped(server, run):
    async def story(http):
        bot = await Bot(http, server.url).start()
        older, late = bot.socket, bot.event(bot.element, bot.message("pan-1"))
        await bot.connect()
        beat = bot.data("beat")
        await bot.send("small-screen")
        await bot.until(lambda: bot.data("beat") != beat)
        with suppress(ConnectionError):
            await older.send_str(late)
        await bot.press("pan-2")
        assert "'data-at': 2" in str(bot.tree)
        await older.close()
        await bot.press("die")  # The older socket's end has not stopped the screen.
        await bot.close()

    run(story)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_during_a_poll_logs_no_traceback(server, run):
    async def story(http):
        bot = await Bot(http, server.url).start()
        await bot.close()
        address = bot.socket_address("polling")
        address += "&sid=" + json.loads((await (await http.get(address)).text())[1:])["sid"]
        await http.post(address, data="40")

        async def poll():
            async with http.get(address) as answer:
                return await answer.text()

        while "patch" not in await poll():
            pass
        waiting = asyncio.create_task(poll())
        await http.get(f"{server.url}/healthz")
        os.kill(server.process.pid, signal.SIGINT)
        await waiting

    run(story)
    server.process.wait()
    assert "Traceback" not in server.log
