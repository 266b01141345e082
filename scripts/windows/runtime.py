"""Python for Windows, from conda-forge, laid out to run from any folder."""

import json
import os
import shutil
import zipfile
from pathlib import Path

from scripts.windows.common import PYTHON, Part, run

_NAME = f"python{PYTHON.replace('.', '')}"
_SQLITE = "libsqlite>=3.51.3"  # Earlier versions have a race that can corrupt a WAL database.
_UNUSED_MODULES = (
    *("__phello__", "__pycache__", "curses", "distutils", "ensurepip", "idlelib", "lib2to3"),
    *(
        "msilib",
        "pydoc_data",
        "site-packages",
        "test",
        "tkinter",
        "turtle.py",
        "turtledemo",
        "venv",
    ),
)
_UNUSED_EXTENSIONS = ("_ctypes_test", "_msi", "_test", "_tkinter", "winsound", "xxlimited")
_PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase")


def conda(prefix: Path, *wanted: str) -> Path:
    command = ("micromamba", "create", "--quiet", "--yes", "--prefix", prefix)
    channel = ("--override-channels", "--channel", "conda-forge")
    run(*command, *channel, *wanted, env={**os.environ, "CONDA_OVERRIDE_WIN": "10"})
    return prefix


def add_python(app: Path, scratch: Path, own_python: Path) -> list[Part]:
    """Add Python to `app`. Call this once the packages are there, since they too may need DLLs."""
    source = conda(scratch / "windows", "--platform", "win-64", f"python={PYTHON}", _SQLITE)
    extensions = [
        file for file in source.glob("DLLs/*.pyd") if not file.name.startswith(_UNUSED_EXTENSIONS)
    ]
    binaries = [source / "python.exe", *extensions]
    binaries += _libraries_of([*binaries, *app.rglob("*.pyd")], source)
    for file in binaries:
        shutil.copy(file, app)
    _zip_standard_library(source / "Lib", app / f"{_NAME}.zip", own_python)
    # With this file, Python heeds no other installation, no variable and no registry key.
    (app / f"{_NAME}._pth").write_text(f"{_NAME}.zip\n.\npackages\n")
    return _owners(binaries, source)


def _libraries_of(binaries: list[Path], source: Path) -> list[Path]:
    """A binary holds the name of each DLL that it loads."""
    offered = {
        file.name.lower(): file
        for file in (*source.glob("Library/bin/*.dll"), *source.glob("*.dll"))
        if not file.name.startswith(_PART_OF_WINDOWS)
    }
    found = list(binaries)
    for file in found:
        content = file.read_bytes().lower()
        found += [offered.pop(name) for name in list(offered) if f"{name}\0".encode() in content]
    return found[len(binaries) :]


def _zip_standard_library(library: Path, target: Path, own_python: Path) -> None:
    """One file is far quicker than a thousand to unzip, and to read from a USB stick."""
    kept = shutil.copytree(library, library.with_name("kept"), ignore=lambda *_: _UNUSED_MODULES)
    precompile(kept, own_python, "-b")
    with zipfile.ZipFile(target, "w") as archive:
        for file in sorted(kept.rglob("*.pyc")):
            archive.write(file, file.relative_to(kept))


def precompile(folder: Path, own_python: Path, *flags: str) -> None:
    """The folder may be read-only. Unzipping changes the files' times, so those are not checked."""
    unchecked = ("--invalidation-mode", "unchecked-hash")
    run(own_python, "-m", "compileall", "-q", "-f", *unchecked, "-s", folder, *flags, folder)


def _owners(files: list[Path], source: Path) -> list[Part]:
    records = [json.loads(file.read_bytes()) for file in source.glob("conda-meta/*.json")]
    owner = {source / name: record for record in records for name in record["files"]}
    parts = []
    for record in {owner[file]["name"]: owner[file] for file in files}.values():
        folder = Path(record["extracted_package_dir"], "info", "licenses")
        texts = {file.name: file.read_bytes() for file in folder.glob("*") if file.is_file()}
        parts.append(Part(record["name"], record["version"], record["license"], texts))
    return parts
