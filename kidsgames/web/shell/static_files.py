"""Serving the files of views/static_files.py, which browsers may keep for good."""

import mimetypes
import os

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from kidsgames.views import static_files

# Windows takes these from its registry, where they may be missing or wrong.
_TYPES = {
    ".json": "application/json",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
for _ending, _type in _TYPES.items():
    mimetypes.add_type(_type, _ending)


class VersionedFiles(StaticFiles):
    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        file = static_files.files().get(path.replace(os.sep, "/"))
        return (str(file), file.stat()) if file else ("", None)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if joined := static_files.joined(path.replace(os.sep, "/")):
            response = Response(joined, media_type=mimetypes.guess_type(path)[0])
        else:
            response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
