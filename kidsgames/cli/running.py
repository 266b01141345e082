"""The server that holds a data folder leaves its address there, so that --open can find it."""

import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

from kidsgames.store.database import Database, InUse
from kidsgames.store.files import PRIVATE, explained

NOTE = "server.address"
PATIENCE_SECONDS = 120.0
"""An old laptop is slow to start from a USB stick."""


class Running(Exception):
    def __init__(self, url: str) -> None:
        self.url = url


@contextmanager
def noting(folder: Path, url: str) -> Iterator[None]:
    with explained(f"cannot use the data folder {folder}"):
        (folder / NOTE).touch(PRIVATE)
        (folder / NOTE).write_text(url, encoding="utf-8")
    try:
        yield
    finally:
        with suppress(OSError):  # A file that is left behind does no harm, as after a crash.
            (folder / NOTE).unlink()


def take_unless_running(folder: Path) -> Database:
    """Take the data folder, or raise Running. Its holder may be starting, or about to exit."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return Database(folder)
        except InUse as error:
            if url := _answering(folder):
                raise Running(url) from None
            if time.monotonic() > deadline:
                raise InUse(f"{error}, but does not answer; close it, and try again") from None
        time.sleep(0.2)


def _answering(folder: Path) -> str | None:
    # The certificate is not checked, since none is ever issued for 127.0.0.1.
    anyone = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    anyone.check_hostname, anyone.verify_mode = False, ssl.CERT_NONE
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=anyone))
    try:
        url = (folder / NOTE).read_text(encoding="utf-8")
        with opener.open(f"{url}healthz", timeout=5) as answer:
            # The address may be stale, and its port another program's by now.
            return url if answer.read(3) == b"ok" else None
    except (OSError, ValueError, HTTPException):
        return None
