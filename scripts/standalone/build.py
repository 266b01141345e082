"""The site's files: its page, its service worker, our static files, and the packed runtime."""

import asyncio
import hashlib
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import Environment, FileSystemLoader
from pydantic_core import to_jsonable_python

from kidsgames.app import App
from kidsgames.assets import LOCALES, STATIC
from kidsgames.i18n import Language
from kidsgames.play.clock import RealClock
from kidsgames.play.tables import Tables
from kidsgames.standalone.notices import WITHOUT_PYTHON
from kidsgames.store.database import Database
from kidsgames.times import local_now
from kidsgames.views import static_files
from kidsgames.views.device import Device
from kidsgames.views.screen import Site
from kidsgames.views.static_files import Assets, static
from kidsgames.views.tab import Tab
from scripts.standalone.downloads import HERE, ROOT, BuildError, Downloads
from scripts.standalone.licences import licences
from scripts.standalone.packs import Files, pack

_SERVICE_WORKER = "service-worker.js"
_OURS = ("index.html", "licences.txt", "runtime", "static", _SERVICE_WORKER)
_SERVER_ONLY = ("cli", "web")
_PAGE_ASSETS = Assets(
    styles=("standalone/page",),
    scripts=("standalone/host", "standalone/install", "standalone/storage"),
)
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def build(folder: Path) -> int:
    """Returns the site's size in bytes. Other files in the folder, such as CNAME, stay."""
    in_the_way = [folder / name for name in _OURS if (folder / name).exists()]
    if in_the_way and not (folder / "runtime/python.pack").exists():
        raise BuildError(f"{in_the_way[0]} is in the way, and is not from an earlier build")
    files = _site()
    for old in in_the_way:
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return sum(map(len, files.values()))


def _site() -> Files:
    downloads, prefix = Downloads(), static_files.prefix().lstrip("/")
    static_files.move_to(prefix)
    served = _static_files()
    clips = {name: served.pop(name) for name in list(served) if name.startswith("voice/")}
    page = _page(prefix, served)
    code = downloads.packages() | downloads.compiled(_our_python())
    runtime = downloads.runtime() | pack("python", code, zipped=True)
    runtime |= pack("static", served) | pack("voice", clips)
    installed = {f"runtime/{name}": content for name, content in runtime.items()}
    installed["licences.txt"] = licences(downloads)
    # A first visit draws its page before anything is installed, so these are plain files too.
    plain = {prefix + name: content for name, content in served.items()}
    worker = _service_worker(page, prefix, installed)
    return installed | plain | {"index.html": page.encode(), _SERVICE_WORKER: worker}


def _static_files() -> Files:
    found = static_files.files()
    files = {name: file.read_bytes() for name, file in found.items() if "/parent" not in name}
    folders = {name.rpartition("/")[0] for name in files if name.endswith(".svg")}
    for folder in sorted(folders):
        sheet = f"sheets/{'/'.join(each for each in folder.split('/') if each != 'art')}.json"
        if content := static_files.joined(sheet):
            files[sheet] = content
    return files


def _our_python() -> Files:
    package = ROOT / "kidsgames"
    files = [
        file
        for file in sorted(package.rglob("*.*"))
        if file.suffix != ".pyc" and file.relative_to(package).parts[0] not in _SERVER_ONLY
    ]
    files += sorted([*LOCALES.glob("*/*.ftl"), *LOCALES.glob("*/*.toml")])
    return {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}


def _page(prefix: str, served: Files) -> str:
    """Adds the stylesheets that the page needs to `served`."""

    def as_a_file(assets: dict[str, Any], name: str) -> None:
        """Only the service worker can join styles on request, and a first visit has none."""
        served[name] = static_files.joined(assets["stylesheet"].removeprefix(prefix))
        assets["stylesheet"] = static(name)

    shared = (static_files.shared_assets() + _PAGE_ASSETS).addresses()
    as_a_file(shared, "styles/shared.css")
    first_pages = asyncio.run(_first_pages())
    for first in first_pages.values():
        as_a_file(first["assets"], "styles/first.css")
    loader = FileSystemLoader([HERE, ROOT / "kidsgames/web/shell/templates"])
    templates = Environment(loader=loader, autoescape=True)
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return templates.get_template("index.html").render(
        static=static,
        languages=list(Language),
        words=WITHOUT_PYTHON,
        shared=shared,
        assets=first_pages[Language.EN]["assets"],
        build={"prefix": prefix, "firstPages": first_pages},
    )


async def _first_pages() -> dict[str, Any]:
    """The real first page of a new device, in each language, to show while Python starts."""
    pages = {}
    with TemporaryDirectory() as folder:
        database = Database(Path(folder))
        app = App(Tables(database, RealClock()), local_now)
        await app.load()
        for language in Language:
            device = Device(tablet="new", browsers_language=language, own_machine=True)
            tab = Tab(Site(app, lambda: None, has_other_tablets=False), device, lambda *_: None)
            pages[language] = page = to_jsonable_python(await tab.open("/")) | {"next": []}
            page["tree"][1]["data-screen-id"] = "first"  # A random id would make each build differ.
        database.close()
    return pages


def _service_worker(page: str, prefix: str, installed: Files) -> bytes:
    files = {
        name: {"size": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        for name, content in installed.items()
    }
    site = json.dumps({"page": page, "prefix": prefix, "files": files, "types": _TYPES})
    return (
        f"self.site = {site};\n".encode() + (STATIC / "standalone/service_worker.js").read_bytes()
    )
