"""Notifying the lesson and open pages that something they show has changed."""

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
    """This is announced with the lesson's lock held, so a follower must not change the lesson."""


class Changes:
    def __init__(self) -> None:
        self._followers: dict[Follower, Changed] = {}

    def follow(self, follower: Follower, what: Changed = Changed.ANYTHING) -> Callable[[], object]:
        """Call `follower` after each such change is saved. Returns a function that stops this."""
        self._followers[follower] = what
        return lambda: self._followers.pop(follower, None)

    async def tell(self, what: Changed) -> None:
        """Call the followers in the order they registered, so the app's parts precede any page."""
        for follower in list(self._followers):
            if what & self._followers.get(follower, Changed(0)):
                try:
                    if following := follower():
                        await following
                # The change is saved, so the other followers must still be called.
                except Exception:
                    log.exception("A change could not be followed")
