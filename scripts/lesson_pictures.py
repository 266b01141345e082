"""The pictures in the teachers' and the kiosk's pages, from the real app on a pretend network."""

from collections.abc import Callable
from datetime import date
from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page

from kidsgames.store import children
from tests.browser.kiosk.school import Teacher, called, enrol_class
from tests.browser.saved import database
from tests.browser.tablet import Tablet
from tests.server import ROOT, Server
from tests.store.answers import add_answers, knowing

PICTURES = ROOT / "docs" / "pictures"
WANTED = ("pair", "plan", "seating", "badges", "live")

_LOADED = "[...document.querySelectorAll('main img')].every((img) => img.complete)"

Camera = Callable[[str, Page], None]


def photograph(page: Page, name: str) -> None:
    page.wait_for_function(_LOADED)
    picture = Image.open(BytesIO(page.screenshot(animations="disabled")))
    small = picture.convert("RGB").resize((768, 576), Image.Resampling.LANCZOS)
    small.save(PICTURES / f"{name}.webp", quality=80)


def take(browser: Browser) -> None:
    for language in ("en", "ja"):

        def camera(name: str, page: Page, language: str = language) -> None:
            if name in WANTED:
                photograph(page, f"lesson-{name}-{language}")

        hold_a_lesson(browser, language, camera)


def hold_a_lesson(browser: Browser, language: str, camera: Camera) -> None:
    with TemporaryDirectory() as data, Server(data) as server:
        enrol_class(server, language)
        _weeks_of_answers(server)
        viewport = {"width": 1024, "height": 768}
        pages = [
            browser.new_context(
                viewport=viewport, has_touch=True, locale=language, reduced_motion="reduce"
            ).new_page()
            for _ in range(7)
        ]
        laptop, *tablets = (Tablet(page, server) for page in pages)
        _pair(Teacher(laptop).sign_in(), tablets, camera)
        _teach(Teacher(laptop), tablets, camera)
        for page in pages:
            page.context.close()


def _weeks_of_answers(server: Server) -> None:
    hard = ("count", "give", "compare", "hiding", "change")
    with database(server) as db:
        for number, child in enumerate(children.everyone(db)):
            add_answers(db, child, knowing(3, **{hard[number % 5]: 0}), 63, date.today())


def _pair(teacher: Teacher, tablets: list[Tablet], camera: Camera) -> None:
    teacher.switch_on("192.0.2.10", failing="")
    for tablet in tablets:
        tablet.page.route("http://*.local:*/**", lambda route: route.abort())
        tablet.open(teacher.scanned)
        tablet.page.unroute_all()
    teacher.page.locator("[data-good]").nth(len(tablets) - 1).wait_for()
    camera("pair", teacher.page)
    camera("home", tablets[3].page)


def _teach(teacher: Teacher, tablets: list[Tablet], camera: Camera) -> None:
    teacher.open("lesson")
    teacher.page.locator("button.pupil").first.wait_for()
    camera("plan", teacher.page)
    teacher.page.locator(".action.main:visible").click()
    called(tablets[0])
    board = teacher.page.context.new_page()
    board.goto(f"{teacher.server.url}/seating")
    board.locator(".page[data-ready]").wait_for()
    camera("seating", board)
    tablets[0].settled()
    camera("badges", tablets[0].page)
    for pan, tablet in enumerate(tablets[:3]):
        called(tablet)
        tablet.follow("start", "**/table/*")
        tablet.skip_intro()
        tablet.win_pan(pan)
    tablets[2].page.goto("about:blank")
    teacher.page.locator("[data-bad]").wait_for()
    camera("live", teacher.page)
