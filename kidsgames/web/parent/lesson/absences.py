"""Who is away. Each has their badge, since two children may have one name."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from nicegui import ui
from nicegui.events import GenericEventArguments

from kidsgames.i18n import Line, line
from kidsgames.school.seating import Player
from kidsgames.web.parent.lesson.pupils import pupil
from kidsgames.web.parent.widgets import box, carefully, folded, say, text


class Absences:
    def __init__(self, mark: Callable[[int, bool], object], about: Line | None = None) -> None:
        self._mark = mark
        self._players: Mapping[int, Player] = {}
        self._ticks: dict[int, ui.checkbox] = {}
        with folded(line("lesson-who-is-away"), about) as heading:
            self._box = box("ticks")
        with heading:
            self._count = text("", "quiet", "span")

    def show(self, players: Mapping[int, Player], away: Collection[int]) -> None:
        if players != self._players:
            self._players = dict(players)
            with self._box.clear():
                self._ticks = {id: self._tick(id, players[id]) for id in sorted(players)}
        for id, tick in self._ticks.items():
            tick.set_value(id in away)
        self._count.set_text(say(line("lesson-away-count", count=len(away))) if away else "")

    def _tick(self, child: int, player: Player) -> ui.checkbox:
        # Not `on_change`, which also hears the values that `show` sets.
        with ui.checkbox().on("update:model-value", partial(self._ticked, child), [None]) as tick:
            pupil(player)
        return tick

    def _ticked(self, child: int, tick: GenericEventArguments) -> object:
        return carefully(partial(self._mark, child, bool(tick.args)))()
