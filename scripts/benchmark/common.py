"""The servers under test, and how figures are printed."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests import quick_server
from tests.server import Server


@contextmanager
def ours(speed: float = 10) -> Iterator[Server]:
    with TemporaryDirectory() as folder, Server(folder, quick_server.command(speed)) as server:
        yield server


@contextmanager
def baselines() -> Iterator[Server]:
    def command(server: Server) -> list[object]:
        return [sys.executable, "-m", "scripts.benchmark.baselines", server.port]

    with TemporaryDirectory() as folder, Server(folder, command) as server:
        yield server


def megabytes(server: Server) -> float:
    """Resident memory, as Linux tells it."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def compare(
    measure: str, found: Sequence[float], baseline: Sequence[float], unit: str, most: float
) -> None:
    a, b = median(found), median(baseline)
    verdict = "met" if a / b <= most else "MISSED"
    print(
        f"{measure}: {a:.4g} / {b:.4g} {unit} = {a / b:.2f} (at most {most}: {verdict})", flush=True
    )
