"""What a tablet does while nobody touches it, and while its page is out of sight."""

from collections.abc import Callable

from playwright.sync_api import CDPSession, sync_playwright

from scripts.benchmark.common import baselines, ours, verdict
from scripts.benchmark.tablet import LINKS, new_tablet
from tests.browser import chromium
from tests.browser.tablet import Tablet

GREETING_MS = 8000  # a new screen speaks and glows for a while
SAMPLE_MS = 2000  # one step of the pointing hand

# A headless page is never hidden. So it is told that it is, and gets no frames; its timers run on.
_HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    window.requestAnimationFrame = () => {};
    document.documentElement.style.display = "none";
}"""


def _about_to_tilt(tablet: Tablet) -> None:
    tablet.start(LINKS["cats"])
    tablet.tap("draw")
    tablet.tap("hide")


def _work(tablet: Tablet, browser: CDPSession, rounds: int) -> tuple[float, float]:
    """Per cent of a core: in the page's main thread, and in all of the browser's processes."""

    def spent() -> tuple[float, float, float]:
        page = {
            m["name"]: m["value"] for m in tablet.devtools.send("Performance.getMetrics")["metrics"]
        }
        processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
        return page["Timestamp"], page["TaskDuration"], sum(each["cpuTime"] for each in processes)

    before = spent()
    tablet.page.wait_for_timeout(SAMPLE_MS * rounds)
    seconds, thread, whole = (now - then for now, then in zip(spent(), before, strict=True))
    return 100 * thread / seconds, 100 * whole / seconds


def run(rounds: int) -> None:
    with ours() as app, baselines() as stock, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        devtools = browser.new_browser_cdp_session()
        screens: dict[str, Callable[[Tablet], object]] = {
            "stock": lambda tablet: tablet.page.goto(stock.url),
            "the first page": lambda tablet: tablet.open("/"),
            "a hen table": lambda tablet: tablet.start(LINKS["hens"]),
            "a cat table, about to tilt": _about_to_tilt,
        }
        for name, reach in screens.items():
            # Slowing the CPU is work in itself.
            with new_tablet(browser, app, slow=False) as tablet:
                reach(tablet)
                tablet.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
                tablet.page.wait_for_timeout(GREETING_MS)
                thread, whole = _work(tablet, devtools, rounds)
                print(
                    f"Idle, {name}: page {thread:.1f}% {verdict(thread, 2)}, browser {whole:.1f}%"
                )
                tablet.page.evaluate(_HIDE)
                tablet.page.wait_for_timeout(300)
                thread, whole = _work(tablet, devtools, rounds)
                print(
                    f"Hidden, {name}: page {thread:.1f}%, browser {whole:.1f}% {verdict(whole, 2)}"
                )
