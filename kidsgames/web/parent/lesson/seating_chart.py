"""Who sits where before the start. A teacher moves a child by pressing them, and then a place."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from nicegui import ui

from kidsgames.i18n import line
from kidsgames.learning.standing import NextStep
from kidsgames.learning.words import skill_name, step_name
from kidsgames.school import dealing
from kidsgames.school.lesson import Lesson, Party
from kidsgames.school.seating import Player
from kidsgames.web.parent.lesson import tasks
from kidsgames.web.parent.lesson.pupils import pupil
from kidsgames.web.parent.tablets import tablet_heading
from kidsgames.web.parent.widgets import Words, box, button, card, text

Reseating = Callable[[Lesson], Lesson]


class SeatingChart:
    def __init__(self, reseat: Callable[[Reseating], None]) -> None:
        self._reseat = reseat
        self._root = box("stack")
        self._chips: dict[tuple[Player, Words], ui.element] = {}
        self.picked: int | None = None

    def show(
        self,
        plan: Lesson,
        players: Mapping[int, Player],
        needs: Mapping[int, NextStep],
        online: Collection[int],
        with_teams: Collection[int],
    ) -> None:
        self._plan, self._players, self._needs, self._online = plan, players, needs, online
        self._with_teams = with_teams
        if self.picked not in plan.children - plan.away:
            self.picked = None
        self._draw()

    def _pick(self, child: int) -> None:
        other, self.picked = self.picked, child if self.picked is None else None
        if other is None or other == child:
            self._draw()
        else:
            self._reseat(lambda plan: dealing.swapped(plan, other, child))

    def _put(self, child: int, tablet: int | None) -> None:
        self.picked = None
        self._reseat(lambda plan: dealing.reseated(plan, child, tablet))

    def _draw(self) -> None:
        outdated, plan = list(self._root), self._plan
        with self._root:
            if plan.parties:
                text(line("lesson-how-to-move"), "quiet")
                with box("parties"):
                    for party in plan.parties:
                        self._party(party)
            if plan.parties and (plan.line or self.picked is not None):
                with card(line("lesson-next-in-line"), line("lesson-first-next-time")):
                    self._children(plan.line, None, has_room=True)
                    if plan.line:
                        tasks.link_for(plan.line)
        for element in outdated:
            element.delete()

    def _party(self, party: Party) -> None:
        assert party.tablet is not None
        children, is_offline = party.children, party.tablet not in self._online
        with card():
            with tablet_heading(party.tablet):
                if party.tablet in self._with_teams:
                    text(line("party-with-a-team"), "state")
                elif is_offline:
                    text(line("party-offline"), "state").props("data-bad")
            self._children(children, party.tablet, has_room=len(children) < self._plan.seats)
            shared, *others = {self._needs.get(child) for child in children} or {None}
            if shared and not others:
                text(step_name(*shared), "quiet")
            if is_offline and children and self._online:
                text(line("lesson-offline-wait"), "quiet")
            elif len(children) == 1:
                text(line("lesson-computer-joins"), "quiet")

    def _children(self, children: Sequence[int], tablet: int | None, *, has_room: bool) -> None:
        with box("pupils") as place:
            for child in children:
                chip = self._chip(child).move(place)
                chip.props["aria-pressed"] = "true" if child == self.picked else "false"
        if has_room and self.picked is not None and self.picked not in children:
            button(line("lesson-move-here"), partial(self._put, self.picked, tablet))

    def _chip(self, child: int) -> ui.element:
        """Reuse a child's button from plan to plan, so that a press on its way is not lost."""
        player, need = self._players[child], self._needs.get(child)
        key = player, skill_name(need.skill) if need else line("child-aged", age=player.age)
        if key not in self._chips or self._chips[key].is_deleted:
            self._chips[key] = pupil(*key, "button").on("click", partial(self._pick, child), [])
        return self._chips[key]
