"""The static site: building it, serving it from a sub-path, and playing with no server to rig."""

import gzip
import mimetypes
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from tests.server import ROOT

PATH = "/family/games/"
AWAKE = "document.querySelector('html[data-awake] .page[data-ready]:not([data-settling])') !== null"

_WINDABLE = """() => {
    const [now, later, timers] = [performance.now.bind(performance), setTimeout, new Map()];
    let skipped = 0;
    performance.now = () => now() + skipped;
    const start = (ring, due) => {
        const timer = later(() => timers.delete(timer) && ring(), due - performance.now());
        timers.set(timer, [ring, due]);
        return timer;
    };
    self.setTimeout = (ring, ms = 0) => start(ring, performance.now() + ms);
    self.advance = (ms) => {
        skipped += ms;
        const waiting = [...timers.values()].sort(([, a], [, b]) => a - b);
        timers.clear();
        for (const timer of waiting) start(...timer);
    };
}"""


def build(folder):
    command = [sys.executable, "-m", "scripts.standalone", folder]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


class StaticHost(ThreadingHTTPServer):
    """It serves files and compresses text, as hosts do, and has no page for an unknown address."""

    request_queue_size = 64

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), _Files)
        self.folder, self.port = folder, self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        self.asked, self.missing, self.replaced = [], [], {}
        self.is_stopped = False
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.is_stopped = True
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that is closed drops its connections."""


class _Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.server
        if host.is_stopped:  # A connection that was kept alive outlasts the server.
            self.close_connection = True
            return
        name = urlsplit(self.path).path.removeprefix(PATH) or "index.html"
        if name.startswith("/") or ".." in name or not (host.folder / name).is_file():
            host.missing.append(name)
            self.send_error(404)
            return
        host.asked.append(name)
        content = host.replaced.get(name) or (host.folder / name).read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        if name.endswith((".html", ".css", ".js", ".json", ".svg")):
            content = gzip.compress(content, 5)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class PythonsClock:
    """The clock of the worker that runs Python. Playwright's own reaches only pages."""

    def __init__(self, page):
        (self._worker,) = page.workers
        self._worker.evaluate(_WINDABLE)

    def advance(self, seconds):
        self._worker.evaluate("(ms) => advance(ms)", seconds * 1000)


def wait_until_awake(tablet):
    tablet.page.wait_for_function(
        f"{AWAKE} || document.documentElement.dataset.stopped", timeout=90_000
    )
    assert tablet["stopped"].is_hidden(), tablet["stopped"].inner_text()


def product_in(question):
    """The answer to the question at the grown-ups' door."""
    numbers = {"six": 6, "seven": 7, "eight": 8, "nine": 9}
    first, second = re.findall("|".join(numbers), question)
    return numbers[first] * numbers[second]
