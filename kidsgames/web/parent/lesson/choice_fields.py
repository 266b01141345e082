"""What a teacher chooses for a lesson: the group, what is played, the maths, and the seating."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from nicegui import ui

from kidsgames.i18n import line
from kidsgames.learning.words import skill_name
from kidsgames.model import Skill
from kidsgames.rules.game import MIN_PLAYERS
from kidsgames.school.activities import QUESTIONS, Activity
from kidsgames.school.lesson import Choices, SeatBy
from kidsgames.settings import Settings
from kidsgames.views.lobby.covers import cover_of
from kidsgames.web.parent.listing import group_name
from kidsgames.web.parent.widgets import Words, carefully, choice, say

_OWN_STEPS, _NO_FOCUS, _NO_SIZE = "own", "none", 0


def on_offer(settings: Settings) -> tuple[Activity, ...]:
    """A lesson may have the questions by themselves, even if the first page hides them."""
    return (*settings.games, QUESTIONS)


class ChoiceFields:
    def __init__(self, changed: Callable[[], object]) -> None:
        self._group = choice(line("child-group"), {}, None)
        self._game = choice(line("lesson-game"), {}, None)
        self._maths = choice(line("lesson-maths"), {}, None)
        self._also = choice(line("lesson-maths-also"), {}, None)
        self._seat_by = choice(line("lesson-seat-by"), {}, None)
        self._size = choice(line("lesson-size"), {}, None)
        self._showing = False
        for each in (self._group, self._game, self._maths, self._also, self._seat_by, self._size):
            each.on_value_change(lambda: None if self._showing else carefully(changed)())

    def show(
        self, chosen: Choices, groups: Sequence[str | None], settings: Settings, *, has_kept: bool
    ) -> None:
        """Show the choices. One that is no longer on offer is replaced by the first option."""

        def offer(field: ui.select, options: Mapping[Any, Words], value: object) -> None:
            names = {option: say(words) for option, words in options.items()}
            value = value if value in names else next(iter(names))
            if (names, value) != (field.options, field.value):
                field.set_options(names, value=value)

        first, also, *_ = *chosen.focus, _NO_FOCUS, _NO_FOCUS
        skills = {skill.value: skill_name(skill) for skill in Skill}
        unfocused = {_OWN_STEPS: line("lesson-own-steps"), _NO_FOCUS: line("lesson-no-focus")}
        others = {skill: name for skill, name in skills.items() if skill != first}
        ways = [way for way in SeatBy if has_kept or way is not SeatBy.KEPT]
        sizes = (_NO_SIZE, *range(MIN_PLAYERS, settings.most_players + 1))
        self._showing = True
        offer(
            self._group,
            {group or "": group_name(group) for group in groups or [None]},
            chosen.group or "",
        )
        offer(self._game, {each: cover_of(each).title for each in on_offer(settings)}, chosen.game)
        offer(self._maths, unfocused | skills, _OWN_STEPS if chosen.own_steps else first)
        offer(self._also, {_NO_FOCUS: line("lesson-nothing-else")} | others, also)
        offer(self._seat_by, {way: line("lesson-seated", by=way) for way in ways}, chosen.seat_by)
        offer(self._size, {size: line("lesson-in", size=size) for size in sizes}, chosen.size)
        self._showing = False
        self._also.set_visibility(bool(chosen.focus))
        self._size.set_visibility(self._seat_by.value is not SeatBy.KEPT)

    @property
    def chosen(self) -> Choices:
        named = (self._maths.value, self._also.value) if self._maths.value in tuple(Skill) else ()
        return Choices(
            group=self._group.value or None,
            game=self._game.value,
            own_steps=self._maths.value == _OWN_STEPS,
            focus=tuple(dict.fromkeys(Skill(each) for each in named if each != _NO_FOCUS)),
            seat_by=self._seat_by.value,
            size=self._size.value or None,
        )
