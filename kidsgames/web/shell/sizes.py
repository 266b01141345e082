"""Refusing a request that is too large, before any of it is parsed or stored."""

from fastapi import Request
from nicegui import Client
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from kidsgames.i18n import Line, line
from kidsgames.views.tab import LONGEST_ADDRESS
from kidsgames.web.shell.internals import sockets
from kidsgames.web.shell.notices import notice

MOST_IN_HEADERS = 64 * 1024  # other programs on localhost share its cookies
MOST_IN_A_FORM = 16 * 1024
MOST_IN_A_MESSAGE = 1_000_000

_AROUND_A_FILE = 16 * 1024

_uploads: dict[str, int] = {}


def allow_upload(page: Client, path: str, most_bytes: int) -> None:
    _uploads[path] = most_bytes
    page.on_delete(lambda: _uploads.pop(path, None))


class NothingTooLarge:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] != "lifespan" and (refusal := _refusal(scope)):
            answer = WebSocketClose()
            if scope["type"] == "http":  # with headers that may be too large to read
                headers = [each for each in scope["headers"] if len(each[1]) < LONGEST_ADDRESS]
                answer = notice(Request({**scope, "headers": headers}), *refusal)
        await answer(scope, receive, send)


def _refusal(scope: Scope) -> tuple[int, Line] | None:
    path, headers = scope["path"], dict(scope["headers"])
    if len(scope["raw_path"]) + len(scope["query_string"]) > LONGEST_ADDRESS:
        return 414, _too_large(LONGEST_ADDRESS)
    if sum(len(name) + len(value) for name, value in scope["headers"]) > MOST_IN_HEADERS:
        return 431, _too_large(MOST_IN_HEADERS)
    # No browser sends a chunked request, and its size can't be checked beforehand.
    if b"transfer-encoding" in headers:
        return 411, line("no-length")
    length = int(headers.get(b"content-length", 0))
    if most := _uploads.get(path):
        length -= _AROUND_A_FILE
    else:
        most = MOST_IN_A_MESSAGE if path.startswith(sockets.PATH) else MOST_IN_A_FORM
    return (413, _too_large(most)) if length > most else None


def _too_large(most_bytes: int) -> Line:
    if most_bytes < 2**20:
        return line("too-large", most=most_bytes // 2**10, unit="kB")
    if most_bytes < 2**30:
        return line("too-large", most=most_bytes // 2**20, unit="MB")
    return line("too-large", most=most_bytes // 2**30, unit="GB")
