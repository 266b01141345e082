"""NiceGUI's sockets: quick pings, and no traceback for what a broken or vanished peer sends."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from inspect import isawaitable
from typing import Any

from nicegui import core
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.config import WS_PROTOCOLS

PATH = "/_nicegui_ws/"
PING_SECONDS = 4


def use_light_websockets() -> None:
    """NiceGUI insists on wsproto. uvicorn's own choice compresses in far less time and memory."""
    WS_PROTOCOLS["wsproto"] = WS_PROTOCOLS["websockets-sansio"]


def tighten_sockets() -> None:
    """Call after start-up, which sets its own pings."""
    core.sio.eio.ping_interval = core.sio.eio.ping_timeout = PING_SECONDS
    # hosts.py checks origins. Engine.IO's own check fails over HTTPS.
    core.sio.eio.cors_allowed_origins = []
    handlers = core.sio.handlers["/"]
    for message in ("event", "ack", "log", "handshake", "javascript_response", "connect"):
        handlers[message] = _ignoring_nonsense(handlers[message])
    core.sio.eio.handlers["message"] = _ignoring_nonsense(core.sio.eio.handlers["message"])
    core.sio.handle_request = _ignoring_abandoned_polls(core.sio.handle_request)


def _ignoring_nonsense(handler: Callable[..., Any]) -> Callable[..., Awaitable[Any]]:
    """Ignore malformed messages, since NiceGUI trusts their shape.

    Our handlers' errors stop earlier.
    """

    async def guarded(*arguments: object) -> Any:
        try:
            answer = handler(*arguments)
            return await answer if isawaitable(answer) else answer
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            return False  # Returning False refuses a handshake.

    return guarded


def _ignoring_abandoned_polls(handle: ASGIApp) -> ASGIApp:
    """Answer a request whose sender has already hung up, as after an outage.

    Depending on its version, Engine.IO either raises or sends nothing, and both log a traceback.
    """

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        is_answered = False

        async def noting(message: Message) -> None:
            nonlocal is_answered
            is_answered = True
            await send(message)

        with suppress(KeyError):
            await handle(scope, receive, noting)
        if scope["type"] == "http" and not is_answered:
            await Response(status_code=400)(scope, receive, send)

    return guarded


def always_answering(app: ASGIApp) -> ASGIApp:
    """Keep Starlette from dropping a file whose client has hung up, which logs a traceback.

    Told that the server has a recent ASGI version, Starlette sends the file anyway, and uvicorn
    discards it.
    """

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope["asgi"] = {**scope["asgi"], "spec_version": "2.4"}
        await app(scope, receive, send)

    return answer
