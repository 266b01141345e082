"""Refuse requests meant for another host or sent by another site's page.

Otherwise any web page that a grown-up opens could read this server, by pointing a name of its own
at this machine.
"""

import socket
from collections.abc import Callable, Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


def own_names() -> set[str]:
    machine = socket.gethostname()
    return {"localhost", machine, f"{machine.partition('.')[0]}.local"}


class OwnHostsOnly:
    def __init__(self, app: ASGIApp, names: Iterable[str], announced: Callable[[], str]) -> None:
        self._app = app
        self._announced = announced
        self._names = {name.lower().rstrip(".") for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] != "lifespan" and (cause := self._refusal(Headers(scope=scope))):
            answer = PlainTextResponse(cause, 403) if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send)

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return "This is not one of this server's names. To add it, use --allow-host."
        if headers.get("origin", f"http://{host}").lower().partition("://")[2] != host:
            return "Requests from other sites are refused."
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
            return name in self._names or name == self._announced() or bool(ip_address(name))
        except ValueError:
            return False
