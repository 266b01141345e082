"""The servers under test, and how figures are printed."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

import psutil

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
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def compare(
    measure: str,
    found: Sequence[float],
    baseline: Sequence[float],
    unit: str,
    most: float | None = None,
) -> None:
    a, b = median(found), median(baseline)
    target = verdict(a / b, most) if most else ""
    print(f"{measure}: {a:.4g} / {b:.4g} {unit} = {a / b:.2f} {target}", flush=True)


def verdict(found: float, most: float) -> str:
    return f"(at most {most}: {'met' if found <= most else 'MISSED'})"
