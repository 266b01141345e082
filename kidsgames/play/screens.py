"""The screens at one table, and which seats fall to each."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import Field

from kidsgames.play.clock import Clock, Timers
from kidsgames.play.open_tables import OpenTable
from kidsgames.play.scenes import Joining, ScreenKind
from kidsgames.play.sitting import Sitting
from kidsgames.play.snapshot import Snapshot
from kidsgames.play.viewer import ScreenGroup, SeatAssignment, Viewer

KEPT_SECONDS = 5.0
"""A screen's seats wait this long for it, so that a reload moves no corners about."""

_NONE: frozenset[int] = frozenset()

Show = Callable[[Snapshot], None]
Motion = Annotated[tuple[Annotated[float, Field(ge=-2, le=2)], ...], Field(max_length=16)]
"""The positions of pieces that a hand is moving. Only the game's own scripts read them."""
Mirror = Callable[[Motion], None]


class Display(NamedTuple):
    viewer: Viewer
    show: Show
    mirror: Mirror | None


class ScreenLayout(NamedTuple):
    """Everything about a table's screens that changes what any of them shows."""

    screen_groups: tuple[ScreenGroup, ...] = (ScreenGroup(),)
    taken: frozenset[int] = _NONE
    has_main_screen: bool = True
    mirrored: bool = False


class Screens:
    def __init__(self, clock: Clock, changed: Callable[[], object]) -> None:
        self._here: dict[str, Display] = {}
        self._expected: dict[Hashable, Viewer] = {}
        self._once_taken = _NONE
        self._timers, self._changed = Timers(clock), changed

    def __iter__(self) -> Iterator[Display]:
        return iter(list(self._here.values()))

    def __len__(self) -> int:
        return len(self._here)

    @property
    def any_plays(self) -> bool:
        return any(viewer.plays and not viewer.unheard for viewer, *_ in self._here.values())

    def open_table(self, sitting: Sitting) -> OpenTable | None:
        """Offers every free seat while tablets join, and later those whose tablet has gone."""
        offered = sitting.people if sitting.scene == Joining() else self._once_taken
        if not offered or sitting.screen is ScreenKind.END:
            return None
        free = offered - self.taken()
        if free and any(each.viewer.plays for each in self):
            return OpenTable(sitting.id, sitting.seats, free, sitting.settings.teams)
        return None

    def taken(self, but_by: str | None = None) -> frozenset[int]:
        others = (each for each in self._players() if but_by is None or each.tablet != but_by)
        return _taken_by(list(others))

    def arrive(self, screen: Display) -> None:
        viewer = screen.viewer
        self._here[viewer.id] = screen
        self._once_taken |= viewer.seats or _NONE
        for key, each in list(self._expected.items()):
            if (each.tablet or each.id) == (viewer.tablet or viewer.id):
                del self._expected[key]
        self._set_timers()

    def leave(self, viewer: Viewer, sitting: Sitting) -> None:
        is_shared, screen = bool(self.taken()), self._here.pop(viewer.id, None)
        if sitting.scene == Joining():  # The tablet gave its seats back, and has not dropped out.
            self._once_taken = self.taken()
        elif screen and is_shared and viewer.plays:
            self._expected[viewer.id] = screen.viewer
            self._set_timers()

    def expect(self, others: "Screens") -> None:
        """Keep seats for the screens of the last game, which are on their way here."""
        self._once_taken = others._once_taken
        if others.taken():
            self._expected = {viewer.id: viewer for viewer in others._players()}
            self._set_timers()

    def seated(self, viewer: Viewer, sitting: Sitting) -> Viewer:
        """Free seats stay at the table's own screen, or with the first tablet if that has gone."""
        players = self._players(viewer)
        if not (taken := _taken_by(players)):
            return viewer
        free, has_main_screen = sitting.people - taken, any(each.seats is None for each in players)
        if not viewer.seats:
            leads = viewer.plays
            own = sitting.people if sitting.settings.teams else free
            assignment = SeatAssignment(own if leads else _NONE, _NONE, taken, leads)
        elif sitting.settings.teams:  # the board plays for every team in any case
            assignment = SeatAssignment(viewer.seats, _NONE, taken, leads=not has_main_screen)
        elif has_main_screen:
            assignment = SeatAssignment(viewer.seats, free & self._once_taken, taken, leads=False)
        else:
            leads = min(taken) in viewer.seats
            assignment = SeatAssignment(
                viewer.seats | free if leads else viewer.seats, free, taken, leads
            )
        return replace(viewer, assignment=assignment)

    def layout(self, sitting: Sitting) -> ScreenLayout:
        taken = self.taken()
        has_main_screen = not taken or any(each.seats is None for each in self._players())
        return ScreenLayout(
            self._screen_groups(sitting), taken, has_main_screen, mirrored=len(self) > 1
        )

    def _screen_groups(self, sitting: Sitting) -> tuple[ScreenGroup, ...]:
        """Screens that have the same seats are one group, which is small if all of them are."""
        small: dict[frozenset[int] | None, bool] = {}
        for viewer in self._players():
            assignment = self.seated(viewer, sitting).assignment
            own = assignment.own if assignment else None
            if not (sitting.settings.teams and viewer.seats):  # a class hears only the board
                small[own] = small.get(own, True) and viewer.small
        return tuple(ScreenGroup(*each) for each in small.items()) or (ScreenGroup(),)

    def _players(self, *others: Viewer) -> list[Viewer]:
        here = (screen.viewer for screen in self._here.values())
        return [each for each in (*here, *self._expected.values(), *others) if each.plays]

    def _set_timers(self) -> None:
        self._timers.set(dict.fromkeys(self._expected, KEPT_SECONDS), self._give_up)

    async def _give_up(self, key: Hashable) -> None:
        if self._timers.spend(key):
            del self._expected[key]
            self._changed()


def _taken_by(viewers: Sequence[Viewer]) -> frozenset[int]:
    return frozenset(seat for viewer in viewers for seat in viewer.seats or ())
