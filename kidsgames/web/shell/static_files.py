"""static/ under an address that changes with its content, so browsers may keep it for good."""

import hashlib
import mimetypes
import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from nicegui import app
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from kidsgames.assets import STATIC


@cache
def _prefix() -> str:
    digest = hashlib.sha256()
    for file in sorted(STATIC.rglob("*.*")):
        if file.suffix != ".mp3":  # the clips' manifest changes when they do
            digest.update(file.name.encode() + file.read_bytes())
    return f"/static/{digest.hexdigest()[:8]}"


def static(path: str) -> str:
    return f"{_prefix()}/{path}"


def stylesheet(names: Iterable[str]) -> str:
    """One address for several files of css/, since on a slow tablet each request is felt."""
    return static(f"css/{'+'.join(names)}.css")


def modules(names: Iterable[str]) -> list[str]:
    """These files of js/ and all that they import, so that a browser can ask for all at once."""
    found = list(names)
    for name in found:
        found += [other for other in _imports(name) if other not in found]
    return [static(f"js/{name}.js") for name in found]


@cache
def _imports(name: str) -> list[str]:
    source = (STATIC / "js" / f"{name}.js").read_text(encoding="utf-8")
    paths = re.findall(r'^import .*"(\..*)\.js";$', source, re.MULTILINE)
    return [posixpath.normpath(posixpath.join(name, "..", path)) for path in paths]


class _KeptForGood(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        names = Path(path).stem.split("+")
        if len(names) > 1 and len(set(names)) == len(names) and set(names) <= _styles().keys():
            response = Response("".join(_styles()[name] for name in names), media_type="text/css")
        else:
            response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


@cache
def _styles() -> dict[str, str]:
    return {file.stem: file.read_text(encoding="utf-8") for file in STATIC.glob("css/*.css")}


def serve_static_files() -> None:
    # Windows takes these from its registry, where they may be missing or wrong.
    for kind, ending in (
        ("image/svg+xml", ".svg"),
        ("font/woff2", ".woff2"),
        ("application/manifest+json", ".webmanifest"),
    ):
        mimetypes.add_type(kind, ending)
    app.mount(_prefix(), _KeptForGood(directory=STATIC))
