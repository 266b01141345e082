"""Telling the lesson and open pages that something they show has changed."""

import logging
from collections.abc import Awaitable, Callable
from enum import Flag, auto

Follower = Callable[[], Awaitable[None] | None]

log = logging.getLogger(__name__)


class Changed(Flag):
    CHILDREN = auto()
    SETTINGS = auto()
    TABLETS = auto()
    BEDTIME = auto()
    """Whether the day's play is over, or what will end it."""
    ANYTHING = CHILDREN | SETTINGS | TABLETS | BEDTIME
    LESSON = auto()
    """Told while the lesson is locked, so a follower may only look at it."""


class Changes:
    def __init__(self) -> None:
        self._followers: dict[Follower, Changed] = {}

    def follow(self, follower: Follower, what: Changed = Changed.ANYTHING) -> Callable[[], object]:
        """It is called once a change is saved, and reads what it needs. Returns how to stop."""
        self._followers[follower] = what
        return lambda: self._followers.pop(follower, None)

    async def tell(self, what: Changed) -> None:
        """In the order of following, so the app's own parts have heard before any page does."""
        for follower in list(self._followers):
            if what & self._followers.get(follower, Changed(0)):
                try:
                    if following := follower():
                        await following
                except Exception:  # the change is saved, and the others must still hear of it
                    log.exception("A change could not be followed")
