"""The addresses that answer with data, and not with a page."""

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from nicegui import app as site

from kidsgames.app import App, StoreError
from kidsgames.i18n import line
from kidsgames.web.shell.notices import cannot_save, notice
from kidsgames.web.shell.visitor import REMEMBER, remember_choices


def add_routes(app: App) -> None:
    @site.get("/table/{id}/record.json")
    async def record(request: Request, id: str) -> Response:
        try:
            game = await app.games.saved(id)
        except StoreError as error:
            return cannot_save(request, error)
        if game is None:
            return notice(request, 404, line("no-such-table"))
        if not game.over:  # The record tells where every card lies.
            return notice(request, 403, line("record-later"))
        return JSONResponse(game.record.to_json())

    @site.get("/healthz")
    async def health() -> Response:
        return PlainTextResponse("ok", headers={"Cache-Control": "no-store"})

    site.post(REMEMBER)(remember_choices)
