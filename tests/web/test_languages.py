"""A language is one folder: copy locales/en, and nothing else needs an edit."""

import asyncio
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from kidsgames.assets import LOCALES
from tests.bot import Bot, session, sign_in
from tests.faults.teacher import Teacher
from tests.server import Server

_WITH_LOCALES = """
import pathlib, runpy, sys
from kidsgames import assets
assets.LOCALES = pathlib.Path(sys.argv.pop(1))
runpy.run_module("tests.quick_server", run_name="__main__")
"""


@pytest.fixture
def locales(tmp_path):
    """With a made-up language, partly translated, that Babel and Quasar have never heard of."""
    folder = shutil.copytree(LOCALES, tmp_path / "locales")
    copy = shutil.copytree(folder / "en", folder / "xx-Hen")
    (copy / "a.ftl").write_text("language-name = Cluck\nparent-language = Cluckish\n")
    (copy / "notices.ftl").unlink()
    (copy / "voice/number-1.mp3").unlink()
    shutil.copytree(folder / "en", folder / "en copy")
    return folder


def server_with(locales):
    def command(server):
        return [sys.executable, "-c", _WITH_LOCALES, locales, server.port, server.data, 100]

    return Server(locales.parent, command)


def run(story, server):
    async def with_session():
        async with session() as http:

            async def get(path, status=200):
                async with http.get(server.url + path) as answer:
                    assert answer.status == status, path
                    return await answer.text(errors="replace")

            return await story(http, get)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, with_session()).result()


def test_a_copied_folder_is_offered_played_and_printed_and_may_go_again(locales):
    async def with_it(http, get):
        home = await get("/?lang=ja")
        http.headers["Accept-Language"] = "xx-hen"
        assert "Cluck" in home
        assert "/?lang=xx-Hen" in home
        assert '/?lang=en"' in await get("/?lang=xx-Hen")
        static = re.search(r'"(/static/\w+/)', home)[1]
        await get(f"{static}voice/xx-Hen/number-2.mp3")
        await get(f"{static}voice/xx-Hen/number-1.mp3", 404)
        assert "no game at this address" in await get("/table/none", 404)

        bot = await Bot(http, server.url).start("hens?ages=7,7&first=0&lang=xx-Hen")
        for _ in range(3):
            await bot.press(await bot.next_move(Random(1)))
        assert bot.data("say").startswith("xx-Hen/")
        await bot.close()

        http.headers.update(await sign_in(http, server.url))
        assert "Cluckish" in await get("/parent/children/add?lang=ja")
        teacher = Teacher(http, server.url)
        await teacher.add_child("Pim", age=4, language="Cluckish")
        assert 'class="sheet for-home" lang="xx-Hen"' in await get("/parent/print/pages")
        for path in (
            "children",
            "progress",
            "data",
            "print/badges",
            "class-list.csv",
            "progress.csv",
        ):
            await get(f"/parent/{path}?lang=xx-Hen")
        return bot.path, static

    async def without_it(http, get):
        bot = await Bot(http, server.url).open(table)
        assert bot.data("say").startswith("en/")
        await bot.close()
        assert "Pim" in await get("/play/hens")
        assert static not in await get("/")

    with server_with(locales) as server:
        table, static = run(with_it, server)
    shutil.rmtree(locales / "xx-Hen")
    with server_with(locales) as server:
        run(without_it, server)
    assert "Traceback" not in server.log
