"""How a page that is left open stays true."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import TypeVar

from nicegui import ui
from nicegui.elements.mixins.value_element import ValueElement

from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import box

T = TypeVar("T")

LIVE_SECONDS = 1.0


def live(show: Callable[[], object]) -> None:
    """Show again every second. That is no event from the page, so an idle sign-in still ends."""
    client, place = ui.context.client, ui.context.slot.parent

    @cache  # A page that reconnects keeps its timer.
    def start() -> None:
        with place:
            ui.timer(LIVE_SECONDS, show, immediate=False)

    # A timer that is due while the page is being built makes NiceGUI send it half built.
    if client.has_socket_connection:
        start()
    else:
        client.on_connect(lambda: None if place.is_deleted else start())


async def follow(visit: Visit, read: Callable[[], Awaitable[T]], show: Callable[[T], None]) -> None:
    """Show what is read: now, and whenever a change to children, settings or tablets alters it."""
    stale, place = False, ui.context.slot.parent
    shown: T

    def hear() -> None:
        nonlocal stale
        stale = True

    async def look() -> None:
        nonlocal stale, shown
        if stale:
            stale = False
            if (fresh := await read()) != shown and not place.is_deleted:
                show(shown := fresh)

    ui.context.client.on_delete(visit.app.changes.follow(hear))
    show(shown := await read())
    live(look)


async def draw(visit: Visit, read: Callable[[], Awaitable[T]], build: Callable[[T], None]) -> None:
    """As `follow`, building afresh. What was typed is left alone, unless its subject is gone."""
    place = box("stack")
    as_drawn: list[object] = []

    def values() -> list[object]:
        return [each.value for each in place.descendants() if isinstance(each, ValueElement)]

    def show(subject: T) -> None:
        if subject is None or values() == as_drawn:
            with place.clear():
                build(subject)
            as_drawn[:] = values()

    await follow(visit, read, show)
