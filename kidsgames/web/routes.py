"""The addresses of the children's pages."""

from dataclasses import replace

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from nicegui import app, ui

from kidsgames.i18n import Language, line
from kidsgames.play.tables import Tables
from kidsgames.rules.game import GameName
from kidsgames.store import games
from kidsgames.store.database import StoreError
from kidsgames.web.game.page import GamePage
from kidsgames.web.home import TITLES, HomePage
from kidsgames.web.link import BadLink, read_link
from kidsgames.web.shell.notices import cannot_save, notice
from kidsgames.web.shell.visitor import Visitor
from kidsgames.web.who_plays import WhoPlaysPage

_SLOW_DISK_SECONDS = 30


def add_routes(tables: Tables) -> None:
    @ui.page("/", response_timeout=_SLOW_DISK_SECONDS)
    async def home(request: Request, lang: str = "") -> Response:
        visitor = Visitor.of(request)
        if lang in tuple(Language):
            visitor = replace(visitor, chosen_language=Language(lang))
        try:
            unfinished = await tables.database.run(games.unfinished, visitor.tablet)
        except StoreError as error:
            return cannot_save(request, error)
        return HomePage(visitor, unfinished).respond(line("pick-game"))

    @ui.page("/play/{game}")
    def who_plays(request: Request, game: str) -> Response:
        visitor = Visitor.of(request)
        if game not in tuple(GameName):
            return notice(request, 404)
        try:
            link = read_link(request.query_params, visitor.language)
        except BadLink as error:
            return notice(request, 400, error.cause)
        name = GameName(game)
        return WhoPlaysPage(visitor, tables, name, link).respond(TITLES[name])

    @ui.page("/table/{id}", response_timeout=_SLOW_DISK_SECONDS)
    async def table(request: Request, id: str) -> Response:
        try:
            table = await tables.find(id)
        except StoreError as error:
            return cannot_save(request, error)
        if table is None:
            return notice(request, 404, line("no-such-table"))
        await table.open()
        return GamePage(Visitor.of(request), tables, table).respond(TITLES[table.sitting.game.name])

    @app.get("/table/{id}/record.json")
    async def record(request: Request, id: str) -> Response:
        try:
            game = await tables.database.run(games.load, id)
        except StoreError as error:
            return cannot_save(request, error)
        if game is None:
            return notice(request, 404, line("no-such-table"))
        if not game.over:  # the record tells where every card lies
            return notice(request, 403, line("record-later"))
        return JSONResponse(game.record.to_json())

    @app.get("/healthz")
    async def health() -> Response:
        return PlainTextResponse("ok", headers={"Cache-Control": "no-store"})
