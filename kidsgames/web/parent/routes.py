"""The addresses of parent mode. Every section's are made here, behind the guard."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from nicegui import app, ui

from kidsgames.store.database import StoreError
from kidsgames.web.address import WELCOME
from kidsgames.web.kiosk.kiosk import Kiosk
from kidsgames.web.parent import (
    children,
    data,
    devices,
    door,
    kiosk,
    lesson,
    progress,
    settings,
    stopping,
    upkeep,
    welcome,
)
from kidsgames.web.parent.frame import frame
from kidsgames.web.parent.guard import DOOR, admit, guard_page
from kidsgames.web.parent.lock import Lock
from kidsgames.web.parent.paths import STOP
from kidsgames.web.parent.section import ParentMode, Section, Visit, visitor_of
from kidsgames.web.parent.sign_ins import LeavingSignsOut, SignIns
from kidsgames.web.shell.notices import cannot_save

SECTIONS = (
    children.SECTION,
    lesson.SECTION,
    progress.SECTION,
    settings.SECTION,
    devices.SECTION,
    kiosk.SECTION,
    data.SECTION,
)

_SLOW_DISK_SECONDS = 30

Route = Callable[[Request], Awaitable[Response]]


def add_parent_routes(serving: Kiosk) -> None:
    tables, now = serving.tables, serving.now
    mode = ParentMode(tables, now, Lock(tables.database, now), SignIns(now), serving)
    app.add_middleware(LeavingSignsOut, sign_ins=mode.sign_ins)
    app.on_startup(mode.lock.announce_code)
    app.on_startup(partial(upkeep.tell_of_damage, tables.database))
    app.on_startup(partial(upkeep.back_up_daily, tables.database, now))

    def inside() -> str:
        return (lesson.SECTION if serving.classroom.lesson else SECTIONS[0]).path

    async def at_the_door(request: Request) -> Response:
        if await admit(mode, request):
            return RedirectResponse(inside(), 303)
        return await door.show(mode, request)

    app.get(DOOR)(_private(at_the_door))
    app.post(DOOR)(_private(lambda request: door.knock(mode, request, inside())))
    app.get(WELCOME)(_private(partial(welcome.ask, mode)))
    app.post(WELCOME)(_private(partial(welcome.answer, mode)))
    app.get(STOP)(_guarded(mode, stopping.ask))
    app.post(STOP)(_guarded(mode, stopping.stop))
    for section in SECTIONS:
        for path, download in section.downloads.items():
            app.get(path)(_guarded(mode, download))
        for path, build in section.pages.items():
            route = _guarded(mode, partial(_page, section, build))
            ui.page(path, response_timeout=_SLOW_DISK_SECONDS)(route)


async def _page(
    section: Section, build: Callable[[Visit], Awaitable[None]], visit: Visit
) -> Response:
    with guard_page(visit), frame(visit, SECTIONS, section):
        await build(visit)
    return ui.context.client.build_response(visit.request)


def _guarded(mode: ParentMode, answer: Callable[[Visit], Awaitable[Response]]) -> Route:
    async def route(request: Request) -> Response:
        visit = await admit(mode, request)
        return await answer(visit) if visit else door.turn_away()

    return _private(route)


def _private(answer: Route) -> Route:
    """No browser keeps the answer, and no other site can frame it."""

    async def route(request: Request) -> Response:
        visitor = visitor_of(request)
        try:
            response = await answer(request)
        except StoreError as error:
            return cannot_save(request, error)
        response.headers.update({"Cache-Control": "no-store", "X-Frame-Options": "DENY"})
        visitor.remember(response)
        return response

    return route
