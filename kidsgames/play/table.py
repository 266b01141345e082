"""One running game, on any number of screens."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from math import inf
from random import Random

from kidsgames.play.alarms import alarms
from kidsgames.play.choices import choices
from kidsgames.play.clock import Clock, Timers
from kidsgames.play.open_tables import OpenTables
from kidsgames.play.saving import only_ends_a_reveal, reseated, saved
from kidsgames.play.scenes import Leaving
from kidsgames.play.screens import Display, Mirror, Motion, ScreenLayout, Screens, Show
from kidsgames.play.sitting import Sitting
from kidsgames.play.snapshot import Snapshot, take_snapshot
from kidsgames.play.viewer import Viewer
from kidsgames.store import games
from kidsgames.store.database import Database, StoreError

RETRY_SECONDS = 3.0
BREAK_SECONDS = 30.0
"""After this long with no screen, the children are reminded of what they were shown."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Press:
    name: str
    version: int
    turn: int
    """How many turns had been taken, on the screen that was pressed."""
    motion: Motion = ()


class Table:
    """Presses and alarms share one lock: check, apply, save, publish."""

    def __init__(
        self,
        sitting: Sitting,
        database: Database,
        clock: Clock,
        rng: Random,
        today: Callable[[], date],
        open_tables: OpenTables,
    ) -> None:
        self.sitting = sitting
        self.trouble: StoreError | None = None
        self.sequel: Table | None = None
        """The table that the last Play again has led to."""
        self.pressed_by: set[int | None] = set()
        """The seats that have pressed something of their own since this table was loaded."""
        self._on_disk = saved(sitting)
        self._closed = False
        self._paused = False
        self._database = database
        self._clock = clock
        self._rng = rng
        self._today = today
        self._open_tables = open_tables
        self._lock = asyncio.Lock()
        self._screens = Screens(clock, self._screens_changed)
        self._layout = ScreenLayout()
        self._timers = Timers(clock)
        self._played = sitting.played
        self._playing_since: float | None = None
        self._still_since: float | None = -inf

    @property
    def is_watched(self) -> bool:
        """Whether a screen is playing here. One that only watches keeps nothing running."""
        return self._screens.any_plays

    def taken_from(self, tablet: str) -> frozenset[int]:
        """The seats that other tablets than this one hold."""
        return self._screens.taken(but_by=tablet)

    def snapshot(self, viewer: Viewer) -> Snapshot:
        snapshot = take_snapshot(
            self._as_shown(), self._screens.seated(viewer, self.sitting), self._rng
        )
        if self._layout.mirrored:
            snapshot = replace(snapshot, mirrored=True)
        if self.trouble or self._closed or self._paused:
            return replace(snapshot, trouble=self.trouble, closed=self._closed, paused=self._paused)
        return snapshot

    async def open(self) -> None:
        """Children have come to this table. If others are playing at it, nothing changes."""
        async with self._lock:
            # The last children left while "leave?" was up, so it is put away.
            if not self.is_watched and isinstance(self.sitting.scene, Leaving):
                await self._change(now := self._now(), now.next_scene())
            if not self.is_watched:
                await self._change(now := self._now(), now.interrupted())
            await self._end_break()

    def subscribe(self, viewer: Viewer, show: Show, mirror: Mirror | None = None) -> None:
        self._screens.arrive(Display(viewer, show, mirror))
        if not self._screens_changed():
            show(self.snapshot(viewer))

    def unsubscribe(self, viewer: Viewer) -> None:
        self._screens.leave(viewer, self.sitting)
        self._screens_changed()

    def pass_on(self, viewer: Viewer, motion: Motion) -> None:
        """Sends moving pieces' positions to the other screens. The table keeps none of them."""
        for other, _, mirror in self._screens:
            if mirror and other.id != viewer.id:
                mirror(motion)

    async def play_again(self, create: Callable[[], Awaitable["Table"]]) -> "Table":
        """Everyone goes to the table that `create` gives. One press is dealt with at a time."""
        async with self._lock:
            if (sequel := await create()) is not self.sequel:
                self.sequel = sequel
                if not sequel.is_watched:
                    sequel._screens.expect(self._screens)
                    sequel._screens_changed()
                self._publish()
            return sequel

    async def press(self, viewer: Viewer, press: Press) -> None:
        async with self._lock:
            now, viewer = self._now(), self._screens.seated(viewer, self.sitting)
            choice = None if self._paused else choices(now, viewer, self._rng).get(press.name)
            if choice is None:
                return
            if press.turn == now.game.turns.taken if choice.races else press.version == now.version:
                self.pressed_by.add(choice.seat)
                await self._change(now, choice.effect().heard_from(choice.seat), pressed=True)

    async def pause(self, paused: bool) -> None:
        """While paused, no press counts, no alarm rings and no time is played."""
        async with self._lock:
            if paused != self._paused:
                if paused:
                    await self._change(now := self._now(), now.interrupted())
                else:
                    await self._end_break()
                self._paused = paused
                self._set_timers()
                self._publish()

    async def overrule(self, change: Callable[[Sitting], Sitting]) -> None:
        """Applies a change that comes from no press, such as a teacher's. It may change nothing."""
        async with self._lock:
            now = self._now()
            await self._change(now, change(now))

    async def reread_seats(self) -> None:
        """A child here has been renamed, or erased and replaced by a guest."""
        async with self._lock:
            self.sitting = await self._database.run(reseated, self.sitting, self._today())
            self._on_disk = saved(self.sitting)
            self._set_timers()
            self._publish()

    async def close(self) -> None:
        """Save nothing more, and send every screen home."""
        async with self._lock:
            self._closed = True
            self._set_timers()
            self._publish()

    def _screens_changed(self) -> bool:
        """Shows every screen the new layout, if there is one. Returns whether there was."""
        was, self._layout = self._layout, self._screens.layout(self.sitting)
        self._set_timers()
        if differs := was != self._layout:
            self._publish()
        return differs

    async def _end_break(self) -> None:
        if self._still_since is not None and self._clock.now() - self._still_since >= BREAK_SECONDS:
            self._still_since, now = self._clock.now(), self._now()
            await self._change(now, now.after_break())

    async def _ring(self, key: Hashable) -> None:
        async with self._lock:
            if not self._timers.spend(key):
                return  # a press got the lock first
            now = self._now()
            due = (each for each in alarms(now, self._rng) if (now.version, each.key) == key)
            alarm = next(due, None)
            await self._save(alarm.effect() if alarm else now)
            self._set_timers()
            self._publish()

    async def _change(self, now: Sitting, changed: Sitting, *, pressed: bool = False) -> None:
        if changed is not now:
            await self._save(changed)
            self._publish()
        self._set_timers(pressed=pressed)

    async def _save(self, sitting: Sitting) -> None:
        if self._closed:
            return
        if not self.trouble and only_ends_a_reveal(self.sitting, sitting):
            self.sitting = sitting
            return
        wanted, on_disk = saved(sitting), self._on_disk
        on_disk.progress["played"] = sitting.played  # Time passing is no reason to write.
        try:
            if self.trouble or wanted != on_disk:
                await self._database.save(partial(games.update, game=wanted, since=on_disk))
        except StoreError as error:
            if not self.trouble:
                log.error("A move was not saved: %s", error)
            self.trouble = error
        else:
            self.sitting, self._on_disk, self.trouble = sitting, wanted, None

    def _publish(self) -> None:
        for viewer, show, _ in self._screens:
            show(self.snapshot(viewer))

    def _now(self) -> Sitting:
        sitting = self._as_shown()
        today = self._today() if sitting.waiting else sitting.today  # only questions are dated
        return sitting.at(self._time_played(), today)

    def _as_shown(self) -> Sitting:
        if self.sitting.screen_groups == self._layout.screen_groups:
            return self.sitting
        return replace(self.sitting, screen_groups=self._layout.screen_groups)

    def _time_played(self) -> float:
        if self._playing_since is None:
            return self._played
        return self._played + self._clock.now() - self._playing_since

    def _set_timers(self, *, pressed: bool = False) -> None:
        """Run the time limit and the alarms, or pause both while nobody is playing."""
        sitting, now = self._as_shown(), self._clock.now()
        running = self.is_watched and not self._paused and not self._closed
        timed = sitting.spends_time and not self.trouble
        self._played = self._time_played()
        self._playing_since = now if running and timed else None
        if running or self._still_since is None:
            self._still_since = None if running else now

        self._open_tables.note(
            sitting.id, None if self._closed else self._screens.open_table(sitting)
        )

        wanted: dict[Hashable, float] = {}
        if self.trouble and self._screens:
            wanted["retry"] = RETRY_SECONDS
        elif running:
            for alarm in alarms(sitting, self._rng):
                wanted[sitting.version, alarm.key] = alarm.seconds
                if alarm.idle and pressed:
                    self._timers.spend((sitting.version, alarm.key))
        self._timers.set(wanted, self._ring)
