"""The files that pages use, at addresses that change with their content."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from kidsgames.assets import STATIC
from kidsgames.i18n import Language

_UNDRAWN = re.compile(r"<!--.*?-->|(?<=>)\s+", re.DOTALL)
_moved_to: str | None = None


@dataclass(frozen=True)
class Assets:
    """What a screen needs from static/. `home` is in css/ or js/, and `cats/tray` in cats/."""

    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    deferred_scripts: tuple[str, ...] = ()
    """Scripts that play can begin without, which are fetched once it has."""
    sheets: tuple[str, ...] = ()
    """Folders of pictures."""

    def __add__(self, other: "Assets") -> "Assets":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Assets(*(tuple(dict.fromkeys(mine + theirs)) for mine, theirs in pairs))

    def addresses(self) -> dict[str, object]:
        """The files' addresses.

        The styles share one, since on a slow tablet each request is felt.
        """
        return {
            "stylesheet": static(f"styles/{'+'.join(self.styles).replace('/', ':')}.css"),
            "scripts": list(map(script, self.scripts)),
            "deferredScripts": list(map(script, self.deferred_scripts)),
            "sheets": self.sheets,
        }


def shared_assets() -> Assets:
    """What the document needs whichever screen it shows: screens.js, and all that it imports."""
    fonts = (f"fonts/{each}" for each in Language if f"fonts/{each}.css" in files())
    scripts = (
        *("connection", "finger", "page", "screens", "drawing", "hand", "invitation"),
        *("keyboard", "look", "picture", "presses", "ready", "silent_mode", "sound", "voice"),
    )
    return Assets(("tokens", "base", "buttons", *fonts), scripts)


def static(path: str) -> str:
    return (_moved_to or prefix()) + path


def move_to(address: str) -> None:
    """The static site has its files at an address of its own. Call this before any view is made."""
    global _moved_to
    _moved_to = address


def script(name: str) -> str:
    return static(_file_of(name, "js"))


def picture_file(name: str) -> str:
    """The address of one picture, such as `ui/egg` or `hens/story/cover`."""
    shared = f"art/{name}.svg"
    return static(shared if shared in files() else f"{name.replace('/', '/art/', 1)}.svg")


@lru_cache(maxsize=256)
def joined(path: str) -> bytes | None:
    """A file that is made of several: a sheet of pictures, or the stylesheet of some Assets."""
    if sheet := re.fullmatch(r"sheets/(.+)\.json", path):
        return _sheet(sheet[1])
    if styles := re.fullmatch(r"styles/(.+)\.css", path):
        parts = [_file_of(name, "css") for name in styles[1].replace(":", "/").split("+")]
        if len(files().keys() & parts) == len(parts):
            return b"".join(files()[part].read_bytes() for part in parts)
    return None


def _file_of(name: str, kind: str) -> str:
    return f"{name}.{kind}" if "/" in name else f"{kind}/{name}.{kind}"


def _sheet(name: str) -> bytes | None:
    """Every picture of one folder, for static/js/picture.js."""
    first, _, rest = name.partition("/")
    folders = (STATIC / "art" / name, STATIC / first / "art" / rest)
    pictures = {
        file.stem: _UNDRAWN.sub("", file.read_text(encoding="utf-8"))
        for file in files().values()
        if file.suffix == ".svg" and file.parent in folders
    }
    return json.dumps(pictures).encode() if pictures else None


@cache
def files() -> dict[str, Path]:
    """Every static file, by its path after the prefix."""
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
    for path, file in files().items():
        digest.update(path.encode() + file.read_bytes())
    return f"/static/{digest.hexdigest()[:8]}/"
