"""Nothing reaches a section without the PIN: no request, and no event from a page left open.

Over plain HTTP the PIN can be overheard, so there it works only on a paired device.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request
from nicegui import ui

from kidsgames.web.parent.section import ParentMode, Visit, address, visitor_of
from kidsgames.web.parent.sign_ins import COOKIE
from kidsgames.web.shell.internals.guards import check_every_event
from kidsgames.web.shell.peers import is_private

DOOR = "/parent"
WATCH_SECONDS = 2


def door_to(request: Request) -> str:
    """The door's address, from which the PIN leads on to the page that was asked for."""
    query = request.url.remove_query_params("lang").query  # The door has its own language link.
    return address(DOOR, next=f"{request.url.path}?{query}" if query else request.url.path)


async def may_use_pin(mode: ParentMode, request: Request) -> bool:
    if is_private(request):
        return True
    return (await visitor_of(request).admitted(mode.app)).paired is not None


async def admit(mode: ParentMode, request: Request) -> Visit | None:
    sign_in = mode.sign_ins.use(request.cookies.get(COOKIE, ""))
    if sign_in is None:
        return None
    visit = Visit(mode, request, visitor_of(request), sign_in)
    return visit if await _still_holds(visit) else None


async def is_signed_in(mode: ParentMode, request: Request) -> bool:
    """Whether the request is signed in. Unlike `admit`, this doesn't restart the idle timer."""
    sign_in = mode.sign_ins.find(request.cookies.get(COOKIE, ""))
    if sign_in is None:
        return False
    return await _still_holds(Visit(mode, request, visitor_of(request), sign_in))


@contextmanager
def guard_page(visit: Visit) -> Iterator[None]:
    """Check every event of the page being built, and empty the page when its sign-in ends."""
    client = ui.context.client

    def shut() -> None:
        client.layout.clear()
        client.open(door_to(visit.request))

    def admits() -> bool:
        if not (signed_in := visit.is_signed_in()):
            shut()
        return signed_in

    async def watch() -> None:
        if not await _still_holds(visit):
            shut()

    check_every_event(client, admits)
    yield
    # The timer comes last, because once one is due NiceGUI sends a slow page half built.
    ui.timer(WATCH_SECONDS, watch, immediate=False)


async def _still_holds(visit: Visit) -> bool:
    """A sign-in also ends when `kidsgames reset-pin` removes its PIN, or its device is unpaired."""
    sign_ins, sign_in = visit.mode.sign_ins, visit.sign_in
    has_its_pin = await visit.app.lock.hash() == sign_in.pin_hash
    if not (has_its_pin and await may_use_pin(visit.mode, visit.request)):
        sign_ins.end(sign_in.token)
    return sign_ins.find(sign_in.token) is not None
