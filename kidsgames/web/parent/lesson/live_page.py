"""A lesson that is on: the buttons for the whole class, and every table, live."""

import asyncio
from math import ceil

from kidsgames.app.lesson.progress import stuck_on
from kidsgames.i18n import Line, line
from kidsgames.learning.standing import NextStep
from kidsgames.school import timing
from kidsgames.school.forecast import forecast
from kidsgames.school.lesson import Lesson
from kidsgames.views.addresses import SEATING
from kidsgames.web.parent import paths
from kidsgames.web.parent.following import live
from kidsgames.web.parent.lesson import finish_time, tasks
from kidsgames.web.parent.lesson.absences import Absences
from kidsgames.web.parent.lesson.in_need import InNeed
from kidsgames.web.parent.lesson.party_card import PartyCard
from kidsgames.web.parent.lesson.pupils import pupil
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import (
    box,
    button,
    card,
    carefully,
    confirm,
    link,
    note,
    say,
    text,
)


class LivePage:
    """Buttons are built once and shown as needed, so that no update takes one from a finger."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._classroom = classroom = visit.app.classroom
        self._stuck: dict[int, NextStep | None] = {}
        self._cards: list[PartyCard] = []
        self._line_shown: object = None
        self._finish_shown = ""
        with box("stack") as self._over:
            note(line("lesson-ended"), "good")
            link(line("summary-last"), paths.SUMMARY)
        with box("stack") as self._everything:
            with card():
                self._controls()
            self._in_need = InNeed(classroom)
            self._parties = box("parties")
            with card(line("lesson-next-in-line")) as self._line_card:
                self._line = box("stack")
            self._absences = Absences(self._mark_away, line("lesson-late-or-early"))
            button(line("lesson-end"), self._end, kind="danger")
            text(line("lesson-runs-on"), "quiet")

    async def follow(self) -> None:
        await self._look()
        live(self._look)

    async def _look(self) -> None:
        parties = lesson.parties if (lesson := self._classroom.lesson) else ()
        asked = await self._visit.app.reports.in_games(p.table for p in parties if p.table)
        self._stuck = stuck_on(asked)
        cost = await self._cost_of(self._classroom.lesson, self._classroom.left)
        if not self._everything.is_deleted:  # The sign-in may have ended meanwhile.
            self._cost.set_text(cost)
            self._show()

    def _controls(self) -> None:
        with box("actions"):
            self._pause = button(line("lesson-pause"), lambda: self._set_pause(True), icon="pause")
            self._resume = button(
                line("lesson-resume"),
                lambda: self._set_pause(False),
                kind="main",
                icon="play_arrow",
            )
            self._mute = button(
                line("lesson-mute"), lambda: self._set_mute(True), icon="volume_off"
            )
            self._unmute = button(
                line("lesson-unmute"), lambda: self._set_mute(False), kind="main", icon="volume_up"
            )
            link(line("lesson-show-seating"), SEATING, icon="tv").props("target=_blank")
        with box("finish"):
            self._finish = finish_time.finish_field()
            self._finish.on("keydown.enter", carefully(self._set_finish), [])
            button(line("lesson-set-finish"), self._set_finish)
            self._timing = text("", "quiet")
        self._error, self._cost = note("", "bad"), note("", "warning")

    def _show(self) -> None:
        lesson = self._classroom.lesson
        self._everything.set_visibility(lesson is not None)
        self._over.set_visibility(lesson is None)
        if lesson is None:
            return
        self._pause.set_visibility(not lesson.paused)
        self._resume.set_visibility(lesson.paused)
        self._mute.set_visibility(not lesson.muted)
        self._unmute.set_visibility(lesson.muted)
        if (finish := finish_time.as_typed(lesson.finish)) != self._finish_shown:
            self._finish_shown = self._finish.value = finish
        self._timing.set_text(say(self._timing_of(lesson)))
        self._in_need.show(lesson, self._stuck)
        self._show_parties(lesson)
        self._show_line(lesson)
        self._absences.show(self._classroom.players, lesson.away)

    async def _cost_of(self, lesson: Lesson | None, left: float | None) -> str:
        if lesson is None or left is None:
            return ""
        players = dict(self._classroom.players)
        return finish_time.in_words(await asyncio.to_thread(forecast, lesson, left), players)

    def _timing_of(self, lesson: Lesson) -> Line:
        left = self._classroom.left
        if lesson.finish is None or left is None:
            return line("lesson-no-finish")
        if left <= 0:
            return line("lesson-time-is-up")
        return line(
            "lesson-finishes", time=finish_time.as_typed(lesson.finish), minutes=ceil(left / 60)
        )

    def _show_parties(self, lesson: Lesson) -> None:
        in_use = {party.tablet for party in lesson.parties if party.tablet is not None}
        presence = self._classroom.presence
        tablets = sorted(in_use.union(presence.tablets, presence.with_teams))
        places = [
            *((tablet, lesson.party_at(tablet)) for tablet in tablets),
            *((None, party) for party in lesson.parties if party.tablet is None),
        ]
        with self._parties:
            self._cards += [PartyCard(self._visit) for _ in places[len(self._cards) :]]
        for index, each in enumerate(self._cards):
            each.root.set_visibility(index < len(places))
            if index < len(places):
                each.show(lesson, *places[index], self._stuck)

    def _show_line(self, lesson: Lesson) -> None:
        waiting = [(self._classroom.players[id], lesson.turns.get(id, 0)) for id in lesson.in_turn]
        self._line_card.set_visibility(bool(waiting))
        if waiting != self._line_shown:
            self._line_shown = waiting
            with self._line.clear():
                with box("pupils"):
                    for player, turns in waiting:
                        pupil(player, line("lesson-turns", turns=turns))
                tasks.link_for(lesson.in_turn)

    async def _mark_away(self, child: int, away: bool) -> None:
        await self._classroom.mark_away(child, away)
        self._show()

    async def _set_pause(self, paused: bool) -> None:
        await self._classroom.pause(paused)
        self._show()

    async def _set_mute(self, muted: bool) -> None:
        await self._classroom.mute(muted)
        self._show()

    async def _set_finish(self) -> None:
        try:
            finish = finish_time.read_finish(self._finish.value, self._visit.app.now())
        except finish_time.BadTime as error:
            self._error.set_text(say(error.cause))
            return
        self._error.set_text("")
        classroom, cost = self._classroom, ""
        if classroom.lesson and finish:
            changed = timing.finishing_by(classroom.lesson, finish, classroom.left)
            cost = await self._cost_of(changed, finish.seconds)
        if await finish_time.is_meant(finish, cost, line("lesson-set-finish")):
            await classroom.finish_by(finish)
        self._finish.value = finish_time.as_typed(
            classroom.lesson.finish if classroom.lesson else None
        )
        await self._look()

    async def _end(self) -> None:
        if await confirm(line("lesson-end-ask"), line("lesson-end-about"), line("lesson-end")):
            has_summary = await self._classroom.end()
            self._visit.go(paths.SUMMARY if has_summary else paths.LESSON, line("lesson-ended"))
