"""One running game, with any number of views."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from kidsgames.play.alarms import alarm
from kidsgames.play.choices import choices, races
from kidsgames.play.clock import Clock, Timer
from kidsgames.play.saving import reopened, saved
from kidsgames.play.scenes import Screen
from kidsgames.play.sitting import Sitting
from kidsgames.play.snapshot import Snapshot, snapshot
from kidsgames.store import games
from kidsgames.store.database import Database, StoreError

RETRY_SECONDS = 3.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Press:
    name: str
    version: int
    turn: int
    """How many turns had been taken, on the screen that was pressed."""


class Table:
    """Presses and alarms share one lock: check, apply, save, publish."""

    def __init__(self, sitting: Sitting, database: Database, clock: Clock, rng: Random) -> None:
        self.sitting = sitting
        self.trouble: StoreError | None = None
        self._closed = False
        self._paused = False
        self._database = database
        self._clock = clock
        self._rng = rng
        self._lock = asyncio.Lock()
        self._views: dict[str, Callable[[Snapshot], None]] = {}
        self._driver: str | None = None
        self._timer: Timer | None = None
        self._timer_key: Hashable = None
        self._opened = False
        self._played = sitting.played
        self._playing_since: float | None = None

    @property
    def is_watched(self) -> bool:
        return bool(self._views)

    def snapshot(self) -> Snapshot:
        return replace(
            snapshot(self.sitting, self._rng),
            driver=self._driver,
            trouble=self.trouble,
            closed=self._closed,
            paused=self._paused,
        )

    async def open(self) -> None:
        """A page is being built for this table."""
        async with self._lock:
            if self._opened:
                await self._change(reopened(self._now()))
            self._opened = True

    def subscribe(self, view: str, show: Callable[[Snapshot], None]) -> None:
        self._views[view] = show
        self._wind()
        show(self.snapshot())

    def unsubscribe(self, view: str) -> None:
        self._views.pop(view, None)
        if self._driver == view:
            self._driver = None
        self._wind()

    async def press(self, view: str, press: Press) -> None:
        async with self._lock:
            if self._paused:
                return
            effect = choices(self._now(), self._rng).get(press.name)
            if effect is None or self._is_stale(press) or self._is_back_seat(view, press):
                return
            if press.name == "steer" and self._driver == view:
                self._wind(pressed=True)  # nothing new to show, and drawing it would cost a frame
                return
            if press.name in ("hide", "steer"):
                self._driver = view
            await self._change(effect(), pressed=True)

    async def pause(self, paused: bool) -> None:
        """While paused, no press counts, no alarm rings and no time is played."""
        async with self._lock:
            if paused != self._paused:
                self._paused = paused
                self._wind()
                self._publish()

    async def overrule(self, change: Callable[[Sitting], Sitting]) -> None:
        """A teacher's change, which needs no press. It may hand the sitting back as it was."""
        async with self._lock:
            now = self._now()
            if (changed := change(now)) is not now:
                await self._change(changed)

    async def reread_seats(self) -> None:
        """A child here has been renamed, or erased and replaced by a guest."""
        async with self._lock:
            if game := await self._database.run(games.load, self.sitting.id):
                self.sitting = replace(self.sitting, seats=game.seats, counts=game.counts)
                self._publish()

    async def close(self) -> None:
        """Save nothing more, and send every view home."""
        async with self._lock:
            self._closed = True
            self._wind()
            self._publish()

    def _is_stale(self, press: Press) -> bool:
        if races(press.name):
            return press.turn != self.sitting.game.turns.taken
        return press.version != self.sitting.version

    def _is_back_seat(self, view: str, press: Press) -> bool:
        driving = self.sitting.screen is not Screen.PLAY or self._driver in (None, view)
        return press.name.startswith("feed-") and not driving

    async def _ring(self, key: Hashable) -> None:
        async with self._lock:
            if key != self._timer_key:
                return  # a press got the lock first
            self._timer_key = None
            now = self._now()
            due = None if self.trouble else alarm(now, self._rng)
            await self._change(due.effect() if due else now)

    async def _change(self, sitting: Sitting, *, pressed: bool = False) -> None:
        if self._closed:
            return
        # Time passing is no reason to write; it is saved with the next change.
        on_disk, wanted = saved(replace(self.sitting, played=sitting.played)), saved(sitting)
        try:
            if self.trouble or wanted != on_disk:
                await self._database.save(partial(games.update, game=wanted, since=on_disk))
        except StoreError as error:
            if not self.trouble:
                log.error("A move was not saved: %s", error)
            self.trouble = error
        else:
            self.sitting, self.trouble = sitting, None
        self._wind(pressed=pressed)
        self._publish()

    def _publish(self) -> None:
        shot = self.snapshot()
        for show in list(self._views.values()):
            show(shot)

    def _now(self) -> Sitting:
        return self.sitting.at(self._time_played())

    def _time_played(self) -> float:
        if self._playing_since is None:
            return self._played
        return self._played + self._clock.now() - self._playing_since

    def _wind(self, *, pressed: bool = False) -> None:
        """Run the time limit and the next alarm, or pause both while nobody is looking."""
        self._played = self._time_played()
        running = self._views and not self._paused
        waiting = self.sitting.screen in (Screen.EXPLAIN, Screen.ASK) or self.trouble
        self._playing_since = self._clock.now() if running and not waiting else None

        due = alarm(self.sitting, self._rng)
        if self._views and self.trouble:
            self._set_timer("retry", RETRY_SECONDS)
        elif running and due:
            key = (self.sitting.version, due.key)
            if key != self._timer_key or (due.idle and pressed):
                self._set_timer(key, due.seconds)
        else:
            self._set_timer(None, 0)

    def _set_timer(self, key: Hashable, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer_key = key
        self._timer = self._clock.call_later(seconds, partial(self._ring, key)) if key else None
