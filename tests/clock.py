"""A clock that tests wind by hand."""

from dataclasses import dataclass

from kidsgames.play.clock import Ring


@dataclass
class Timer:
    due: float
    ring: Ring | None

    def cancel(self):
        self.ring = None


class HandClock:
    def __init__(self):
        self._now = 0.0
        self._timers = []

    def now(self):
        return self._now

    def call_later(self, seconds, ring):
        self._timers.append(Timer(self._now + seconds, ring))
        return self._timers[-1]

    @property
    def next_due(self):
        """Seconds until the next timer, or None."""
        self._timers = sorted((t for t in self._timers if t.ring), key=lambda timer: timer.due)
        return self._timers[0].due - self._now if self._timers else None

    async def ring_next(self):
        """Jump to the next timer, and return how many seconds that took."""
        seconds = self.next_due
        if seconds is not None:
            timer = self._timers.pop(0)
            self._now = timer.due
            await timer.ring()
        return seconds and round(seconds, 6)

    async def advance(self, seconds):
        until = self._now + seconds
        while self.next_due is not None and self._now + self.next_due <= until + 1e-9:
            await self.ring_next()
        self._now = until
