"""A server in a process of its own, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from tests.forked import Forked

ROOT = Path(__file__).parent.parent
RIGGED = "tests.browser.rigged_server"
_UPGRADE = """
import pathlib, runpy, shutil, sys
from kidsgames import assets
assets.STATIC = pathlib.Path(shutil.copytree(assets.STATIC, sys.argv.pop(1)))
(assets.STATIC / "new.css").touch()
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""
direct = build_opener(ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment():
    """NiceGUI behaves differently when it sees that pytest is running."""
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}


class Server:
    """By default the rigged one; `command` makes the arguments of another."""

    def __init__(self, folder, command=None, cwd=ROOT):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = self.folder / "data"
        self._log = self.folder / "server.log"
        self._cwd = cwd
        rigged = [sys.executable, "-m", RIGGED, self.port, self.data]
        self._command = [str(part) for part in (command(self) if command else rigged)]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def start(self, *, upgraded=False):
        """An upgraded server has other static files, and so other addresses for them."""
        command = self._command
        if upgraded:
            command = [sys.executable, "-c", _UPGRADE, self.folder / "static", *command[2:]]
        with self._log.open("a") as log:
            if (
                command[1] == "-m"
                and command[2].startswith(("tests.", "kidsgames"))
                and "pytest" in sys.modules
            ):
                self.process = Forked(command[2:], self._log, environment())
            else:
                self.process = subprocess.Popen(
                    command, cwd=self._cwd, env=environment(), stdout=log, stderr=log
                )
        for _ in range(1200):
            assert self.process.poll() is None, self.log
            try:
                direct.open(f"{self.url}/healthz", timeout=5).close()
                return self
            except (URLError, OSError):
                time.sleep(0.05)
        self.kill()
        raise AssertionError(f"the server never answered\n{self.log}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ring_next(self):
        """Jump to whatever the table would do next by itself; returns the seconds skipped."""
        return self._rig("next")

    def ring_next_at(self, table):
        self._rig("next-at", table=table)

    def advance(self, seconds):
        self._rig("advance", seconds=seconds)

    def time_of_day(self):
        """An earlier test of a shared server may have moved it."""
        return datetime.fromisoformat(self._rig("later", seconds=0))

    def give_up_on_pages(self):
        """As after eight silent seconds. Returns how many more they would be waited for."""
        return self._rig("give-up")

    def luck(self, faces="", titbits=""):
        self._rig("luck", faces=faces, titbits=titbits)

    def skip_questions(self, table):
        self._rig("past-the-questions", table=table)

    def ask(self, table, skill, steps, moment="feast"):
        self._rig("ask", table=table, skill=skill, steps=" ".join(map(str, steps)), moment=moment)

    def feed(self, table):
        self._rig("feed", table=table)

    def right_answers(self, table):
        return {int(seat): right for seat, right in self._rig("right-answers", table=table).items()}

    def _rig(self, what, **values):
        request = Request(f"{self.url}/rig/{what}?{urlencode(values)}", method="POST")
        with direct.open(request, timeout=60) as answer:
            return json.load(answer)
