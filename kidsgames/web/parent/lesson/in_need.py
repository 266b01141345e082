"""Who could use a grown-up just now, and at which tablet."""

from collections.abc import Mapping

from kidsgames.app.lesson.classroom import Classroom
from kidsgames.app.lesson.progress import resting_children
from kidsgames.i18n import Line, line
from kidsgames.learning.standing import NextStep
from kidsgames.learning.words import step_name
from kidsgames.play.scenes import ScreenKind
from kidsgames.school.lesson import Lesson
from kidsgames.school.seating import Player
from kidsgames.views.tablet_names import name_of
from kidsgames.web.parent.lesson.pupils import pupil
from kidsgames.web.parent.widgets import box, card, say, text


def stuck_reason(step: NextStep | None) -> Line:
    return step_name(*step) if step else line("lesson-stuck-silent")


class InNeed:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._shown: object = None
        with card(line("lesson-stuck-title"), line("lesson-stuck-about")) as self._card:
            self._rows = box("stack tight").props("role=status")
        self._card.classes("in-need")

    def show(self, lesson: Lesson, stuck: Mapping[int, NextStep | None]) -> None:
        found: dict[tuple[int, NextStep | None], list[Player]] = {}
        for party in lesson.parties:
            table = self._classroom.table_of(party)
            if table is None or party.tablet is None or table.sitting.screen is ScreenKind.END:
                continue
            idle = resting_children(table.sitting)
            for child in party.children:
                if child not in lesson.away and (child in stuck or child in idle):
                    step = None if child in idle else stuck[child]
                    found.setdefault((party.tablet, step), []).append(
                        self._classroom.players[child]
                    )
        self._card.set_visibility(bool(found))
        if found != self._shown:
            self._shown = found
            with self._rows.clear():
                for (tablet, step), players in found.items():
                    with box("actions"):
                        text(f"{say(name_of(tablet))} · {say(stuck_reason(step))}", "name")
                        for player in players:
                            pupil(player)
