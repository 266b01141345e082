"""Time, as a table feels it. Tests inject a clock that they wind by hand."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Hashable, Mapping
from functools import partial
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


class Timers:
    """Several timers, each known by a key."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: dict[Hashable, Timer] = {}

    def set(
        self,
        wanted: Mapping[Hashable, float],
        ring: Callable[[Hashable], Coroutine[None, None, None]],
    ) -> None:
        """Starts the wanted timers and stops the rest. A running one keeps its time."""
        for key in self._running.keys() - wanted:
            self.spend(key)
        for key, seconds in wanted.items():
            if key not in self._running:
                self._running[key] = self._clock.call_later(seconds, partial(ring, key))

    def spend(self, key: Hashable) -> bool:
        """Stops one timer. Returns whether it was running."""
        if timer := self._running.pop(key, None):
            timer.cancel()
        return timer is not None
