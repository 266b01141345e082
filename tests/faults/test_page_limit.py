import sys

from tests.bot import Bot
from tests.server import Server

_WITH_ROOM_FOR_FOUR = """
import runpy
from kidsgames.web.shell import limits
limits.MOST_PAGES, limits.MOST_UNCONNECTED_PAGES = 4, 2
runpy.run_module("tests.quick_server", run_name="__main__")
"""


def test_past_the_limit_new_pages_are_refused_but_a_running_game_can_reload(tmp_path, run):
    def command(server):
        return [sys.executable, "-c", _WITH_ROOM_FOR_FOUR, server.port, server.data, 1]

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

    with Server(tmp_path, command) as server:
        run(story)
    assert "Traceback" not in server.log
