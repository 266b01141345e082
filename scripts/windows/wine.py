"""A pretend Windows computer, in a Wine prefix of its own."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from scripts.windows.common import HERE

PATIENCE_SECONDS = 90


def until(condition: Callable[[], object], what: Callable[[], str]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what()}"
        time.sleep(0.1)


class Window:
    """A running .bat file. Its output is a pipe, so it must make do with the code page."""

    def __init__(self, process: subprocess.Popen[bytes], code_page: str) -> None:
        self._process, self._code_page, self._output = process, code_page, b""
        assert process.stdout
        os.set_blocking(process.stdout.fileno(), False)

    @property
    def text(self) -> str:
        assert self._process.stdout
        self._output += self._process.stdout.read() or b""
        return self._output.decode(self._code_page, errors="replace")

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def says(self, words: str) -> None:
        until(lambda: words in self.text or not self.is_open, lambda: f"{words!r}:\n{self.text}")
        assert words in self.text, f"the window closed without {words!r}:\n{self.text}"

    def press_a_key(self) -> None:
        assert self.is_open and self._process.stdin, f"the window did not wait:\n{self.text}"
        self._process.stdin.write(b"\n")
        self._process.stdin.flush()

    def closes(self, status: int = 0) -> None:
        until(lambda: not self.is_open, lambda: f"the window to close:\n{self.text}")
        assert self._process.returncode == status and "Traceback" not in self.text, self.text


class Windows:
    def __init__(self, scratch: Path, user: str, locale: str, code_page: str) -> None:
        self.drive = scratch / "wine" / "drive_c"
        self.home = self.drive / "users" / user
        self._scratch, self._locale, self._code_page = scratch, locale, code_page
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(scratch),
            "USER": user,
            "LOCPATH": str(scratch),
            "LC_ALL": f"{locale}.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine would offer to download them
        }

    def __enter__(self) -> "Windows":
        self._run("localedef", "-i", self._locale, "-fUTF-8", f"./{self._locale}.UTF-8")
        self._run("wine", "winecfg", "-v", "win10")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            self._run("x86_64-w64-mingw32-gcc", "-shared", "-o", library, HERE / "prng.c")
        browser = self._scratch / "browser"
        browser.write_text('#!/bin/sh\necho "$1" >>"$HOME/opened"\n')
        browser.chmod(0o755)
        (self._scratch / "opened").touch()
        key = r"HKCU\Software\Wine\WineBrowser"
        self._run("wine", "reg", "add", key, "/v", "Browsers", "/d", browser, "/f")
        return self

    def __exit__(self, *_: object) -> None:
        self.switch_off()

    def switch_off(self) -> None:
        """Ends every program of this prefix at once, and no other."""
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self._environment, check=False)

    def double_click(self, file: Path, *flags: object) -> Window:
        path = "\\".join(("C:", *file.relative_to(self.drive).parts))
        process = subprocess.Popen(
            ["wine", "cmd", "/c", "call", path, *map(str, flags)],
            cwd=self.drive / "windows",  # as a shortcut may have it
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return Window(process, self._code_page)

    def pages_opened(self, count: int, *windows: Window) -> list[str]:
        """Waits until Windows has been asked for this many more pages in its browser."""
        file = self._scratch / "opened"
        until(
            lambda: len(file.read_text().split()) >= count,
            lambda: "\n".join(["the browser:", *(window.text for window in windows)]),
        )
        pages = file.read_text().split()
        file.write_text("")
        return pages

    def _run(self, *command: str | Path) -> None:
        # Not a pipe, which Wine's services would keep open.
        with (log := self._scratch / "set-up.txt").open("wb") as output:
            done = subprocess.run(
                command, cwd=self._scratch, env=self._environment, stdout=output, stderr=output
            )
        assert done.returncode == 0, f"{command[0]} failed:\n{log.read_text()}"
