"""The site that needs no computer: its first page, its first table, a press, and its size."""

import os
import signal
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread

from playwright.sync_api import Browser, sync_playwright

from scripts.benchmark.common import baselines, compare, ours, verdict
from scripts.benchmark.tablet import (
    LINKS,
    ONE_WAY_SECONDS,
    _load,
    _press,
    _reach_the_cards,
    new_tablet,
)
from tests.browser import chromium, static_site
from tests.browser.proxy import Proxy
from tests.browser.static_site import StaticHost, wait_until_awake
from tests.browser.tablet import Tablet

SLOWER = 4
CARDS = (5, 6, 9)
_RUNNING_SECONDS = 0.004  # In shorter turns, stopping and starting would slow it much more.

_WATCH = """window.seen = {};
(function look() {
    const pictures = document.querySelector("[data-testid=play-hens] svg svg");
    const table = document.querySelector("[data-game][data-ready=true]");
    if ((pictures && !seen.drawn) || table) document.body.getBoundingClientRect(); // counts layout
    if (pictures) seen.drawn ??= performance.now();
    if (table) seen.table = performance.now();
    else setTimeout(() => requestAnimationFrame(look), seen.drawn ? 30 : 0);
})()"""
_NEXT_PRESS = """(() => {
    const page = document.querySelector("html[data-awake] .page[data-game]:not([data-settling])");
    const { screen, phase, ready } = page?.dataset ?? {};
    if (!page || (screen === "play" && ready !== "true")) return null;
    if (screen === "play" && phase === "flip") return "cards";
    const wanted = screen === "play" ? /^(pan-|die|colour-)/ : /^(next|answer-|count-)/;
    const live = [...page.querySelectorAll(".button:not([aria-disabled], [data-counted=true])")]
        .filter((each) => each.offsetParent && wanted.test(each.dataset.testid));
    const skip = live.find((each) => !each.closest("[data-question]"));
    const box = (skip ?? live[Math.floor(Math.random() * live.length)])?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
})()"""
_TIME_A_WORKER = """() => new Promise((done) => {
    const count = `const end = performance.now() + 400; let laps = 0;
        for (; performance.now() < end; laps++) for (let n = 0; n < 1e4; n++) self.sum = n;
        postMessage(laps);`;
    new Worker(URL.createObjectURL(new Blob([count]))).onmessage = ({ data }) => done(data);
})"""


@contextmanager
def _pages_slowed(browser: Browser) -> Iterator[None]:
    """Chromium can't slow a worker, so its pages' processes are paused for three parts in four."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages, finished = [each["id"] for each in processes if each["type"] == "renderer"], Event()

    def tell(number: int) -> None:
        for page in pages:
            with suppress(ProcessLookupError):
                os.kill(page, number)

    def take_turns() -> None:
        while not finished.is_set():
            start = time.monotonic()
            time.sleep(_RUNNING_SECONDS)
            tell(signal.SIGSTOP)
            time.sleep((SLOWER - 1) * (time.monotonic() - start))
            tell(signal.SIGCONT)

    (pausing := Thread(target=take_turns)).start()
    try:
        yield
    finally:
        finished.set()
        pausing.join()


def _first_page(tablet: Tablet, url: str) -> float:
    tablet.page.add_init_script(_WATCH)
    tablet.page.goto(url)
    tablet.page.wait_for_timeout(1000)  # Polling the page would slow it.
    return tablet.until("seen.drawn").json_value()


def _play_to_the_cards(tablet: Tablet) -> None:
    """The site can't be rigged, so this plays in real time until a card may be turned."""
    while (press := tablet.until(_NEXT_PRESS).json_value()) != "cards":
        tablet.page.touchscreen.tap(*press)
        tablet.page.wait_for_timeout(150)


def _installed(browser: Browser, tablet: Tablet, url: str) -> dict[str, list[float]]:
    """Installs the site and starts a game, and then opens that table in a new, slowed tab."""
    tablet.page.goto(f"{url}#/play/{LINKS['hens']}")
    wait_until_awake(tablet)
    tablet.follow("start", "**/#/table/*")
    _play_to_the_cards(tablet)
    table, context = tablet.page.url, tablet.page.context
    tablet.page.close()
    tablet = Tablet(context.new_page(), None)
    tablet.page.goto(f"{url}licences.txt")  # Its process must exist before it can be slowed.
    tablet.page.add_init_script(_WATCH)
    with _pages_slowed(browser):
        tablet.page.goto(table)
        tablet.page.wait_for_function("seen.table", polling=500, timeout=180_000)
        seen, faces = tablet.page.evaluate("seen"), []
        for card in CARDS:
            _play_to_the_cards(tablet)
            tablet.page.wait_for_timeout(800)  # A child watches the die land.
            faces.append(_press(tablet, card, "data-colour")["data-colour"])
        tablet.page.wait_for_timeout(1000)
        slow = tablet.page.evaluate(_TIME_A_WORKER)
    slower = tablet.page.evaluate(_TIME_A_WORKER) / slow
    return {"table": [seen["table"]], "alive": [seen["drawn"]], "face": faces, "slower": [slower]}


def _servers_faces(browser: Browser, tablet: Tablet, url: str) -> Iterator[float]:
    tablet.start(LINKS["hens"])
    tablet.page.goto(tablet.page.url.replace(tablet.server.url, url))
    with _pages_slowed(browser):
        for card in CARDS:
            _reach_the_cards(tablet)
            yield _press(tablet, card, "data-colour")["data-colour"]


def run(rounds: int) -> None:
    found: dict[str, list[float]] = defaultdict(list)
    with TemporaryDirectory() as name:
        if (built := static_site.build(folder := Path(name))).returncode:
            raise SystemExit(built.stderr)
        size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
        with (
            StaticHost(folder) as host,
            ours() as app,
            baselines() as stock,
            Proxy(host.port, ONE_WAY_SECONDS) as to_host,
            Proxy(app.port, ONE_WAY_SECONDS) as to_app,
            Proxy(stock.port, ONE_WAY_SECONDS) as to_stock,
            sync_playwright() as playwright,
        ):
            browser = chromium.launch(playwright)
            for _ in range(rounds):
                with new_tablet(browser, stock) as tablet:
                    found["stock"].append(_load(tablet, to_stock.url)[0])
                with new_tablet(browser, None) as tablet:
                    found["first page"].append(_first_page(tablet, to_host.url + static_site.PATH))
                with new_tablet(browser, None, slow=False) as tablet:
                    for measure, values in _installed(browser, tablet, host.url).items():
                        found[measure] += values
                with new_tablet(browser, app, slow=False) as tablet:
                    found["server's face"] += _servers_faces(browser, tablet, to_app.url)

    stock_load = found["stock"]
    compare("Site: first page drawn / stock", found["first page"], stock_load, "ms", 0.5)
    compare("Site: first table, once installed / stock", found["table"], stock_load, "ms", 5)
    compare(
        "Site: first page drawn, on the way to that table / stock", found["alive"], stock_load, "ms"
    )
    compare("Site: press to card face / server's", found["face"], found["server's face"], "ms", 1.5)
    print(f"Site: a worker ran {median(found['slower']):.1f} times slower for those three")
    print(f"Site: on disk, {size:.1f} MB {verdict(size, 40)}")
