"""Screenshots of the real app, played by touch in Chromium."""

import argparse
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from kidsgames.learning.kinds import KINDS
from kidsgames.model import Skill
from scripts import family_pictures, lesson_pictures
from tests.browser import chromium
from tests.browser.corners import at_once, corners, put_up, wanted
from tests.browser.saved import database
from tests.browser.tablet import Tablet
from tests.browser.tour import SIZES, tour
from tests.server import ROOT, Server

PICTURES = ROOT / "docs" / "pictures"
IN_THE_DOCS = {"find-hens": "hens", "feed": "cats"}
COLOUR_VISION = ("achromatopsia", "deuteranopia", "protanopia", "tritanopia")
WHERE_COLOUR_MATTERS = ("pick-colour", "find-hens", "look", "verdict")
FRAME_MS = 125
GAMES_ON_THE_FARM = 30
TRACK_TO_TEN = KINDS[Skill.TRACK].step_named("to-10")

_HOLD_STILL = """() => document.getAnimations().forEach((animation) => {
    animation.pause();
    animation.currentTime = animation.effect.target.closest(".ending") ? 2000 : 1550;
})"""
_LET_GO = """() => document.getAnimations().forEach((animation) => {
    animation.effect.getComputedTiming().endTime < Infinity ? animation.finish() : animation.play();
})"""


def _tablet(browser: Browser, server: Server, language: str = "en") -> Tablet:
    viewport = {"width": 1024, "height": 768}
    return Tablet(browser.new_page(viewport=viewport, has_touch=True, locale=language), server)


def _screenshot(tablet: Tablet) -> Image.Image:
    return Image.open(BytesIO(tablet.page.screenshot())).convert("RGB")


def _still(tablet: Tablet) -> Image.Image:
    tablet.page.wait_for_timeout(300)
    tablet.page.evaluate(_HOLD_STILL)
    picture = _screenshot(tablet)
    tablet.page.evaluate(_LET_GO)
    return picture


def for_the_docs(browser: Browser, server: Server) -> None:
    tablet = _tablet(browser, server)
    for screen in tour(tablet, "ages=4,7,6"):
        if screen in IN_THE_DOCS:
            _still(tablet).save(PICTURES / f"{IN_THE_DOCS[screen]}.webp", quality=85)

    tablet.start("hens?ages=4,7&first=0")
    for pan in (2, 4, 8):
        tablet.win_pan(pan, "egg")
        tablet.carry_on()
    put_up(tablet, "track", TRACK_TO_TEN, moment="turn")
    _still(tablet).save(PICTURES / "counting.webp", quality=85)

    tablet.skip_questions()
    tablet.end_early()
    tablet.carry_on()
    put_up(tablet, "give", 3, 5)
    for seats in ((0, 1), (0, 1), (1,), (1,)):
        shown = corners(tablet)
        at_once(tablet, {seat: wanted(shown[seat], 1, 0) for seat in seats})
    _still(tablet).save(PICTURES / "feast.webp", quality=85)

    with database(server) as db:
        games = [(game,) for game in range(GAMES_ON_THE_FARM)]
        db.executemany("INSERT INTO growth VALUES ('', ?)", games)
    tablet.open("/")
    _still(tablet).save(PICTURES / "farm.webp", quality=85)

    tablet.page.close()
    _film_a_turn(_tablet(browser, server))


def _film_a_turn(tablet: Tablet) -> None:
    frames = []
    tablet.start("hens?ages=4,7&first=0")
    for pan in (2, 5):  # so that a question is due, and there is a score to add to
        tablet.win_pan(pan, "egg")
        tablet.carry_on()
    tablet.server.luck(faces="blue")

    def film(seconds: float) -> None:
        """Animations are stepped by hand, so the film runs true however slow the camera is."""
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            tablet.page.evaluate(
                "ms => document.getAnimations().forEach((a) => (a.pause(), a.currentTime += ms))",
                FRAME_MS,
            )
            frames.append(_screenshot(tablet).resize((640, 480), Image.Resampling.LANCZOS))

    film(2.2)
    for step in ("pan-1", "die", "card-6", "card-14"):
        tablet.tap(step)
        film(2.6 if step == "card-14" else 1.1)
    tablet.wait()
    film(2)
    while not tablet.page.locator(".corner[data-stage=solved]").count():
        press = wanted(corners(tablet)[0], tablet.server.right_answers(tablet.table)[0], 2)
        tablet.tap(press) if press else tablet.wait()
        film(0.7)
    film(1)
    first, *rest = frames
    first.save(
        PICTURES / "play.webp", save_all=True, append_images=rest, duration=FRAME_MS, quality=55
    )


def every_screen(browser: Browser, server: Server, folder: Path) -> None:
    for language in ("en", "ja"):
        for ages in ("4,7", "4,7,5,6"):
            tablet = _tablet(browser, server, language)
            into = folder / f"{language}-{ages.count(',') + 1}-players"
            into.mkdir(parents=True, exist_ok=True)
            for number, screen in enumerate(tour(tablet, f"ages={ages}")):
                for width, height in reversed(SIZES):
                    tablet.resize(width, height)
                    _still(tablet).save(into / f"{width}x{height}-{number:02}-{screen}.png")
                for vision in (*COLOUR_VISION, "none") if screen in WHERE_COLOUR_MATTERS else ():
                    tablet.devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
                    if vision != "none":
                        _still(tablet).save(into / f"{vision}-{screen}.png")


def every_question(browser: Browser, server: Server, folder: Path) -> None:
    """Each skill at its lowest and highest step, for one child and four, at two sizes."""
    folder.mkdir(parents=True, exist_ok=True)
    for game, children in (("hens", 1), ("cats", 4)):
        tablet = _tablet(browser, server)
        tablet.start(f"{game}?ages={','.join('5' * children)}&first=0")
        for skill, kind in KINDS.items():
            for step in (1, len(kind.steps)):
                put_up(tablet, skill, *[step] * children)
                for width, height in ((390, 844), (1024, 768)):
                    tablet.resize(width, height)
                    _still(tablet).save(folder / f"{width}-{children}-{skill}-{step}.png")
                tablet.skip_questions()
        tablet.page.close()


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    folder = parser.parse_args().all
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        if folder:
            every_screen(browser, server, folder)
            every_question(browser, server, folder / "questions")
        else:
            for_the_docs(browser, server)
            lesson_pictures.take(browser)
            family_pictures.take(browser)


if __name__ == "__main__":
    main()
