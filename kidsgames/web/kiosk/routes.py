"""The addresses that kiosk mode adds."""

from dataclasses import replace

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from nicegui import app as site

from kidsgames.app import StoreError
from kidsgames.i18n import line
from kidsgames.web.kiosk.kiosk import Kiosk
from kidsgames.web.parent import plain
from kidsgames.web.shell.notices import cannot_save, notice
from kidsgames.web.shell.visitor import Visitor, remember


def add_kiosk_routes(kiosk: Kiosk) -> None:
    @site.get("/pair/{code}")
    async def pair(request: Request, code: str) -> Response:
        visitor = Visitor.of(request)
        tablet = kiosk.app.tablets.invitations.accept(code, visitor.tablet)
        if tablet is None:
            return notice(request, 403, line("code-expired"))
        visitor = replace(visitor, tablet=tablet)
        try:
            await kiosk.app.tablets.pair(visitor.tablet)
        except StoreError as error:
            return cannot_save(request, error)
        response = _onward(kiosk, request, visitor)
        response.headers["Cache-Control"] = "no-store"
        remember(visitor, response)
        return response

    @site.get("/fresh")
    async def fresh() -> Response:
        """The first page, as the next visitor should find it."""
        response = RedirectResponse("/", 303)
        for cookie in ("language", "muted"):
            response.delete_cookie(cookie)
        return response


def _onward(kiosk: Kiosk, request: Request, visitor: Visitor) -> Response:
    """Where a paired tablet goes next. Cookies go by host, so it pairs at the .local name too."""
    name = kiosk.network.announced
    if name is None or request.url.hostname == name:
        return RedirectResponse("/", 303)
    return plain.page(
        "paired.html",
        visitor.language,
        title=line("paired"),
        stable=kiosk.network.address.at(name),
        code=kiosk.app.tablets.invitations.code_for(visitor.tablet),
    )
