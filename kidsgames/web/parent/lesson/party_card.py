"""One tablet in a lesson that is on: who is there, how far they are, and what is amiss."""

from collections.abc import Collection
from functools import partial

from nicegui import ui

from kidsgames.app.lesson.progress import how_far, resting
from kidsgames.i18n import Line, line
from kidsgames.play.scenes import ScreenKind
from kidsgames.play.sitting import Sitting
from kidsgames.school.lesson import Lesson, Party
from kidsgames.views.addresses import address_of
from kidsgames.views.tablet_names import name_of
from kidsgames.web.parent.lesson.pupils import pupil
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.tablets import tablet_heading
from kidsgames.web.parent.widgets import Words, box, button, card, confirm, dialog, link, say, text

_NEXT_FREE = "next free"


class PartyCard:
    def __init__(self, visit: Visit) -> None:
        self._classroom = visit.app.classroom
        self._tablet: int | None = None
        self._party: Party | None = None
        self._shown: object = None
        with card() as self.root:
            self._body = box("stack tight")
            self._bar = box(tag="progress")
            self._bar.props["aria-label"] = say(line("party-how-far"))
            with box("actions"):
                self._watch = link(line("party-show"), "/").props("target=_blank")
                self._move = button(line("party-move"), self._ask_where)
                self._end = button(line("party-end"), self._ask_to_end)
                self._use = button(line("party-use-again"), self._use_again)

    def show(
        self, lesson: Lesson, tablet: int | None, party: Party | None, stuck: Collection[int]
    ) -> None:
        self._tablet, self._party = tablet, party
        table = party and self._classroom.table_of(party)
        sitting = table.sitting if table else None
        presence = self._classroom.presence
        offline = tablet is None or not presence.is_connected(tablet)
        state = line("party-offline") if offline else _state(lesson, tablet, party, sitting)
        if tablet in presence.with_teams:
            state = line("party-with-a-team")
        elif party is None and tablet in presence.lent:
            state = line("party-lent")
        children = party.children if party else ()
        players = self._classroom.players
        pupils = [(players[id], _detail(id, sitting, id in stuck), id in stuck) for id in children]
        if (tablet, state, pupils) != self._shown:
            self._shown = tablet, state, pupils
            with self._body.clear():
                if tablet is None:
                    text(line("party-stranded"), "state").props("data-bad")
                else:
                    with tablet_heading(tablet):
                        text(state, "state").props("data-bad" if offline else "")
                for player, detail, is_stuck in pupils:
                    pupil(player, detail).props("data-stuck" if is_stuck else "")
        self._bar.set_visibility(sitting is not None)
        self._bar.props["value"] = round(how_far(sitting), 2) if sitting else 0
        self._watch.set_visibility(sitting is not None)
        self._watch.props["href"] = address_of(sitting.id, frozenset()) if sitting else "/"
        self._move.set_visibility(party is not None)
        self._end.set_visibility(sitting is not None and not sitting.game.turns.over)
        self._use.set_visibility(tablet in lesson.set_aside)

    async def _ask_where(self) -> None:
        party, lesson = self._party, self._classroom.lesson
        if party is None or lesson is None:
            return
        with dialog(line("party-move-ask"), line("party-move-about")) as asking, box("actions"):
            for tablet in self._classroom.presence.tablets:
                if lesson.party_at(tablet) is None:
                    button(name_of(tablet), partial(asking.submit, tablet), kind="main")
            button(line("party-next-free"), partial(asking.submit, _NEXT_FREE))
            button(line("parent-cancel"), asking.close)
        if (chosen := await asking) is None:
            return
        if not await self._classroom.move(party, None if chosen == _NEXT_FREE else chosen):
            ui.notify(say(line("party-not-moved")), type="warning", timeout=15e3)

    async def _ask_to_end(self) -> None:
        party = self._party
        if party and await confirm(
            line("party-end-ask"), line("party-end-about"), line("party-end")
        ):
            await self._classroom.end_game(party)

    async def _use_again(self) -> None:
        if self._tablet is not None:
            await self._classroom.use_again(self._tablet)


def _state(
    lesson: Lesson, tablet: int | None, party: Party | None, sitting: Sitting | None
) -> Line:
    if party is None:
        return line("party-set-aside") if tablet in lesson.set_aside else line("party-free")
    if lesson.paused:
        return line("party-paused")
    if sitting is None:
        return line("party-gathering")
    turns = sitting.game.turns
    if turns.over:
        return (
            line("party-finished") if sitting.screen is ScreenKind.END else line("party-counting")
        )
    if sitting.settings.only_questions:
        return line("party-questions")
    if turns.last_round:
        return line("party-last-round")
    return line("party-round", round=turns.taken // turns.players + 1)


def _detail(child: int, sitting: Sitting | None, is_stuck: bool) -> Words:
    if is_stuck:
        return line("party-stuck")
    for index, seat in enumerate(sitting.seats if sitting else ()):
        if sitting and seat.child == child and not sitting.settings.only_questions:
            score = sitting.view.scores[index]
            return line("party-resting", score=score) if index in resting(sitting) else str(score)
    return ""
