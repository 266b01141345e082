"""The files that pages use, at addresses that change with their content."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kidsgames.assets import STATIC
from kidsgames.i18n import Language

_UNDRAWN = re.compile(r"<!--.*?-->|(?<=>)\s+", re.DOTALL)


def static(path: str) -> str:
    return prefix() + path


def stylesheet(names: Iterable[str]) -> str:
    """One address for several, since on a slow tablet each request is felt."""
    fonts = [f"fonts/{each}" for each in Language if f"fonts/{each}.css" in _files()]
    return static(f"styles/{'+'.join([*names, *fonts]).replace('/', ':')}.css")


def script(name: str) -> str:
    return static(_file_of(name, "js"))


def content(path: str) -> bytes | None:
    if file := _files().get(path):
        return file.read_bytes()
    if sheet := re.fullmatch(r"sheets/(.+)\.json", path):
        return _sheet(sheet[1])
    if styles := re.fullmatch(r"styles/(.+)\.css", path):
        parts = [_file_of(name, "css") for name in styles[1].replace(":", "/").split("+")]
        if len(_files().keys() & parts) == len(parts):
            return b"".join(_files()[part].read_bytes() for part in parts)
    return None


def _file_of(name: str, kind: str) -> str:
    """`base` is in css/ or js/. A name with a slash is in that folder."""
    return f"{name}.{kind}" if "/" in name else f"{kind}/{name}.{kind}"


def _sheet(name: str) -> bytes | None:
    """Every picture of one folder, for static/js/picture.js."""
    first, _, rest = name.partition("/")
    folders = (STATIC / "art" / name, STATIC / first / "art" / rest)
    pictures = {
        file.stem: _UNDRAWN.sub("", file.read_text(encoding="utf-8"))
        for file in _files().values()
        if file.suffix == ".svg" and file.parent in folders
    }
    return json.dumps(pictures).encode() if pictures else None


@cache
def _files() -> dict[str, Path]:
    ours = {file.relative_to(STATIC).as_posix(): file for file in sorted(STATIC.rglob("*.*"))}
    for language in Language:
        folder = language.folder
        ours |= {f"voice/{language}/{f.name}": f for f in sorted(folder.glob("voice/*.mp3"))}
        ours |= {f"fonts/{file.name}": file for file in sorted(folder.glob("*.woff2"))}
        ours |= {f"fonts/{language}.css": file for file in folder.glob("font.css")}
    return ours


@cache
def prefix() -> str:
    digest = hashlib.sha256()
    for path, file in _files().items():
        digest.update(path.encode() + file.read_bytes())
    return f"/static/{digest.hexdigest()[:8]}/"
