"""Limits far above a school's needs, so that a runaway device can't stop the others' games."""

import logging
import time

from nicegui import Client

MOST_PAGES = 1000
MOST_UNCONNECTED_PAGES = 200
MOST_PRESSES_A_SECOND = 40

log = logging.getLogger(__name__)

_unconnected: dict[str, Client] = {}


def has_room_for(page: Client) -> bool:
    """Pages that were asked for but never opened give way first, the oldest first."""
    _unconnected[page.id] = page
    page.on_connect(_stop_waiting_for)
    page.on_delete(_stop_waiting_for)
    if len(_unconnected) > MOST_UNCONNECTED_PAGES:
        next(iter(_unconnected.values())).delete()
    return len(Client.instances) <= MOST_PAGES


def _stop_waiting_for(page: Client) -> None:
    """A closure over the page would keep it, and its table, until the next full collection."""
    _unconnected.pop(page.id, None)


class PressLimit:
    """For one page."""

    def __init__(self) -> None:
        self._second = 0
        self._presses = 0

    def allows(self) -> bool:
        second = int(time.monotonic())
        self._presses = self._presses + 1 if second == self._second else 1
        self._second = second
        if self._presses == MOST_PRESSES_A_SECOND + 1:
            log.warning("A page sent over %d presses a second; dropping them.", self._presses - 1)
        return self._presses <= MOST_PRESSES_A_SECOND
