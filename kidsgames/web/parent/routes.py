"""The addresses of parent mode. Every section's are made here, behind the guard."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from nicegui import app as site
from nicegui import ui

from kidsgames.app import App, StoreError
from kidsgames.i18n import line
from kidsgames.school.family import Place
from kidsgames.web.address import WELCOME
from kidsgames.web.kiosk.network import Network
from kidsgames.web.parent import (
    children,
    class_game,
    data,
    devices,
    door,
    family_tablet,
    kiosk,
    lesson,
    maths,
    plain,
    settings,
    stopping,
    tonight,
    welcome,
)
from kidsgames.web.parent.frame import Menu, frame
from kidsgames.web.parent.guard import DOOR, admit, guard_page, is_signed_in
from kidsgames.web.parent.listing import wanted
from kidsgames.web.parent.paths import AT_HOME, ON_A_TABLET, STOP
from kidsgames.web.parent.section import ParentMode, Section, Visit, visitor_of
from kidsgames.web.parent.sign_ins import LeavingSignsOut, SignIns
from kidsgames.web.parent.widgets import note, title
from kidsgames.web.shell.internals.pages import response_of
from kidsgames.web.shell.notices import cannot_save
from kidsgames.web.shell.visitor import remember

SECTIONS = (
    tonight.SECTION,
    children.SECTION,
    lesson.SECTION,
    class_game.SECTION,
    maths.SECTION,
    settings.SECTION,
    devices.SECTION,
    kiosk.SECTION,
    data.SECTION,
)
_FOR_A_CLASS = (lesson.SECTION, class_game.SECTION, kiosk.SECTION)

_SLOW_DISK_SECONDS = 30
_NEVER_OF_EVERYONE = ("/parent/print/change", "/parent/print/plan", "/parent/print/tasks")

Route = Callable[[Request], Awaitable[Response]]


def add_parent_routes(app: App, network: Network) -> None:
    mode = ParentMode(app, network, SignIns(app.clock))
    site.add_middleware(LeavingSignsOut, sign_ins=mode.sign_ins)

    paths = {STOP, *(path for each in SECTIONS for path in (*each.pages, *each.downloads))}

    async def onward(request: Request) -> str:
        """The page that was asked for, if it is one of ours."""
        asked = request.query_params.get("next", "")
        if asked.partition("?")[0] in paths:
            return asked
        if app.classroom.lesson:
            return lesson.SECTION.path
        is_evening = (await app.family.place()).is_home and await app.family.has_played()
        return (tonight.SECTION if is_evening else children.SECTION).path

    async def at_the_door(request: Request) -> Response:
        if await admit(mode, request):
            return RedirectResponse(await onward(request), 303)
        return await door.show(mode, request)

    async def submit(request: Request) -> Response:
        return await door.submit(mode, request, await onward(request))

    async def signed_in(request: Request) -> Response:
        if await is_signed_in(mode, request):
            return Response(status_code=204)
        return RedirectResponse(DOOR, 303)

    site.get(f"{DOOR}/signed-in")(_uncached(signed_in))
    site.get(DOOR)(_uncached(at_the_door))
    site.post(DOOR)(_uncached(submit))
    for path, question in ((WELCOME, welcome.WHERE), (AT_HOME, welcome.WHICH_SCREEN)):
        site.get(path)(_uncached(partial(welcome.ask, mode, question)))
        site.post(path)(_uncached(partial(welcome.answer, mode, question)))
    site.get(ON_A_TABLET)(_uncached(partial(family_tablet.show, mode)))
    site.post(ON_A_TABLET)(_uncached(partial(family_tablet.choose_address, mode)))
    site.get(STOP)(_guarded(mode, stopping.ask))
    site.post(STOP)(_guarded(mode, stopping.stop))
    for section in SECTIONS:
        for path, download in section.downloads.items():
            site.get(path)(_guarded(mode, partial(_download, section, download)))
        for path, build in section.pages.items():
            route = _guarded(mode, partial(_page, section, build))
            ui.page(path, response_timeout=_SLOW_DISK_SECONDS)(route)


def _menu(place: Place, current: Section) -> Menu:
    """The menu. A family's folds away the sections for a class, whose addresses still work."""
    if place.is_home:
        return Menu([each for each in SECTIONS if each not in _FOR_A_CLASS], _FOR_A_CLASS)
    return Menu([each for each in SECTIONS if each is not tonight.SECTION or each is current])


async def _page(
    section: Section, build: Callable[[Visit], Awaitable[None]], visit: Visit
) -> Response:
    name = await visit.mode.title()
    menu = _menu(await visit.app.family.place(), section)
    with guard_page(visit), frame(visit, name, menu, section):
        if is_refused := section is data.SECTION and not visit.is_private:
            title(section.title)
            note(line("private-data"), "warning")
        else:
            await build(visit)
    response = response_of(ui.context.client)
    if is_refused:
        response.status_code = 403
    return response


async def _download(
    section: Section, download: Callable[[Visit], Awaitable[Response]], visit: Visit
) -> Response:
    """Over plain HTTP, a file or a print may be of one group or one child, but not of everyone."""
    query, path = visit.request.query_params, visit.request.url.path
    is_narrowed = "child" in query or path in _NEVER_OF_EVERYONE
    if not (is_narrowed or visit.is_private):  # A school's only group is everyone.
        is_narrowed = not all(map(wanted(visit), await visit.app.children.everyone()))
    if visit.is_private or (is_narrowed and section is not data.SECTION):
        return await download(visit)
    about = line("private-data") if section is data.SECTION else line("private-everyone")
    return plain.page(
        "refused.html",
        visit.language,
        status=403,
        title=line("private-title"),
        about=about,
        back=line("parent-back"),
        back_to=section.path,
    )


def _guarded(mode: ParentMode, answer: Callable[[Visit], Awaitable[Response]]) -> Route:
    async def route(request: Request) -> Response:
        visit = await admit(mode, request)
        return await answer(visit) if visit else door.turn_away(request)

    return _uncached(route)


def _uncached(answer: Route) -> Route:
    """Add headers so that no browser caches the response, and no other site can frame it."""

    async def route(request: Request) -> Response:
        visitor = visitor_of(request)
        request.cookies["tablet"] = visitor.tablet  # A new device keeps one id for the request.
        try:
            response = await answer(request)
        except StoreError as error:
            return cannot_save(request, error)
        response.headers.update({"Cache-Control": "no-store", "X-Frame-Options": "DENY"})
        remember(visitor, response)
        return response

    return route
