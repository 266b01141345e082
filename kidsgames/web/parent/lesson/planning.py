"""Before a lesson. It is ready to start as it opens, with what the teacher chose last time."""

import asyncio
from dataclasses import asdict, replace
from typing import NamedTuple

from kidsgames.i18n import Line, line
from kidsgames.school import dealing, queueing
from kidsgames.school.activities import QUESTIONS
from kidsgames.school.forecast import Forecast, forecast
from kidsgames.school.grouping import Pupil
from kidsgames.school.lesson import Choices, Finish, Lesson, SeatBy
from kidsgames.school.seating import Player
from kidsgames.settings import Settings
from kidsgames.web.parent import paths
from kidsgames.web.parent.following import follow, live
from kidsgames.web.parent.lesson import finish_time
from kidsgames.web.parent.lesson.absences import Absences
from kidsgames.web.parent.lesson.choice_fields import ChoiceFields, on_offer
from kidsgames.web.parent.lesson.seating_chart import Reseating, SeatingChart
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import box, button, card, link, note, say


class _Facts(NamedTuple):
    groups: list[str | None]
    players: dict[int, Player]
    pupils: dict[int, Pupil]
    settings: Settings
    paired: list[int]


class Planning:
    """Every change seats the children afresh, until the teacher has moved one by hand."""

    _facts: _Facts

    def __init__(self, visit: Visit, chosen: Choices, *, has_summary: bool) -> None:
        self._visit, self._chosen, self._classroom = visit, chosen, visit.app.classroom
        self._plan = Lesson(QUESTIONS, visit.language, 0)
        self._online, self._with_teams = self._connections()
        self._by_hand, self._is_starting = False, False
        self._choosing = asyncio.Lock()
        self._cost_shown = ""
        with card() as self._card:
            with box("choices"):
                self._fields = ChoiceFields(self._choose)
                self._finish = finish_time.finish_field().on_value_change(self._forecast)
            with box("actions"):
                button(line("lesson-start"), self._start, kind="main", icon="play_arrow")
                self._keep = button(line("lesson-keep"), self._keep_seating, icon="push_pin")
                self._pair = link(line("devices-pair"), paths.DEVICES)
                if has_summary:
                    link(line("summary-last"), paths.SUMMARY, kind="")
            # The forecast comes a moment after typing, and must not move Start from under a finger.
            self._warning, self._error = note("", "warning"), note("", "bad")
            self._kept = note("", "good")
        self._absences = Absences(self._mark_away)
        self._chart = SeatingChart(self._reseat)

    @classmethod
    async def open(cls, visit: Visit) -> None:
        planner = visit.app.planner
        page = cls(visit, await planner.choices(), has_summary=bool(await planner.last_lesson()))
        await follow(visit, page._read, page._use_facts)
        live(page._poll)

    async def _read(self) -> _Facts:
        visit, chosen = self._visit, self._chosen
        child_index = await visit.app.children.index()
        groups = list(child_index.first_page)
        group = chosen.group if chosen.group in groups else next(iter(groups), None)
        members = [child for child in child_index.children if child.group == group]
        return _Facts(
            groups,
            {child.id: Player.of(child, visit.today, visit.language) for child in members},
            await visit.app.planner.pupils(members, chosen.focus),
            await visit.app.settings.for_games(),
            [tablet.number for tablet in await visit.app.tablets.paired()],
        )

    def _use_facts(self, facts: _Facts) -> None:
        has_kept = any(pupil.kept is not None for pupil in facts.pupils.values())
        self._fields.show(self._chosen, facts.groups, facts.settings, has_kept=has_kept)
        self._facts, was, self._chosen = facts, self._chosen, self._fields.chosen
        if was.group != self._chosen.group or self._plan.seats > facts.settings.most_players:
            self._by_hand = False
        plan = replace(self._plan, away=self._plan.away.intersection(facts.players))
        self._show(queueing.among(self._plan, facts.players) if self._by_hand else plan)

    async def _choose(self) -> None:
        async with self._choosing:
            was, now = self._chosen, self._fields.chosen
            if (was.group, was.seat_by, was.size) != (now.group, now.seat_by, now.size):
                self._by_hand = False
            self._chosen = now
            facts = await self._read()
            if self._fields.chosen == now:  # Otherwise a newer choice is waiting its turn.
                self._use_facts(facts)
                await self._visit.app.planner.choose(**asdict(self._chosen))

    async def _poll(self) -> None:
        # The lesson was started on another page.
        if self._classroom.lesson and not self._is_starting:
            self._is_starting = True
            self._visit.go(paths.LESSON)
        elif (self._online, self._with_teams) != self._connections() and not self._is_starting:
            self._show(self._plan)
        await self._forecast()

    def _connections(self) -> tuple[list[int], set[int]]:
        return self._classroom.presence.tablets, self._classroom.presence.with_teams

    def _mark_away(self, child: int, away: bool) -> None:
        if child in self._plan.children:
            self._show((queueing.departed if away else queueing.arrived)(self._plan, child))

    def _reseat(self, change: Reseating) -> None:
        self._by_hand = True
        with self._card:  # The pressed name is redrawn, so it can't be the context.
            self._show(change(self._plan))

    def _show(self, plan: Lesson) -> None:
        facts, chosen = self._facts, self._chosen
        self._online, self._with_teams = self._connections()
        tablets = self._online or facts.paired  # Seats can be planned while the tablets charge.
        if not self._by_hand:
            size = None if chosen.seat_by is SeatBy.KEPT else chosen.size
            here = {id: pupil for id, pupil in facts.pupils.items() if id not in plan.away}
            plan = replace(plan, seats=size or facts.settings.most_players)
            plan = dealing.deal(plan, here, tablets, chosen.seat_by, spread=size is None)
        plan = dealing.at_tablets(plan, tablets)
        if plan != self._plan:
            self._kept.set_text("")
        self._plan = plan
        needs = {id: pupil.need for id, pupil in facts.pupils.items() if pupil.need}
        by_need = chosen.own_steps or chosen.seat_by is SeatBy.NEED
        shown = needs if by_need else {}
        self._chart.show(plan, facts.players, shown, self._online, self._with_teams)
        self._absences.show(facts.players, plan.away)
        self._keep.set_visibility(bool(plan.parties))
        self._pair.set_visibility(not facts.paired)
        self._error.set_text("")
        self._warn()

    async def _forecast(self) -> None:
        typed = self._finish.value
        try:
            cost = await self._cost(finish_time.read_finish(typed, self._visit.app.now()))
        except finish_time.BadTime:
            cost = ""  # The time may be half typed.
        if typed == self._finish.value and not self._warning.is_deleted:
            self._cost_shown = cost
            self._warn()

    def _warn(self) -> None:
        cost = self._cost_shown
        if not self._online:
            cost = say(line("lesson-with-teams") if self._with_teams else line("lesson-no-tablets"))
        elif self._facts.settings.as_printed and self._chosen.game != QUESTIONS:
            cost = f"{say(line('lesson-as-printed'))} {cost}"
        self._warning.set_text(cost)

    async def _cost(self, finish: Finish | None) -> str:
        if finish is None:
            return ""
        plan, players, online = self._lesson(finish), self._facts.players, self._online
        left, offline = finish.seconds, {*self._facts.paired} - {*online}

        def as_started() -> Forecast:
            lesson = queueing.among(plan, players)
            return forecast(queueing.filled(lesson, online, gone=offline, left=left), left)

        return finish_time.in_words(await asyncio.to_thread(as_started), players)

    def _lesson(self, finish: Finish | None) -> Lesson:
        chosen, pupils = self._chosen, self._facts.pupils
        needs = {id: pupil.need.skill for id, pupil in pupils.items() if pupil.need}
        return replace(
            self._plan,
            game=chosen.game or QUESTIONS,
            group=chosen.group,
            focus=chosen.focus,
            needs=needs if chosen.own_steps else {},
            waited=self._plan.line,
            finish=finish,
        )

    async def _keep_seating(self) -> None:
        planner = self._visit.app.planner
        async with self._choosing:
            await planner.keep_seating(dict.fromkeys(self._plan.away) | dealing.to_keep(self._plan))
            self._chosen, self._by_hand = replace(self._chosen, seat_by=SeatBy.KEPT), True
            await planner.choose(**asdict(self._chosen))
            self._use_facts(await self._read())
        self._kept.set_text(say(line("lesson-kept")))

    async def _start(self) -> None:
        app = self._visit.app
        async with self._choosing:
            self._show(self._plan)
        try:
            finish = finish_time.read_finish(self._finish.value, app.now())
        except finish_time.BadTime as error:
            self._error.set_text(say(error.cause))
            return
        if not await self._obstacle() and not await finish_time.is_meant(
            finish, await self._cost(finish), line("lesson-start")
        ):
            return
        if obstacle := await self._obstacle():  # The dialog may have been open for long.
            self._error.set_text(say(obstacle))
            return
        self._is_starting = True
        try:
            await self._classroom.start(self._lesson(finish))
        finally:
            self._is_starting = self._classroom.lesson is not None
        self._visit.go(paths.LESSON)

    async def _obstacle(self) -> Line | None:
        settings = self._visit.app.settings
        if self._chosen.game not in on_offer(await settings.for_games()):
            return line("lesson-game-is-off")
        if settings.kiosk.public:
            return line("lesson-not-in-public")
        if not self._online:
            return line("lesson-with-teams") if self._with_teams else line("lesson-cannot-start")
        return None if self._plan.seated else line("lesson-nobody")
