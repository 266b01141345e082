"""The addresses of the children's pages."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from nicegui import app as site

from kidsgames.app import StoreError
from kidsgames.i18n import Language, Line, line
from kidsgames.play.table import Table
from kidsgames.school.activities import ACTIVITIES, activity_of, on_offer
from kidsgames.views.lobby.covers import cover_of
from kidsgames.views.lobby.draft import read_draft
from kidsgames.views.lobby.link import BadLink, read_link
from kidsgames.views.table.addresses import join_address, seats_in
from kidsgames.web.address import SEATING
from kidsgames.web.kiosk.gathering import GatheringPage
from kidsgames.web.kiosk.kiosk import Kiosk
from kidsgames.web.kiosk.pages import detour, lesson_of, respond
from kidsgames.web.kiosk.seating import SeatingPage
from kidsgames.web.screens.game import GamePage
from kidsgames.web.screens.home import HomePage
from kidsgames.web.screens.offers import JoinPage, offering_seats
from kidsgames.web.screens.watching import WatchingPage
from kidsgames.web.screens.who_plays import WhoPlaysPage, blank_lineup
from kidsgames.web.shell.limits import MOST_PAGES, has_room
from kidsgames.web.shell.notices import cannot_save, notice
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor

_Route = Callable[[Request], Awaitable[Response]]
_TablePage = Callable[[Visitor, Table], Awaitable[ChildrensPage | Response]]


def add_routes(kiosk: Kiosk) -> None:
    app, tables = kiosk.app, kiosk.app.tables

    @_page("/")
    async def home(request: Request) -> Response:
        visitor = await Visitor.of(request).admitted(app)
        if (chosen := request.query_params.get("lang", "")) in tuple(Language):
            visitor = replace(visitor, chosen_language=Language(chosen))
        if visitor.public:
            await app.forgetting.forget(visitor.tablet)
        lesson = lesson_of(kiosk, visitor)
        farm = lesson and await app.farms.of_children(lesson.children)
        if visitor.paired and farm and lesson_of(kiosk, visitor):  # it may have ended meanwhile
            if elsewhere := detour(kiosk, visitor, request):
                return elsewhere
            gathering = GatheringPage(visitor, visitor.paired, app.classroom, farm)
            return respond(kiosk, offering_seats(gathering, app), line("find-table"))
        return respond(
            kiosk, offering_seats(await HomePage.of(visitor, app), app), line("pick-game")
        )

    @_page("/play/{game}")
    async def who_plays(request: Request) -> Response:
        visitor, name = await Visitor.of(request).admitted(app), request.path_params["game"]
        activity = next((each for each in ACTIVITIES if each == name), None)
        if activity is None:
            return notice(request, 404)
        if activity not in on_offer(visitor.settings):
            return notice(request, 403, line("game-is-off"))
        query, blank = request.query_params, await blank_lineup(app, visitor, activity)
        try:
            lineup = read_draft(query.get("draft", ""), blank) or read_link(query, blank)
        except BadLink as error:
            return notice(request, 400, error.cause)
        group = await app.farms.group_at(visitor.tablet)
        return detour(kiosk, visitor, request) or respond(
            kiosk, WhoPlaysPage(visitor, app, lineup, group), cover_of(activity).title
        )

    @_page(SEATING)
    async def seating(request: Request) -> Response:
        """Even a paired tablet may show it, and is then no place to play."""
        page = SeatingPage(await Visitor.of(request).admitted(app), app)
        kiosk.pages.add(page)
        return page.respond(line("seating-title"))

    async def may_open(visitor: Visitor, table: Table) -> bool:
        if not visitor.sees_names and app.classroom.holds(table.sitting.id):
            return False
        return await app.games.may_open(
            table, visitor.tablet, sees_names=visitor.sees_names, public=visitor.public
        )

    def is_running(request: Request) -> bool:
        return tables.is_loaded(request.path_params["id"])

    async def at_a_table(request: Request, page: _TablePage) -> Response:
        """A lesson lets its tablets go to a class game."""
        visitor = await Visitor.of(request).admitted(app)
        table = await tables.find(request.path_params["id"])
        if table is None and visitor.public:  # it has been forgotten
            return RedirectResponse("/fresh", 303)
        if table is None:
            return notice(request, 404, line("no-such-table"))
        spared = table.sitting.settings.teams
        if elsewhere := not spared and detour(kiosk, visitor, request):
            return elsewhere
        if not await may_open(visitor, table):
            is_scanned = request.url.path == join_address(table.sitting.id) and not visitor.public
            home = RedirectResponse("/", 303)
            return notice(request, 403, line("pair-to-join")) if is_scanned else home
        made = await page(visitor, table)
        if isinstance(made, Response):
            return made
        return respond(kiosk, made, _title(table), spared=spared)

    @_page("/table/{id}", is_urgent=is_running)
    async def table(request: Request) -> Response:
        async def page(visitor: Visitor, table: Table) -> GamePage:
            await table.open()
            return GamePage(visitor, kiosk, table)

        return await at_a_table(request, page)

    @_page("/table/{id}/join")
    async def join(request: Request) -> Response:
        async def page(visitor: Visitor, table: Table) -> JoinPage:
            return JoinPage(visitor, tables.welcomes, table.sitting.id)

        return await at_a_table(request, page)

    @_page("/table/{id}/seats/{seats}", is_urgent=is_running)
    async def own_tablet(request: Request) -> Response:
        async def page(visitor: Visitor, table: Table) -> GamePage | Response:
            seats = seats_in(request.path_params["seats"], table.sitting.people)
            if seats is None:
                return notice(request, 404)
            if seats & table.taken_from(visitor.tablet):
                return RedirectResponse(join_address(table.sitting.id), 303)
            await table.open()
            return GamePage(visitor, kiosk, table, seats)

        return await at_a_table(request, page)

    @_page("/table/{id}/watch")
    async def watch(request: Request) -> Response:
        """It is no tablet of a lesson, and nobody at a public kiosk need touch it."""
        visitor = await Visitor.of(request).admitted(app)
        table = await tables.find(request.path_params["id"])
        if table is None:
            return notice(request, 404, line("no-such-table"))
        if not await app.games.may_open(
            table, visitor.tablet, sees_names=visitor.sees_names, public=visitor.public
        ):
            return RedirectResponse("/", 303)
        kiosk.pages.add(page := WatchingPage(visitor, kiosk, table))
        return page.respond(_title(table))

    @site.get("/table/{id}/record.json")
    @_asleep_if_the_store_fails
    async def record(request: Request) -> Response:
        game = await app.games.saved(request.path_params["id"])
        if game is None:
            return notice(request, 404, line("no-such-table"))
        if not game.over:  # the record tells where every card lies
            return notice(request, 403, line("record-later"))
        return JSONResponse(game.record.to_json())

    @site.get("/healthz")
    async def health() -> Response:
        return PlainTextResponse("ok", headers={"Cache-Control": "no-store"})


def _title(table: Table) -> Line:
    return cover_of(activity_of(table.sitting.game.name, table.sitting.settings)).title


def _page(
    path: str, *, is_urgent: Callable[[Request], bool] = lambda _: False
) -> Callable[[_Route], None]:
    def register(route: _Route) -> None:
        @site.get(path)
        async def page(request: Request) -> Response:
            if has_room() or is_urgent(request):
                return await _asleep_if_the_store_fails(route)(request)
            return notice(request, 503, line("too-many-pages", most=MOST_PAGES))

    return register


def _asleep_if_the_store_fails(route: _Route) -> _Route:
    async def guarded(request: Request) -> Response:
        try:
            return await route(request)
        except StoreError as error:
            return cannot_save(request, error)

    return guarded
