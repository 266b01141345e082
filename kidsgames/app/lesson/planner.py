"""What is known of a class before a lesson, and what the last lesson showed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection
from typing import Any

from kidsgames.app.lesson.progress import ever_stuck_on
from kidsgames.learning.showing import Shown, shown_in
from kidsgames.learning.small_groups import needs_of
from kidsgames.learning.standing import NextStep
from kidsgames.model import GUEST_AGE, Child, Skill
from kidsgames.school.grouping import Pupil
from kidsgames.school.lesson import Choices, PastLesson
from kidsgames.store import children, lessons, notes, reports
from kidsgames.store.database import Database
from kidsgames.times import Now


@dataclass(frozen=True)
class Summary:
    held: PastLesson
    shown: Sequence[tuple[Child, Shown]]
    """Everyone who was there, in the order of the list."""
    stuck: Mapping[int, NextStep | None]
    """Everyone whom the live page named. With no step, they had stopped playing or answering."""


class Planner:
    def __init__(self, database: Database, now: Now) -> None:
        self._database, self._now = database, now

    async def choices(self) -> Choices:
        return await self._database.run(lessons.choices)

    async def choose(self, **chosen: Any) -> None:
        await self._database.run(
            lambda db: lessons.choose(db, replace(lessons.choices(db), **chosen))
        )

    async def pupils(self, members: Sequence[Child], focus: Sequence[Skill]) -> dict[int, Pupil]:
        return await self._database.read(_pupils, members, focus, self._now().date())

    async def keep_seating(self, tables: Mapping[int, int | None]) -> None:
        await self._database.run(lessons.keep_seating, tables)

    async def last_lesson(self) -> PastLesson | None:
        return await self._database.run(lessons.last)

    async def summary(self) -> Summary | None:
        return await self._database.read(_summary)


def _pupils(
    db: Connection, members: Sequence[Child], focus: Sequence[Skill], today: date
) -> dict[int, Pupil]:
    known = reports.of(db, members, today)
    needs, seating = needs_of(known, focus[0] if focus else None), lessons.seating(db, known)

    def pupil(child: Child) -> Pupil:
        secure = sum(known[child.id].skills[skill].secure for skill in focus or Skill)
        age, seat = child.age(today), seating.get(child.id, lessons.Seating())
        return Pupil(GUEST_AGE if age is None else age, needs.get(child.id), secure, *seat)

    return {child.id: pupil(child) for child in members}


def _summary(db: Connection) -> Summary | None:
    held = lessons.last(db)
    if held is None:
        return None
    there = [child for child in children.everyone(db) if child.id in held.turns]
    known, asked = reports.of(db, there, held.day), notes.in_games(db, held.tables)
    shown = [(child, shown_in(known[child.id], asked.get(child.id, ()))) for child in there]
    return Summary(held, shown, dict.fromkeys(held.rested) | ever_stuck_on(asked))
