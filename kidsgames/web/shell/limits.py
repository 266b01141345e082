"""Limits far above a school's needs, so that a runaway device can't stop the others' games."""

import logging
import time
from collections import Counter

from nicegui import Client

from kidsgames.web.shell.internals import clients

MOST_PAGES = 1000
MOST_UNCONNECTED_PAGES = 200
MOST_UNCONNECTED_ON_A_DEVICE = 20
MOST_PRESSES_A_SECOND = 40

log = logging.getLogger(__name__)


class OpenPages:
    """The children's pages that the server is keeping."""

    def __init__(self) -> None:
        self._devices: dict[Client, str | None] = {}
        """The page that has been away for longest comes first."""

    def has_room(self) -> bool:
        return sum(page.has_socket_connection for page in self._devices) < MOST_PAGES

    def add(self, new: Client, device: str | None) -> None:
        """Add a page.

        To make room, drop the oldest disconnected page of the device that has most.
        """
        devices = self._devices
        away = [page for page in devices if not page.has_socket_connection]
        devices[new] = device
        new.on_delete(lambda: devices.pop(new, None))
        if device:  # New devices have no cookie yet, and may arrive by the hundred.
            own = [page for page in away if devices[page] == device]
            for old in own[: 1 - MOST_UNCONNECTED_ON_A_DEVICE]:
                _drop(old, away)
        while away and (len(away) >= MOST_UNCONNECTED_PAGES or len(devices) > MOST_PAGES):
            ((busiest, _),) = Counter(devices[page] for page in away).most_common(1)
            _drop(next(page for page in away if devices[page] == busiest), away)

    def note_connection(self, page: Client) -> None:
        """The page has just connected or dropped out."""
        self._devices[page] = self._devices.pop(page)


def _drop(page: Client, away: list[Client]) -> None:
    away.remove(page)
    clients.delete(page)


class PressLimit:
    """Limits how fast one page may send presses."""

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
