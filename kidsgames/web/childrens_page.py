"""The children's one NiceGUI page. Its one element carries a Tab's messages both ways."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from nicegui import Client, ui
from nicegui.events import GenericEventArguments
from pydantic_core import to_jsonable_python

from kidsgames.app import StoreError
from kidsgames.i18n import line
from kidsgames.views.routes import PATHS, Redirect, Refusal
from kidsgames.views.screen import Site
from kidsgames.views.tab import Tab
from kidsgames.web.shell.internals import clients
from kidsgames.web.shell.limits import MOST_PAGES, OpenPages, PressLimit
from kidsgames.web.shell.notices import cannot_save, notice
from kidsgames.web.shell.templating import render
from kidsgames.web.shell.visitor import Visitor, remember

_SLOW_DISK_SECONDS = 120


class ScreenElement(ui.element):
    """static/js/nicegui_host.js has the Vue component."""

    def __init__(self, site: Site, visitor: Visitor, pages: OpenPages) -> None:
        super().__init__("kidsgames-screen")
        self.tab = Tab(site, visitor, self._send)
        self._pages, self._limit = pages, PressLimit()
        self.on("message", self._receive)
        self.client.on_connect(self._connection_changed)
        self.client.on_disconnect(self._connection_changed)

    def _receive(self, event: GenericEventArguments) -> None:
        if self._limit.allows():
            self.tab.receive(event.args)

    def _send(self, kind: str, content: object) -> None:
        self.run_method("receive", kind, to_jsonable_python(content))

    def _connection_changed(self) -> None:
        """A browser may reconnect before its old socket is found to be dead."""
        clients.close_older_sockets(self.client)
        self._pages.note_connection(self.client)
        self.tab.set_connected(self.client.has_socket_connection)


def add_childrens_page(site: Site) -> None:
    pages = OpenPages()

    async def page(request: Request, client: Client) -> Response:
        is_a_running_game = site.app.tables.is_loaded(request.path_params.get("id", ""))
        try:
            if pages.has_room() or is_a_running_game:
                return await _open(site, pages, request, client)
            response = notice(request, 503, line("too-many-pages", most=MOST_PAGES))
        except Redirect as redirect:
            response = RedirectResponse(redirect.address, 303)
        except Refusal as refusal:
            response = notice(request, refusal.status, refusal.cause)
        except StoreError as error:
            response = cannot_save(request, error)
        # None of these responses opens a socket, so the client is not needed.
        clients.delete(client)
        return response

    for path in PATHS:
        ui.page(path, response_timeout=_SLOW_DISK_SECONDS)(page)


async def _open(site: Site, pages: OpenPages, request: Request, client: Client) -> Response:
    visitor = Visitor.of(request)
    element = ScreenElement(site, visitor, pages)
    first: dict[str, Any] = await element.tab.open(f"{request.url.path}?{request.url.query}")
    element.props["first"] = to_jsonable_python(first)
    element.props["muted"] = visitor.is_muted
    html = render(
        "childrens_page.html",
        language=element.tab.screen.language,
        title=first["title"],
        assets=first["assets"],
        nicegui=clients.start_up_values(element),
    )
    response = Response(html, media_type="text/html", headers={"Cache-Control": "no-store"})
    remember(element.tab.device, response)
    pages.add(client, request.cookies.get("tablet"))
    return response
