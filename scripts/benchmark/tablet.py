"""What a child feels on a slow tablet: loading, changing screens, pressing and tilting."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, sin

from playwright.sync_api import Browser, sync_playwright

from scripts.benchmark.common import baselines, compare, ours
from tests.browser import chromium
from tests.browser.proxy import Proxy
from tests.browser.tablet import Tablet
from tests.server import Server

ONE_WAY_SECONDS = 0.010
BYTES_A_SECOND = 10_000_000 / 8
FINGER_DOWN_MS = 100
CHOOSING_MS = 2000
LINKS = {game: f"{game}?ages=7,7&first=0&minutes=600" for game in ("hens", "cats")}

_WATCH_LOAD = """(function look() {
    const stockIsUp = window.did_handshake && document.querySelector(".q-btn");
    const oursIsUp = document.querySelector("[data-ready=true]");
    const isDrawn = document.readyState === "complete";
    if (!isDrawn || !(stockIsUp || oursIsUp)) return requestAnimationFrame(look);
    document.body.getBoundingClientRect(); // so that this frame's style and layout are counted
    window.playable = performance.now();
})()"""
_WATCH_SWAP = """() => {
    const old = document.querySelector(".page");
    let drawn;
    window.swapped = null;
    addEventListener("pointerdown", ({ timeStamp }) => (function look() {
        const page = document.querySelector(".page");
        if (page === old) return requestAnimationFrame(look);
        page.getBoundingClientRect(); // so that this frame's style and layout are counted
        drawn ??= performance.now() - timeStamp;
        if ("settling" in page.dataset) return requestAnimationFrame(look);
        window.swapped = { drawn, playable: performance.now() - timeStamp };
    })(), { capture: true, once: true });
}"""
_WATCH_PRESS = """(card) => {
    window.timings = {};
    let down;
    addEventListener("pointerdown", (event) => (down ??= event.timeStamp), true);
    const painted = (name) => requestAnimationFrame(() => {
        card.getBoundingClientRect(); // so that this frame's style and layout are counted
        timings[name] ??= performance.now() - down;
    });
    window.watcher?.disconnect();
    window.watcher = new MutationObserver((all) => all.forEach((c) => painted(c.attributeName)));
    watcher.observe(card, { attributeFilter: ["data-pressed", "data-colour"] });
}"""
_WATCH_FRAMES = """() => {
    window.frameTimes = [];
    requestAnimationFrame(function tick(now) {
        frameTimes.push(now);
        requestAnimationFrame(tick);
    });
}"""


@contextmanager
def new_tablet(browser: Browser, server: Server, *, slow: bool = True) -> Iterator[Tablet]:
    with browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        tablet = Tablet(context.new_page(), server)
        if slow:
            tablet.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            tablet.devtools.send("Network.enable")
            network = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
            tablet.devtools.send(
                "Network.emulateNetworkConditions", {"offline": False, "latency": 0, **network}
            )
        yield tablet


def _load(tablet: Tablet, url: str) -> tuple[float, float]:
    """Milliseconds until it can be played, and kilobytes without audio."""
    audio, sizes = set(), {}

    def asked(event: dict) -> None:
        if event["request"]["url"].endswith(".mp3"):
            audio.add(event["requestId"])

    tablet.devtools.on("Network.requestWillBeSent", asked)
    tablet.devtools.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )
    tablet.page.add_init_script(_WATCH_LOAD)
    tablet.page.goto(url)
    tablet.page.wait_for_timeout(1000)  # Polling the page would slow it.
    milliseconds = tablet.until("window.playable").json_value()
    tablet.page.wait_for_timeout(1000)  # for the pictures that nobody sees yet
    return milliseconds, sum(size for id, size in sizes.items() if id not in audio) / 1000


def _swap(tablet: Tablet, button: str) -> dict[str, float]:
    """Milliseconds from touching the button until the next screen is drawn, and is playable."""
    tablet.settled()
    tablet.page.wait_for_timeout(CHOOSING_MS)
    tablet.page.evaluate(_WATCH_SWAP)
    tablet.finger_down(1, *tablet.centre(button))
    tablet.page.wait_for_timeout(FINGER_DOWN_MS)
    tablet.finger_up(1)
    tablet.page.wait_for_timeout(1000)  # Polling the page would slow it.
    return tablet.until("window.swapped").json_value()


def skip_to_the_end(tablet: Tablet) -> None:
    """Pass over the score and the cheer of a game that has been stopped."""
    while tablet.data("screen") != "end":
        tablet.until("document.querySelector('[data-screen=count], [data-screen=end]')")
        if tablet.data("screen") == "count":
            tablet.skip_questions()


def _swaps(tablet: Tablet, url: str, game: str) -> dict[str, dict[str, float]]:
    tablet.page.goto(url)
    found = {"First page to Who is playing?": _swap(tablet, f"play-{game}")}
    found[f"Start to the table, {game}"] = _swap(tablet, "start")
    tablet.skip_intro()
    tablet.end_early()
    skip_to_the_end(tablet)
    return found | {f"Play again, {game}": _swap(tablet, "again")}


def _press(tablet: Tablet, card: int, awaited: str) -> dict[str, float]:
    tablet[f"card-{card}"].evaluate(_WATCH_PRESS)
    tablet.finger_down(1, *tablet.centre(f"card-{card}"))
    tablet.page.wait_for_timeout(FINGER_DOWN_MS)
    tablet.finger_up(1)
    tablet.page.wait_for_timeout(300)
    return tablet.until("timings[arg] && timings", awaited).json_value()


def _reach_the_cards(tablet: Tablet) -> None:
    while True:
        tablet.until("document.querySelector('[data-ready=true], [data-screen=count]')")
        if tablet.data("screen") == "count":
            tablet.skip_questions()
            continue
        if tablet.data("phase") == "flip":
            return tablet.page.wait_for_timeout(800)  # a child watches the die land
        live = tablet.page.locator(".glows:not([aria-disabled]):visible").first
        tablet.tap(live.get_attribute("data-testid"))


def _frames_on_time(tablet: Tablet, url: str) -> float:
    tablet.page.goto(url)
    for name in ("master", "draw-four", "hide"):
        tablet.tap(name)
    tablet.until("document.querySelectorAll('[data-moving=true]').length === 4")
    # Asked once: looking at the page is work for it, which a finger is not.
    (x, y), width = tablet.centre("tilt-pad"), tablet["tilt-pad"].evaluate("pad => pad.offsetWidth")
    tablet.page.evaluate(_WATCH_FRAMES)
    for step in range(60):  # small circles, so that all four stay on the board
        tablet.finger_down(
            1, x + width * 0.225 * cos(step * 0.7), y + width * 0.225 * sin(step * 0.7)
        )
        tablet.page.wait_for_timeout(100)
    times = tablet.page.evaluate("frameTimes")
    return (len(times) - 1) / round((times[-1] - times[0]) * 60 / 1000)


def run(rounds: int) -> None:
    found: dict[str, list[float]] = defaultdict(list)
    with (
        ours() as app,
        baselines() as stock,
        Proxy(app.port, ONE_WAY_SECONDS) as to_app,
        Proxy(stock.port, ONE_WAY_SECONDS) as to_stock,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)

        def new_table(link: str) -> str:
            with new_tablet(browser, app, slow=False) as tablet:
                tablet.start(link)
                return tablet.page.url.replace(app.url, to_app.url)

        for _ in range(2 * rounds + 1):
            table = new_table(LINKS["cats"])
            with new_tablet(browser, app) as tablet:
                milliseconds, kilobytes = _load(tablet, table)
                found["cats load"].append(milliseconds)
                found["cats bytes"].append(kilobytes)
            table = new_table(LINKS["hens"])
            for name, server, url in (("hens", app, table), ("stock", stock, to_stock.url)):
                with new_tablet(browser, server) as tablet:
                    milliseconds, kilobytes = _load(tablet, url)
                    found[f"{name} load"].append(milliseconds)
                    found[f"{name} bytes"].append(kilobytes)
                    for card in (5, 6, 9):
                        if server is app:
                            _reach_the_cards(tablet)
                        timings = _press(tablet, card, "data-colour")
                        found[f"{name} face"].append(timings["data-colour"])
                        found[f"{name} response"].append(timings.get("data-pressed", 0))
            with new_tablet(browser, stock) as tablet:
                tablet.page.goto(f"{to_stock.url}/static")
                tablet.page.wait_for_timeout(800)
                found["static"] += [
                    _press(tablet, c, "data-pressed")["data-pressed"] for c in (5, 6, 9)
                ]
        for _ in range(rounds):
            for game in LINKS:
                with new_tablet(browser, app) as tablet:
                    for name, timings in _swaps(tablet, to_app.url, game).items():
                        found[name].append(timings["playable"])
                        found[f"{name} drawn"].append(timings["drawn"])
            table = new_table(LINKS["cats"])
            with new_tablet(browser, app) as tablet:
                found["on time"].append(_frames_on_time(tablet, table))

    stock_load = found["stock load"]
    for name in (name for name in found if f"{name} drawn" in found):
        compare(f"{name} / stock", found[name], stock_load, "ms", 0.2)
        compare("  of which, until it is drawn", found[f"{name} drawn"], stock_load, "ms")
    for game in LINKS:
        compare(f"Cold load, {game} / stock", found[f"{game} load"], stock_load, "ms", 0.6)
        compare(f"Bytes, {game} / stock", found[f"{game} bytes"], found["stock bytes"], "kB")
    compare("Press to response / static", found["hens response"], found["static"], "ms", 1.3)
    compare("Press to card face / stock", found["hens face"], found["stock face"], "ms", 0.45)
    on_time = ", ".join(f"{each:.1%}" for each in found["on time"])
    met = "met" if min(found["on time"]) >= 0.95 else "MISSED"
    print(f"Frames on time, tilting four titbits: {on_time} (at least 95% in each: {met})")
