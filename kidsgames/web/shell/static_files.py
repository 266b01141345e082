"""Serving the files of views/static_files.py, which browsers may keep for good."""

import mimetypes

from fastapi import HTTPException, Request, Response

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


async def static_file(request: Request) -> Response:
    """The files are small, so reading one here costs less than handing it to a thread would."""
    path = request.path_params["path"]
    file = static_files.files().get(path)
    content = file.read_bytes() if file else static_files.joined(path)
    if content is None:
        raise HTTPException(404)
    for_good = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(content, headers=for_good, media_type=mimetypes.guess_type(path)[0])
