"""The app and its packages, as built for Windows, less what no user needs."""

import re
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from scripts.windows.common import HERE, PYTHON, ROOT, BuildError, Part, remove, run

CONSTRAINTS = (ROOT / "constraints.txt", HERE / "constraints.txt")
UNUSED = ("docutils", "httpx2", "markdown2", "pygments", "rich")
"""Only parts of NiceGUI and Typer that we never import need these, as a test checks."""

_CLUTTER = (
    *("bin", "share", ".lock", "*.dist-info/RECORD", "*.dist-info/direct_url.json"),
    *("*.dist-info/uv_cache.json", "**/*.pyi", "**/*.pyx", "**/*.pxd", "**/*.c"),
    # NiceGUI looks for each element's dist folder, but reads it only for a page that has one.
    *("nicegui/elements/*/dist/*", "nicegui/elements/*/src", "nicegui/elements/anywidget"),
    *("nicegui/testing", "nicegui/static/unocss", "nicegui/static/tailwindcss.min.js"),
    *("nicegui/static/quasar.umd.js", "nicegui/static/vue.esm-browser.js"),
)


def add_packages(folder: Path, scratch: Path, tools: Path) -> list[Part]:
    uv = (tools / "uv", "--quiet", "--no-config")
    common = ("--python", tools / "python", "--build-constraints", CONSTRAINTS[0])
    run(*uv, "build", *common, "--wheel", "--out-dir", scratch / "wheel", ROOT)
    (excludes := scratch / "excludes.txt").write_text("\n".join(UNUSED))
    run(
        *(*uv, "pip", "install", *common, "--target", folder, "--link-mode", "copy"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
        *("--only-binary", ":all:", "--excludes", excludes),
        *(f"--constraints={file}" for file in CONSTRAINTS),
        *scratch.glob("wheel/*.whl"),
    )
    parts = [_part(each) for each in distributions(path=[str(folder)])]
    check_pinned(parts)
    for path in list(_unused(folder)):
        if path.exists():  # unless its folder has gone already
            remove(path)
    return parts


def check_pinned(parts: list[Part]) -> None:
    lines = [line for file in CONSTRAINTS for line in file.read_text("utf-8").splitlines()]
    pinned = {"kidsgames", *(_plain(line.partition("==")[0]) for line in lines)}
    if loose := [f"{part.name}=={part.version}" for part in parts if part.name not in pinned]:
        raise BuildError(f"add these to {CONSTRAINTS[1]}: {', '.join(loose)}")


def _part(package: Distribution) -> Part:
    about = package.metadata
    texts = {
        "-".join(name for name in file.parts[1:] if name != "licenses"): file.read_binary()
        for file in package.files or ()
        if re.search(r"/licenses/|/(LICEN[CS]E|COPYING|NOTICE)[^/]*$", file.as_posix())
    }
    licence = about["License-Expression"] or about["License"] or ""
    short = licence if len(licence) < 50 else ""  # some give the whole text here
    return Part(_plain(about["Name"]), package.version, short, texts)


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _unused(folder: Path) -> Iterator[Path]:
    for pattern in _CLUTTER:
        yield from folder.glob(pattern)
    ours = {"root", "en_US", *(language.name for language in (ROOT / "locales").iterdir())}
    yield from (file for file in folder.glob("babel/locale-data/*.dat") if file.stem not in ours)
    static = folder / "nicegui/static"
    yield from (
        file for file in static.glob("lang/*") if re.split("[-.]", file.name)[0] not in ours
    )
    # Our pages take only their icons from NiceGUI's fonts.
    faces = (static / "fonts.css").read_text("utf-8").split("@font-face")
    icons = "".join(face for face in faces if 'font-family: "Material Icons";' in face)
    yield from (file for file in static.glob("fonts/*") if file.name not in icons)
