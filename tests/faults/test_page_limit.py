import sys

import pytest

from kidsgames.web.shell.limits import MOST_UNCONNECTED_ON_A_DEVICE
from tests.bot import Bot, session
from tests.server import Server


def with_room_for(*limits):
    module = "tests.faults.crowded_server"
    return lambda server: [sys.executable, "-m", module, server.port, server.data, *limits]


def test_past_the_limit_new_pages_are_refused_but_a_running_game_can_reload(tmp_path, run):
    async def story(http):
        for _ in range(10):  # never opened, so they give way
            assert (await http.get(server.url)).status == 200
        playing = await Bot(http, server.url).start()
        views = [await Bot(http, server.url).open(playing.path) for _ in range(4)]
        refused = await http.get(server.url)
        assert refused.status == 503
        assert "4 pages are open" in await refused.text()
        await playing.press("pan-0")
        await views[-1].until(lambda: views[-1].data("phase") == "roll")

    with Server(tmp_path, with_room_for(4, 2)) as server:
        run(story)
    assert "Traceback" not in server.log


def test_a_tablet_that_keeps_reloading_pushes_out_only_its_own_pages(tmp_path, run):
    async def story(http):
        async with session() as other:
            other.headers["Cookie"], http.headers["Cookie"] = (f"tablet={x * 22}" for x in "ab")
            asleep = await Bot(other, server.url).start()
            await asleep.close()
            runaway = await Bot(http, server.url).start()
            for _ in range(20):
                await runaway.open(runaway.path)
            assert (await http.get(server.url)).status == 200
            await asleep.connect()
            await asleep.press("pan-0")
            await asleep.close()

    with Server(tmp_path, with_room_for(6, 200)) as server:
        run(story)
    assert "Traceback" not in server.log


def test_a_tablet_keeps_few_closed_pages_though_there_is_room(server, run):
    async def story(http):
        http.headers["Cookie"] = f"tablet={'a' * 22}"
        bots = [Bot(http, server.url) for _ in range(MOST_UNCONNECTED_ON_A_DEVICE + 1)]
        for bot in bots:
            await bot.fetch("/")
        await bots[1].connect()
        await bots[1].close()
        with pytest.raises(ConnectionError):
            await bots[0].connect()

    run(story)
