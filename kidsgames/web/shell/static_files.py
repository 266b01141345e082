"""static/ under an address that changes with its content, so browsers may keep it for good."""

import gzip
from functools import lru_cache
from pathlib import PurePosixPath

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from kidsgames.views import static_files

# Not from `mimetypes`: Windows takes those from its registry, where they may be missing or wrong.
_TEXT = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_KINDS = _TEXT | {".mp3": "audio/mpeg", ".png": "image/png", ".woff2": "font/woff2"}


class KeptForGood:
    """Serves them from memory, ahead of NiceGUI, so that tablets that load hold up no game."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._prefix = app, static_files.prefix()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        if scope.get("method") in ("GET", "HEAD") and scope["path"].startswith(self._prefix):
            may_zip = "gzip" in Headers(scope=scope).get("accept-encoding", "")
            path = scope["path"].removeprefix(self._prefix)
            answer = await run_in_threadpool(_response, path, may_zip)
        await (answer or self._app)(scope, receive, send)


@lru_cache(maxsize=512)
def _response(path: str, may_zip: bool) -> Response | None:
    ending = PurePosixPath(path).suffix
    if ending not in _KINDS or (content := static_files.content(path)) is None:
        return None
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if may_zip and ending in _TEXT:
        content, headers["Content-Encoding"] = gzip.compress(content), "gzip"
    return Response(content, headers=headers, media_type=_KINDS[ending])
