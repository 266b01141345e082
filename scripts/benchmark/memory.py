"""Whether memory stays level, game after game."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import sync_playwright

from kidsgames.store import kiosk
from scripts.benchmark.common import compare, megabytes, ours
from scripts.benchmark.school import play_games
from scripts.benchmark.tablet import skip_to_the_end
from tests.browser import chromium
from tests.browser.saved import database
from tests.browser.tablet import Tablet

# A finger would have to sit through every animation, and hold the button that leaves.
_ROOT = "document.querySelector('.page').dataset"
_PRESS = f"""({{ sendPress }}, name) => {{
    sendPress(name);
    return {_ROOT}.version;
}}"""


def _servers_memory(rounds: int) -> Iterator[float]:
    """After each 100 games of ten moves."""
    with ours(speed=100) as server:
        for _ in range(5 * rounds):
            asyncio.run(play_games(server, 100, 10))
            yield megabytes(server)


def _tabs_memory(rounds: int) -> Iterator[float]:
    """After each 10 games in one tab of a public kiosk. Each is one roll and the end."""
    with ours(speed=100) as server, sync_playwright() as playwright:
        server.kill()
        with database(server) as db:
            kiosk.save(db, kiosk.KioskSettings(public=True))
        server.start()
        tablet = Tablet(chromium.launch(playwright).new_page(has_touch=True), server)
        tablet.start("hens?ages=7,7")
        for game in range(1, 10 * rounds + 11):
            for name in ("pan-0", "die", "leave", "stop"):
                version = tablet.script("js/presses").evaluate(_PRESS, name)
                tablet.until(f"{_ROOT}.version !== arg && {_ROOT}.screen !== 'reveal'", version)
                if tablet.data("screen") == "count":
                    tablet.skip_questions()
            skip_to_the_end(tablet)
            tablet.script("js/presses").evaluate(_PRESS, "again")
            tablet.until(f"{_ROOT}.screen !== 'end'")
            tablet.skip_intro()
            if game % 10 == 0:
                tablet.devtools.send("HeapProfiler.collectGarbage")
                heap = tablet.devtools.send("Runtime.getHeapUsage")
                yield (heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6


def run(rounds: int) -> None:
    with ThreadPoolExecutor(1) as thread:  # side by side, since neither is timed
        in_the_server = thread.submit(list, _servers_memory(rounds))
        tab = list(_tabs_memory(rounds))
        server = in_the_server.result()
    print("Server's memory after each 100 games (MB):", *(f"{each:.1f}" for each in server))
    third = len(server) // 3
    games = f"{100 * len(server):,} games / {100 * third}"
    compare(f"Server's memory, {games}", server[-1:], [server[third - 1]], "MB", 1.1)
    compare(f"One tab's memory, {10 * len(tab)} games / 10", tab[-1:], tab[:1], "MB", 1.1)
