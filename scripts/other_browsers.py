"""A whole short game of each kind, with a mouse: in WebKit with sound, and in Firefox.

Each also installs the static site, and plays a game there with its host stopped.
"""

import argparse
import math
import os
import random
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import JavascriptException, TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from kidsgames.assets import LOCALES
from tests.browser import static_site
from tests.luck import CARDS_OF
from tests.server import Server

LINKS = ("hens?ages=4,7&pans=6", "cats?ages=5,7&minutes=0.1&lang=ja")
MOST_STEPS = 500
PAINTING_SECONDS = 1.5  # with no GPU, WebKit's window lags behind its page

_ROOT = "document.querySelector('.page')?.dataset"
_SETTLED = f"{_ROOT}?.ready && !document.querySelector('[data-settling]')"
_WATCH = """
    window.clips = [];
    window.faults = [];
    addEventListener("clip", (event) => clips.push(event.detail));
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
"""
_IS_SILENCED = """new Promise((done) => {
    const context = new AudioContext();
    setTimeout(() => done(context.state !== "running"), 1000);
})"""
_LIVE = """[...document.querySelectorAll(".button:not([aria-disabled])")]
    .filter((each) => each.offsetParent && each.dataset.counted !== "true")
    .map((each) => (each.closest("[data-scope]")?.dataset.scope ?? "") + each.dataset.testid)"""


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise SystemExit(f"{name} is missing: see docs/access.md.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _tool("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(_tool("geckodriver")))


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(_tool("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def _selector(name: str) -> str:
    scope, _, hook = name.rpartition("/")
    return f"[data-scope='{scope}/'] " * bool(scope) + f"[data-testid={hook}]"


def _is_recorded(clip: str) -> bool:
    language, name = clip.split("/")
    return (LOCALES / language / "voice" / f"{name}.mp3").exists()


class Player:
    """Two children who know where everything is, and listen to the start of all that is said."""

    def __init__(self, driver: WebDriver, server: Server, *, listens: bool) -> None:
        self.driver, self.server, self._listens = driver, server, listens
        self.unrecorded: set[str] = set()
        self._titbits: list[str] = []

    def ask(self, expression: str) -> Any:
        return self.driver.execute_script(f"return {expression}")

    def until(self, expression: str, seconds: float = 60) -> Any:
        wait = WebDriverWait(self.driver, seconds, 0.1, [JavascriptException])
        return wait.until(lambda _: self.ask(expression), expression)

    def each(self, selector: str, key: str) -> list[str]:
        return self.ask(f'[...document.querySelectorAll("{selector}")].map((e) => e.dataset.{key})')

    def centre(self, name: str) -> tuple[float, float]:
        box = self.ask(
            f'document.querySelector("{_selector(name)}").getBoundingClientRect().toJSON()'
        )
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def mouse(self, at: tuple[float, float] | None, *, lift: bool = True) -> None:
        actions = ActionBuilder(self.driver, duration=0)
        if at:
            actions.pointer_action.move_to_location(*map(round, at)).pointer_down()
        if lift:
            actions.pointer_action.pointer_up()
        actions.perform()

    def changing(self, action: Callable[[], object]) -> None:
        beat = self.ask(f"{_ROOT}.beat")
        action()
        self.until(f"{_ROOT}.beat !== '{beat}'")

    def play(self, link: str, photograph: Callable[[str], object]) -> list[str]:
        """Returns the clips that were played."""
        self.driver.get(f"{self.server.url}/play/{link}")
        self.until(_SETTLED)
        photograph("who-plays")
        self.driver.execute_script(_WATCH)
        if self._listens:
            assert self.ask(_IS_SILENCED), "the browser's rule on sound was not in force"
        self.mouse(self.centre("start"))
        self.until(f"{_ROOT}?.game")
        for _ in range(MOST_STEPS):
            self.until(_SETTLED)
            now = self.ask(f"({{...{_ROOT}}})")
            if "invited" in now:
                assert not self._listens, "the touch on Start did not let the game speak"
                self.changing(lambda: self.mouse(self.centre("next")))
                continue
            self._listen(now["say"].split())
            photograph("-".join([now["screen"], now["phase"], *self.each(".corner", "skill")[:1]]))
            if now["screen"] == "end":
                assert self.ask("faults") == []
                assert any(map(int, self.each("[data-score]", "score"))), "nobody won anything"
                return self.ask("clips")
            self._act(now)
        raise AssertionError("the game never ended")

    def _listen(self, clips: list[str]) -> None:
        recorded = list(filter(_is_recorded, clips))
        self.unrecorded |= {*clips} - {*recorded}
        if recorded and self._listens:
            self.until(f"clips.slice(-{len(recorded)}).some((clip) => {recorded}.includes(clip))")

    def _act(self, now: dict[str, str]) -> None:
        if (now["screen"], now["phase"]) == ("play", "feed"):
            return self._feed()
        if now["phase"] == "look":
            self._titbits = self.each(".titbit[data-colour]", "colour")
        live = self.ask(_LIVE)
        wishes = self._wishes(now)
        if name := next((each for wish in wishes for each in live if wish(each)), None):
            return self.changing(lambda: self.mouse(self.centre(name)))
        return self.changing(self.server.ring_next)

    def _wishes(self, now: dict[str, str]) -> list[Callable[[str], bool]]:
        if now["screen"] == "count":
            right = self.server.right_answers(self.driver.current_url.rpartition("/")[2])
            return [
                lambda name: "/" in name and name.endswith(f"/answer-{right[int(name[0])]}"),
                lambda name: name.endswith("/next"),
                lambda name: "/answer-" in name,
            ]
        if now["screen"] == "play" and now["phase"] == "flip":
            (colour,) = self.each("[data-wants]", "wants")
            return [lambda name: name in {f"card-{card}" for card in CARDS_OF[colour]}]
        if now["screen"] == "play":
            return [
                lambda name: name.startswith(("pan-", "die", "colour-", "draw", "hide", "yum-"))
            ]
        is_story = self.ask("document.querySelector('[data-testid=story]') !== null")
        return [] if is_story or now["screen"] == "reveal" else [lambda name: name == "next"]

    def _feed(self) -> None:
        sliding = "[data-moving=true]:not([data-fallen]):not([data-falling])"
        name = self.until(f"document.querySelector('{sliding}')?.dataset.testid")
        cat = self._titbits[int(name.removeprefix("titbit-"))]
        version, (pad_x, pad_y) = self.ask(f"{_ROOT}.version"), self.centre("tilt-pad")
        (x, y), (to_x, to_y) = self.centre(name), self.centre(f"mouth-{cat}")
        reach = 0.45 * self.ask("document.querySelector('.pad').offsetWidth")
        reach /= math.hypot(to_x - x, to_y - y)
        self.mouse((pad_x + (to_x - x) * reach, pad_y + (to_y - y) * reach), lift=False)
        with suppress(TimeoutException):  # it has missed, and is aimed afresh
            self.until(f"{_ROOT}.version !== '{version}'", seconds=8)
        self.mouse(None)


class SitePlayer(Player):
    """The static site can't be rigged or hurried, so this child guesses, and waits in real time."""

    def __init__(self, driver: WebDriver, *, listens: bool) -> None:
        super().__init__(driver, None, listens=listens)

    def wake(self) -> None:
        stopped = "document.documentElement.dataset.stopped"
        self.until(f"{static_site.AWAKE} || {stopped}", seconds=180)
        assert not self.ask(stopped), self.ask("document.getElementById('stopped').innerText")
        self.driver.execute_script(_WATCH)

    def play_until(self, screen: str) -> None:
        for _ in range(MOST_STEPS):
            self.until(_SETTLED)
            now = self.ask(f"({{...{_ROOT}}})")
            if now["screen"] == screen and "invited" not in now:
                assert self.ask("faults") == []
                return
            if now["screen"] == "play" and now["phase"] == "feed" and "invited" not in now:
                self._feed()
                continue
            if now["phase"] == "look":
                self._titbits = self.each(".titbit[data-colour]", "colour")
            kinds = ("next", "answer-", "count-", "draw", "hide", "yum-")
            live = [name for name in self.ask(_LIVE) if name.rpartition("/")[2].startswith(kinds)]
            answers = [name for name in live if "/" in name]
            with suppress(JavascriptException, TimeoutException):  # The screen has moved on.
                if live and now["screen"] != "reveal":
                    self.mouse(self.centre(random.choice(answers or live)))
                self.until(f"{_ROOT}.beat !== '{now['beat']}'", seconds=2)
        raise AssertionError(f"the game never reached {screen}")


def _try_the_site(launch: Callable[[], WebDriver], site: Path, pictures: Path | None) -> None:
    with launch() as driver:
        driver.set_window_size(1200, 900)
        player = SitePlayer(driver, listens=launch is webkit)
        with static_site.StaticHost(site) as host:
            driver.get(f"{host.url}#/play/cats?ages=5&first=0&minutes=0.1")
            player.until("document.querySelector('[data-installed=true], [data-stopped]')", 180)
        try:
            player.wake()
            player.mouse(player.centre("start"))
            player.until(f"{_ROOT}?.game")
            player.play_until("play")
            table = driver.current_url
            driver.get("about:blank")
            driver.get(table)
            player.wake()
            player.play_until("end")
        finally:
            if pictures:
                time.sleep(PAINTING_SECONDS)
                driver.save_screenshot(pictures / f"{launch.__name__}-site-last.png")
        clips = player.ask("clips")
        assert clips or launch is not webkit, "nothing was heard"
        browser = f"{launch.__name__} {driver.capabilities['browserVersion']}"
    print(f"{browser}, static site: played offline to the end, with {len(clips)} clips", flush=True)


def _try(launch: Callable[[], WebDriver], link: str, pictures: Path | None) -> None:
    game = link.partition("?")[0]

    def photograph(name: str) -> None:
        if pictures and not (file := pictures / f"{launch.__name__}-{game}-{name}.png").exists():
            time.sleep(PAINTING_SECONDS)
            driver.save_screenshot(file)

    with TemporaryDirectory() as data, Server(data) as server, launch() as driver:
        driver.set_window_size(1200, 900)
        listens = launch is webkit  # Firefox makes no sound without a loudspeaker
        player = Player(driver, server, listens=listens)
        try:
            clips = player.play(link, photograph)
        finally:
            photograph("last")
        if listens:
            assert clips[0].endswith(f"/{game}-story-1"), f"the story began with {clips[0]}"
        assert "Traceback" not in server.log, server.log
        browser = f"{launch.__name__} {driver.capabilities['browserVersion']}"
    print(f"{browser}, {game}: played to the end, with {len(clips)} clips:", *clips, flush=True)
    if player.unrecorded:
        print("Asked for, but never recorded:", *sorted(player.unrecorded))


def main() -> None:
    browsers = {launch.__name__: launch for launch in (webkit, firefox)}
    parser = argparse.ArgumentParser(prog="scripts/other-browsers", description=__doc__)
    parser.add_argument("--only", choices=browsers, help="play in just this browser")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep screenshots here")
    parser.add_argument("--site", action="store_true", help="play just the static site")
    asked = parser.parse_args()
    if asked.pictures:
        asked.pictures.mkdir(parents=True, exist_ok=True)
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    with TemporaryDirectory() as site:
        if (built := static_site.build(site)).returncode:
            raise SystemExit(built.stderr)
        for name in [asked.only] if asked.only else browsers:
            for link in () if asked.site else LINKS:
                _try(browsers[name], link, asked.pictures)
            _try_the_site(browsers[name], Path(site), asked.pictures)


if __name__ == "__main__":
    main()
