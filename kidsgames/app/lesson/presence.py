"""Which paired tablets have a children's page open just now."""

from collections.abc import Callable
from typing import NamedTuple

from kidsgames.play.clock import Clock


class _View(NamedTuple):
    tablet: int
    follow: Callable[[], None]
    is_lent: bool


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._views: dict[str, _View] = {}
        self._with_teams: dict[str, int] = {}
        self._left_at: dict[int, float] = {}
        self._anyone_since = clock.now()

    @property
    def tablets(self) -> list[int]:
        return sorted({view.tablet for view in self._views.values()})

    @property
    def lent(self) -> set[int]:
        """The tablets that a child is holding for their own seat at another tablet's game."""
        return {view.tablet for view in self._views.values() if view.is_lent}

    @property
    def with_teams(self) -> set[int]:
        """The tablets that are in the class game, where a lesson can't call children to them."""
        return set(self._with_teams.values()) - set(self.tablets)

    def is_connected(self, tablet: int) -> bool:
        return tablet in self.tablets or tablet in self.with_teams

    def gone_for(self, tablet: int) -> float:
        """Seconds since a tablet left. Time with no tablet connected is an outage, not counted."""
        if not self._views or tablet in self.tablets:
            return 0
        return self._clock.now() - max(self._anyone_since, self._left_at.get(tablet, 0))

    def arrive(
        self, view: str, tablet: int, follow: Callable[[], None], *, is_lent: bool = False
    ) -> None:
        """Note an open page. `follow` is called now, and whenever the lesson changes."""
        if not self._views:
            self._anyone_since = self._clock.now()
        self._views[view] = _View(tablet, follow, is_lent)
        follow()

    def join_a_team(self, view: str, tablet: int) -> None:
        self._with_teams[view] = tablet

    def leave(self, view: str) -> None:
        self._with_teams.pop(view, None)
        if view in self._views:
            self._left_at[self._views.pop(view).tablet] = self._clock.now()

    def forget(self, tablet: int) -> None:
        self._views = {view: each for view, each in self._views.items() if each.tablet != tablet}
        self._with_teams = {view: each for view, each in self._with_teams.items() if each != tablet}

    def tell_everyone(self) -> None:
        for view in list(self._views.values()):
            view.follow()
