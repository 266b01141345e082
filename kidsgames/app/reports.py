"""What each child has done, what a grown-up writes about it, and the plan that is made from it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from sqlite3 import Connection

from kidsgames.learning import Learner
from kidsgames.learning.asked import Asked
from kidsgames.learning.curricula import Curriculum
from kidsgames.learning.report import Report
from kidsgames.model import Child, Skill
from kidsgames.school.term_plan import Unfocused, Week
from kidsgames.store import corrections, learners, lessons, notes, reports, term_plans
from kidsgames.store.corrections import PlayedGame
from kidsgames.store.database import Database
from kidsgames.store.observations import Observation
from kidsgames.store.reports import ChildRecord, Enjoyed, Tally
from kidsgames.times import Now

__all__ = ["ChildRecord", "Enjoyed", "Observation", "PlayedGame", "Reports", "Tally"]


class Reports:
    def __init__(self, database: Database, now: Now) -> None:
        self._database, self._now = database, now

    async def of(self, children: Iterable[Child]) -> dict[int, Report]:
        return await self._database.read(reports.of, list(children), self._now().date())

    async def load(self, wanted: Callable[[Child], bool]) -> list[ChildRecord]:
        return await self._database.read(reports.load, wanted, self._now().date())

    async def learners(self, children: Iterable[Child]) -> dict[int, Learner]:
        return await self._database.read(learners.load, list(children), self._now().date())

    async def latest(
        self, children: Iterable[Child], most: int, skill: Skill | None = None
    ) -> dict[int, list[Asked]]:
        ids = [child.id for child in children]
        return await self._database.read(
            lambda db: {child: notes.latest(db, child, most, skill) for child in ids}
        )

    async def in_games(self, games: Iterable[str]) -> dict[int, list[Asked]]:
        return await self._database.read(notes.in_games, list(games))

    async def games_of(self, child: int) -> list[PlayedGame]:
        return await self._database.read(corrections.games_of, child)

    async def forget_game(self, child: int, game: str) -> None:
        await self._database.run(corrections.forget_game, child, game)

    async def change_comment(self, child: int, old: str, new: str) -> str | None:
        return await self._database.run(reports.change_comment, child, old, new)

    async def save_enjoys(self, child: int, enjoys: Enjoyed | None) -> bool:
        return await self._database.run(reports.save_enjoys, child, enjoys)

    async def observe(
        self, child: int, day: date, skill: Skill | None, text: str, step: int | None
    ) -> bool:
        return await self._database.run(corrections.observe, child, day, skill, text, step)

    async def remove_observation(self, child: int, observation: Observation) -> None:
        await self._database.run(corrections.remove_observation, child, observation)

    async def started_weeks(self, children: Sequence[Child]) -> dict[int, Week]:
        return await self._database.read(term_plans.started, [child.id for child in children])

    async def start_week(self, children: Sequence[Child], week: Week) -> None:
        """Fix the week's focus, and choose it and these children's group for the next lesson."""

        def start(db: Connection) -> None:
            day = week.started_on or self._now().date()
            term_plans.start(db, [child.id for child in children], week, day)
            chosen = replace(
                lessons.choices(db),
                group=children[0].group,
                focus=(week.skill,) if week.skill else (),
                own_steps=week.focus is Unfocused.OWN_STEPS,
            )
            lessons.choose(db, chosen)

        await self._database.run(start)

    async def clear_plan(self, children: Sequence[Child]) -> None:
        await self._database.run(term_plans.clear, [child.id for child in children])

    async def curriculum(self) -> Curriculum | None:
        return await self._database.read(term_plans.curriculum)

    async def choose_curriculum(self, chosen: Curriculum) -> None:
        await self._database.run(term_plans.choose_curriculum, chosen)
