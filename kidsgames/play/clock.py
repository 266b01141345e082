"""Time, as a table feels it. Tests inject a clock that they wind by hand."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Protocol

Ring = Callable[[], Coroutine[None, None, None]]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since some fixed moment; never goes back."""

    def call_later(self, seconds: float, ring: Ring) -> Timer: ...


class RealClock:
    def __init__(self) -> None:
        self._ringing: set[asyncio.Task[None]] = set()  # the loop keeps only weak references

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, ring: Ring) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, self._start, ring)

    def _start(self, ring: Ring) -> None:
        task = asyncio.create_task(ring())
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)
