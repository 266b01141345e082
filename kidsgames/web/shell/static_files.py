"""static/ under an address that changes with its content, so browsers may keep it for good."""

import hashlib
import mimetypes
from functools import cache
from typing import Any

from nicegui import app
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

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


class _KeptForGood(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def serve_static_files() -> None:
    # Windows takes these from its registry, where they may be missing or wrong.
    for kind, ending in (("image/svg+xml", ".svg"), ("font/woff2", ".woff2")):
        mimetypes.add_type(kind, ending)
    app.mount(_prefix(), _KeptForGood(directory=STATIC))
