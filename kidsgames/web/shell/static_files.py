"""static/ under an address that changes with its content, so browsers may keep it for good."""

import gzip
import hashlib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from kidsgames.assets import STATIC
from kidsgames.web.shell.internals import NICEGUIS_SCRIPTS
from kidsgames.web.shell.joining import join_art, join_scripts, join_styles

# Not from `mimetypes`: Windows takes those from its registry, where they may be missing or wrong.
_TEXT = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_KINDS = _TEXT | {".mp3": "audio/mpeg", ".png": "image/png", ".woff2": "font/woff2"}
_JOINERS = {"css": join_styles, "js": join_scripts}


def static(path: str) -> str:
    return _prefix() + path


def joined(kind: str, names: Iterable[str]) -> str:
    """One address for several files of css/ or js/. A colon stands for a slash in a name."""
    return static(f"joined/{'+'.join(names).replace('/', ':')}.{kind}")


class KeptForGood:
    """Serves them from memory, ahead of NiceGUI, so that tablets that load hold up no game."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._prefix = app, _prefix()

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
    if ending not in _KINDS or (content := _content(path)) is None:
        return None
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if may_zip and ending in _TEXT:
        content, headers["Content-Encoding"] = gzip.compress(content), "gzip"
    return Response(content, headers=headers, media_type=_KINDS[ending])


def _content(path: str) -> bytes | None:
    if file := _files().get(path):
        return file.read_bytes()
    if path == "joined/art.js":
        return join_art().encode()
    stem, _, kind = path.removeprefix("joined/").rpartition(".")
    names = stem.replace(":", "/").split("+")
    real = {name for name in names if f"{kind}/{name}.{kind}" in _files()}
    if kind in _JOINERS and len(real) == len(names):
        return _JOINERS[kind](names).encode()
    return None


@cache
def _files() -> dict[str, Path]:
    ours = {file.relative_to(STATIC).as_posix(): file for file in sorted(STATIC.rglob("*.*"))}
    return ours | {f"nicegui/{file.name}": file for file in NICEGUIS_SCRIPTS}


@cache
def _prefix() -> str:
    digest = hashlib.sha256()
    for path, file in _files().items():
        if file.suffix != ".mp3":  # the clips' manifest changes when they do
            digest.update(path.encode() + file.read_bytes())
    return f"/static/{digest.hexdigest()[:8]}/"
