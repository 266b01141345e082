"""The lesson that is on. It runs by itself, whether or not a teacher is looking."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from kidsgames.app.changes import Changed, Changes
from kidsgames.app.lesson import finishing
from kidsgames.app.lesson.presence import Presence
from kidsgames.app.lesson.progress import resting_children
from kidsgames.app.lesson.starting import new_table
from kidsgames.play.clock import Timer
from kidsgames.play.scenes import ScreenKind
from kidsgames.play.table import Table
from kidsgames.play.tables import Tables
from kidsgames.school import queueing, timing
from kidsgames.school.lesson import Finish, Lesson, Party, PastLesson
from kidsgames.school.seating import Player
from kidsgames.school.tablets import Tablet
from kidsgames.store import children, lessons
from kidsgames.store.database import StoreError
from kidsgames.times import Now

GONE_SECONDS = 20
"""A tablet counts as gone after this, which is longer than a slow one takes to load a page."""
LONG_GONE_SECONDS = 60
_TICK_SECONDS = 1

log = logging.getLogger(__name__)


class Classroom:
    """Runs the lesson. Every change takes one lock, and is saved before any screen shows it."""

    def __init__(self, tables: Tables, changes: Changes, now: Now) -> None:
        self.lesson: Lesson | None = None
        self.players: dict[int, Player] = {}
        self.presence = Presence(tables.clock)
        self._tables, self._changes, self._now = tables, changes, now
        self._lock = asyncio.Lock()
        # A paused table would resume if it were unloaded, so these references keep it in memory.
        self._running: dict[str | None, Table] = {}
        self._ended_at: dict[str | None, float] = {}
        self._countdown: finishing.Countdown | None = None
        self._timer: Timer | None = None
        changes.follow(self.load, Changed.CHILDREN)

    @property
    def left(self) -> float | None:
        """Seconds to the finish, if there is one."""
        return self._countdown.left if self._countdown else None

    def holds(self, table: str) -> bool:
        """Whether that game is one of the lesson's."""
        return self.lesson is not None and any(p.table == table for p in self.lesson.parties)

    def table_of(self, party: Party) -> Table | None:
        return self._running.get(party.table)

    async def load(self) -> None:
        """Read the lesson and its children: at the start, and when a child has changed."""
        async with self._lock:
            await self._load()

    @asynccontextmanager
    async def suspended(self) -> AsyncIterator[None]:
        """Hold the lesson still while the database is replaced, and then read it afresh."""
        async with self._lock:
            try:
                yield
            finally:
                await self._load()
                self.schedule_tick()

    def schedule_tick(self) -> None:
        """Set the next tick, if a lesson is on."""
        if self._timer:
            self._timer.cancel()
        if self.lesson:
            self._timer = self._tables.clock.call_later(_TICK_SECONDS, self._tick)

    # What the teacher does

    async def start(self, plan: Lesson) -> None:
        """Start the planned lesson, unless one is already on."""
        async with self._lock:
            if self.lesson is None:
                lesson = await self._with_players(replace(plan, waited=plan.line))
                lesson = self._settled(lesson, lesson.finish.seconds if lesson.finish else None)
                waited = tuple(child for child in lesson.waited if child in lesson.line)
                await self._save(replace(lesson, waited=waited))
                self.schedule_tick()

    async def end(self) -> bool:
        """End the lesson. Returns False, and keeps no summary, if no game had begun."""
        async with self._lock:
            if (lesson := self.lesson) is None:
                return True
            lesson = self._with_activity(lesson)
            for table in self._running.values():
                await table.overrule(partial(finishing.hurried, left=0))
            if (past := PastLesson.of(lesson, self._now().date())).tables:
                await self._tables.database.run(lessons.end, past, (*lesson.waited, *past.left_out))
                await self._show(None)
            else:
                await self._save(None)
            self.schedule_tick()
            return bool(past.tables)

    async def pause(self, paused: bool) -> None:
        await self._change(lambda lesson: replace(lesson, paused=paused))

    async def mute(self, muted: bool) -> None:
        await self._change(lambda lesson: replace(lesson, muted=muted))

    async def finish_by(self, finish: Finish | None) -> None:
        async with self._lock:
            if lesson := self.lesson:
                if finish:  # The teacher may have taken a while to confirm it.
                    finish = replace(finish, seconds=(finish.at - self._now()).total_seconds())
                lesson = timing.finishing_by(lesson, finish, self.left)
                await self._save(self._settled(lesson, finish.seconds if finish else None))

    async def mark_away(self, child: int, away: bool) -> None:
        change = queueing.departed if away else queueing.arrived
        await self._change(lambda now: change(now, child) if child in now.children else now)

    async def end_game(self, party: Party) -> None:
        """Stop a party's game. The children still count what they have won."""
        if table := self.table_of(party):
            await table.overrule(finishing.stopped)

    async def move(self, seen: Party, tablet: int | None) -> bool:
        """Move a party to a tablet. Returns False if those children are no longer there."""
        async with self._lock:
            party = self.lesson and self.lesson.party_now(seen)
            if self.lesson and party:
                await self._settle(queueing.moved(self.lesson, party, tablet))
            return party is not None

    async def use_again(self, tablet: int) -> None:
        await self._change(lambda now: replace(now, set_aside=now.set_aside - {tablet}))

    async def unpair(self, tablet: int) -> None:
        """Take an unpaired tablet out of the lesson. Its children wait for another."""
        if party := self.lesson and self.lesson.party_at(tablet):
            await self.move(party, None)
        self.presence.forget(tablet)
        await self.use_again(tablet)

    # What the children do

    async def begin_game(self, tablet: Tablet) -> None:
        async with self._lock:
            lesson, left = self.lesson, self.left
            party = lesson and lesson.party_at(tablet.number)
            if lesson and party and party.table is None and not lesson.paused:
                turn = timing.turn_of(lesson, party, left)
                table = await new_table(
                    self._tables,
                    self._now,
                    lesson,
                    [self.players[child] for child in party.children],
                    tablet.id,
                    is_game=turn.is_game,
                    seconds=None if left is None else left - turn.leaves,
                )
                await self._save(queueing.begun(lesson, party, table.sitting.id, turn))

    async def make_way(self, table: Table) -> None:
        """Free a table's tablet for the next children, once its last screen has been seen."""
        async with self._lock:
            if (lesson := self.lesson) and not lesson.paused:
                for party in lesson.parties:
                    if party.table == table.sitting.id:
                        await self._settle(queueing.dismissed(lesson, party))

    # What happens by itself

    async def _tick(self) -> None:
        async with self._lock:
            try:
                if self.lesson:
                    await self._settle(await self._moved_on(self.lesson))
            except StoreError as error:
                log.error("The lesson was not saved: %s", error)
            finally:
                self.schedule_tick()

    async def _moved_on(self, lesson: Lesson) -> Lesson:
        if countdown := self._countdown:
            lesson = replace(lesson, finish=countdown.corrected())
            for party in lesson.parties:
                if table := self.table_of(party):
                    left = countdown.left - party.leaves
                    await table.overrule(partial(finishing.hurried, left=left))
        now = self._tables.clock.now()
        ended = [] if lesson.paused else list(filter(self._has_ended, lesson.parties))
        self._ended_at = {party.table: self._ended_at.get(party.table, now) for party in ended}
        for party in ended:
            if now - self._ended_at[party.table] >= timing.CHEERING:
                lesson = queueing.dismissed(lesson, party)
        return lesson

    def _has_ended(self, party: Party) -> bool:
        if table := self.table_of(party):
            nobody_to_count = table.sitting.game.turns.over and not table.is_watched
            return table.sitting.screen is ScreenKind.END or nobody_to_count
        return party.table is not None

    def _settled(self, lesson: Lesson, left: float | None) -> Lesson:
        """Seat children at the connected tablets, and keep time for those in line."""
        gone, long_gone = [], []
        for party in lesson.parties:
            seconds = 0 if party.tablet is None else self.presence.gone_for(party.tablet)
            if party.tablet is not None and seconds >= GONE_SECONDS:
                gone.append(party.tablet)
                table = self.table_of(party)
                if seconds >= LONG_GONE_SECONDS and table and not table.is_watched:
                    long_gone.append(party.tablet)
        tablets = set(self.presence.tablets) - self.presence.lent
        lesson = queueing.filled(lesson, tablets, gone=gone, long_gone=long_gone, left=left)
        return self._with_activity(timing.making_room(lesson, left))

    def _with_activity(self, lesson: Lesson) -> Lesson:
        """Note who has moved or answered, and who has stopped, for the summary."""
        inactive, rested = lesson.inactive, lesson.rested
        for table in self._running.values():
            seats = table.sitting.seats
            inactive -= {seats[seat].child for seat in table.pressed_by if seat is not None}
            rested |= resting_children(table.sitting) & (lesson.children - lesson.away)
        return replace(lesson, inactive=inactive, rested=rested)

    # Saving and loading

    async def _change(self, change: Callable[[Lesson], Lesson]) -> None:
        async with self._lock:
            if self.lesson:
                await self._settle(change(self.lesson))

    async def _settle(self, lesson: Lesson) -> None:
        await self._save(self._settled(lesson, self.left))

    async def _save(self, lesson: Lesson | None) -> None:
        if lesson != self.lesson:
            await self._tables.database.run(lessons.save, lesson)
            await self._show(lesson)

    async def _load(self) -> None:
        saved = await self._tables.database.run(lessons.load)
        lesson = saved and await self._with_players(saved)
        if lesson != saved:
            await self._tables.database.run(lessons.save, lesson)
        await self._show(lesson)

    async def _with_players(self, lesson: Lesson) -> Lesson:
        """Drop erased children from the lesson, and add those who have joined its group."""
        everyone, wanted = await self._tables.database.read(children.everyone), lesson.children
        groups = Counter(child.group for child in everyone if child.id in wanted)
        if groups and lesson.group not in groups:  # The group was renamed, or not stored.
            lesson = replace(lesson, group=groups.most_common(1)[0][0])
        found = {
            child.id: Player.of(child, self._now().date(), lesson.language)
            for child in everyone
            if child.id in wanted or (groups and child.group == lesson.group)
        }
        self.players |= found  # Pages may show an erased child until `_show` replaces the lesson.
        return queueing.among(lesson, found)

    async def _show(self, lesson: Lesson | None) -> None:
        running: dict[str | None, Table] = {}
        for party in lesson.parties if lesson else ():
            if party.table and (table := await self._tables.find(party.table)):
                running[party.table] = table
        for id, table in (self._running | running).items():
            await table.pause(id in running and lesson is not None and lesson.paused)
        if lesson is None or lesson.finish is None:
            self._countdown = None
        elif self._countdown is None or self._countdown.finish != lesson.finish:
            self._countdown = finishing.Countdown(lesson.finish, self._tables.clock, self._now)
        self.lesson, self._running = lesson, running
        self.players = {child: self.players[child] for child in lesson.children} if lesson else {}
        self.presence.tell_everyone()
        await self._changes.tell(Changed.LESSON)
