"""Tries the Windows folder's zip under Wine, through its own .bat files, on loopback."""

import argparse
import io
import shutil
import socket
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook
from playwright.sync_api import Browser, sync_playwright

from scripts.windows.wine import Window, Windows
from tests.browser import chromium
from tests.browser.parent.grown_up import PIN, GrownUp
from tests.browser.tablet import Tablet

CHILD = "見本 そら"


@dataclass(frozen=True)
class Country:
    locale: str
    code_page: str
    unzip_first: str
    keep_open: str
    could_not_run: str


COUNTRIES = (
    Country("ja_JP", "cp932", "すべて展開", "閉じないでください", "起動できませんでした"),
    Country("en_US", "cp1252", "Extract All", "Keep this window open", "could not run"),
)


class Trial:
    """Each step starts where the last one ended."""

    def __init__(self, zip: Path, windows: Windows, country: Country, browser: Browser) -> None:
        self.zip, self.windows, self.country = zip, windows, country
        self.folder = windows.drive / "たのしい ゲーム (1) & 表" / "kidsgames"
        self.other_program = socket.create_server(("127.0.0.1", 0))
        self.faults: list[object] = []
        context = browser.new_context(has_touch=True, locale="en-GB")
        context.on("weberror", lambda error: self.faults.append(error.error))
        context.on("response", lambda got: got.status < 400 or self.faults.append(got.url))
        self.tablet = Tablet(context.new_page(), self)
        self.parent = GrownUp(Tablet(context.new_page(), self))

    def run(self) -> None:
        with self.other_program, self.tablet.page.context:
            for step in (
                self.start_without_unzipping,
                self.start_twice_at_once_on_a_taken_port,
                self.answer_the_question_and_set_a_pin,
                self.play_a_few_moves,
                self.start_while_it_is_running,
                self.use_parent_mode,
                self.stop_from_parent_mode,
                self.replace_the_folder_and_resume,
                self.reset_the_pin_while_it_is_running,
                self.lose_power_and_resume,
                self.fail_to_start,
            ):
                step()
                assert not self.faults, self.faults
                print(f"{self.country.code_page} ok: {step.__name__.replace('_', ' ')}", flush=True)

    def start_without_unzipping(self) -> None:
        with zipfile.ZipFile(self.zip) as archive:  # Explorer takes out just the one file
            alone = archive.extract(
                "kidsgames/Start.bat", self.windows.drive / "Temp1_kidsgames.zip"
            )
        window = self.windows.double_click(Path(alone))
        window.says(self.country.unzip_first)
        window.press_a_key()
        window.closes(1)

    def start_twice_at_once_on_a_taken_port(self) -> None:
        self._unzip()
        both = self._start(), self._start()
        first, second = self.windows.pages_opened(2, *both)
        assert first == second and first.startswith("http://127.0.0.1:"), (first, second)
        self.first_page, self.url = first, first.rpartition("/")[0]
        self.server, spare = sorted(both, key=lambda each: self.country.keep_open not in each.text)
        spare.closes()
        self.server.says(self.country.keep_open)

    def answer_the_question_and_set_a_pin(self) -> None:
        self.parent.page.goto(self.first_page)
        self.parent.page.get_by_role("button", name="Home").click()
        self.parent.page.get_by_role("button", name="Play on this computer").click()
        self.parent.page.wait_for_url(f"{self.url}/")
        self.parent.open("")
        self._set_pin(PIN)
        assert list(self.windows.home.glob("AppData/Local/kidsgames/*.sqlite3"))

    def play_a_few_moves(self) -> None:
        self.parent.open("settings")
        self.parent.switch("As printed")  # so that no questions come first
        self.parent.press("Save")
        self.parent.sees("saved")
        self.tablet.start("hens?ages=6,7&first=0")
        self.tablet.tap("pan-0")
        self.hens = self.tablet.page.url
        self.tablet.start("cats?ages=6,7&first=0&lang=ja")
        self.tablet.tap("draw")
        self.tablet.tap("hide")
        self.tablet.feed(0, "pink")

    def start_while_it_is_running(self) -> None:
        window = self._start()
        window.closes()
        self._lands_on_the_games(window)

    def use_parent_mode(self) -> None:
        """Every page, since the zip leaves out files that we take to be unused."""
        parent, book, file = self.parent.sign_in(), Workbook(), io.BytesIO()
        for row in (("Name", "Age"), (CHILD, 5)):
            book.worksheets[0].append(row)
        book.save(file)
        parent.open("children/import")
        parent.upload("Choose a file", file.getvalue())
        parent.sees("1 new")
        parent.press("Import")
        parent.page.wait_for_url("**/parent/children")
        links = [link.get_attribute("href") for link in parent.page.locator("nav a").all()]
        assert len(links) > 5, links
        for language in ("ja", "en"):
            for path in (*links, "/parent/print/pages", "/parent/print/badges"):
                parent.page.goto(f"{self.url}{path}?lang={language}", wait_until="networkidle")
        assert CHILD in parent.get("/parent/class-list.csv").text()
        parent.open("data")
        parent.upload("Restore from a file", parent.get("/parent/backup").body())
        parent.confirm("Restore")
        parent.sees("restored")

    def stop_from_parent_mode(self) -> None:
        self.parent.page.goto("about:blank")  # Once signed out, it would go to the door by itself.
        self._resume()  # so that a game is open meanwhile
        self.parent.sign_in().open("children")
        self.parent.press("Stop kidsgames")
        self.parent.press("Stop")
        self.parent.sees("kidsgames has stopped")
        self.server.closes()
        assert self._contents() == self.as_unzipped, "it wrote into its own folder"

    def replace_the_folder_and_resume(self) -> None:
        shutil.rmtree(self.folder)
        self._unzip()
        self._start_again()

    def reset_the_pin_while_it_is_running(self) -> None:
        self._reset_pin()
        self.parent.open("")
        self._set_pin("1357")
        self.parent.sees(CHILD)

    def lose_power_and_resume(self) -> None:
        assert "Traceback" not in self.server.text, self.server.text
        self.windows.switch_off()
        self._reset_pin()
        self._start_again()
        self.parent.open("")
        self.parent.sees("Choose a PIN")

    def fail_to_start(self) -> None:
        window = self._start("--data-dir", r"C:\windows\win.ini\data")
        window.says("cannot use the data folder")
        window.says(self.country.could_not_run)
        window.press_a_key()
        window.closes(1)

    def _unzip(self) -> None:
        shutil.unpack_archive(self.zip, self.folder.parent, "zip")
        self.as_unzipped = self._contents()

    def _contents(self) -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in (self.folder, *self.folder.rglob("*"))}

    def _start(self, *flags: str) -> Window:
        taken = self.other_program.getsockname()[1]
        return self.windows.double_click(self.folder / "Start.bat", "--port", taken, *flags)

    def _start_again(self) -> None:
        self.tablet.page.goto("about:blank")  # or it would reload by itself
        self.server = self._start()
        self._lands_on_the_games(self.server)
        self._resume()

    def _lands_on_the_games(self, window: Window) -> None:
        (page,) = self.windows.pages_opened(1, window)
        self.tablet.page.goto(page)
        assert self.tablet.page.url == f"{self.url}/", self.tablet.page.url

    def _resume(self) -> None:
        self.tablet.page.goto(self.hens)
        self.tablet.settled()
        assert self.tablet["pan-0"].get_attribute("data-chosen") == "true"

    def _set_pin(self, pin: str) -> None:
        self.parent.fill({"New PIN (4 to 8 digits)": pin, "The same PIN again": pin})
        self.parent.press("Set the PIN")
        self.parent.page.wait_for_url("**/parent/*")

    def _reset_pin(self) -> None:
        window = self.windows.double_click(self.folder / "Reset PIN.bat")
        window.says("This removes the PIN")
        window.press_a_key()
        window.says("choose a new PIN")
        window.press_a_key()
        window.closes()


def main() -> None:
    parser = argparse.ArgumentParser("scripts/try-windows", description=__doc__)
    parser.add_argument("zip", type=Path, metavar="FILE.zip")
    zip = parser.parse_args().zip
    if not zipfile.is_zipfile(zip):
        sys.exit(f"try-windows: {zip} is missing, or is not a zip; scripts/build-windows makes one")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for country in COUNTRIES:
            with (
                TemporaryDirectory(prefix="kidsgames-") as scratch,
                Windows(Path(scratch), "山田 先生", country.locale, country.code_page) as windows,
            ):
                Trial(zip, windows, country, browser).run()


if __name__ == "__main__":
    main()
