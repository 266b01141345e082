"""Pyodide and the packages that run in it. Deno and pip check each against its pinned hash."""

import hashlib
import io
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from deno import find_deno_bin

from kidsgames.i18n import Language
from scripts.standalone.packs import Files

HERE = Path(__file__).parent
ROOT = HERE.parent.parent

_PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_FOR_DENO = ("package.json", "deno.lock", "compile.js")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_UNUSED = (
    *("*/", "*.dist-info/*", "*.pyi", "babel/messages/*", "pydantic/v1/*", "pytz/zoneinfo/*"),
    *("_pyrepl/*", "unittest/*", "wsgiref/*", "xmlrpc/*"),
)


class BuildError(Exception):
    pass


class Downloads:
    """Downloads are kept in the virtual environment, so only the first build needs the network."""

    def __init__(self) -> None:
        pins = [HERE / name for name in (*_FOR_DENO, "requirements.txt", Path(__file__).name)]
        key = b"".join(file.read_bytes() for file in pins) + " ".join(Language).encode()
        self.folder = Path(sys.prefix) / "standalone" / hashlib.sha256(key).hexdigest()[:12]
        self.npm = self.folder / "node_modules"
        _check_versions()
        if not (self.folder / "finished").exists():
            shutil.rmtree(self.folder.parent, ignore_errors=True)
            self._fetch()
            (self.folder / "finished").touch()

    @property
    def wheels(self) -> list[Path]:
        return sorted(self.folder.glob("*.whl"))

    def runtime(self) -> Files:
        files = {name: (self.npm / "pyodide" / name).read_bytes() for name in _RUNTIME}
        return files | {"python_stdlib.zip": (self.folder / "stdlib.zip").read_bytes()}

    def packages(self) -> Files:
        return unzipped(self.folder / "packages.zip")

    def compiled(self, files: Files) -> Files:
        with TemporaryDirectory() as scratch:
            (archive := Path(scratch) / "files.zip").write_bytes(_zipped(files))
            self._compile(archive)
            return unzipped(archive)

    def _fetch(self) -> None:
        print("Fetching and compiling Pyodide and its packages ...", file=sys.stderr)
        self.folder.mkdir(parents=True)
        for name in _FOR_DENO:
            shutil.copy(HERE / name, self.folder)
        self._deno("install")
        self._run(
            *(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *_PLATFORM),
            *("--only-binary", ":all:", "--require-hashes", "-r", HERE / "requirements.txt"),
        )
        stdlib, packages = self.folder / "stdlib.zip", self.folder / "packages.zip"
        stdlib.write_bytes(_zipped(_used(self.npm / "pyodide/python_stdlib.zip")))
        packages.write_bytes(_zipped(_used(*self.wheels)))
        self._compile(stdlib, packages)
        stdlib.write_bytes(_zipped(unzipped(stdlib), ZIP_DEFLATED))

    def _compile(self, *archives: Path) -> None:
        self._deno("run", "--allow-read", "--allow-write", "--allow-env", "compile.js", *archives)

    def _deno(self, command: str, *arguments: str | Path) -> None:
        # Without a configuration of its own, Deno would find the project's in a folder above.
        (self.folder / "deno.json").write_text("{}")
        self._run(find_deno_bin(), command, "--quiet", "--frozen", *arguments)

    def _run(self, *command: str | Path) -> None:
        if subprocess.run(command, cwd=self.folder, check=False).returncode:
            raise BuildError(f"this failed, for the cause above: {' '.join(map(str, command))}")


def unzipped(archive: Path) -> Files:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _zipped(files: Mapping[str, bytes], compression: int = ZIP_STORED) -> bytes:
    """A zip with no dates, so that an unchanged runtime is the same file in every build."""
    with ZipFile(archive := io.BytesIO(), "w") as opened:
        for name, content in files.items():
            opened.writestr(ZipInfo(name), content, compression)
    return archive.getvalue()


def _used(*archives: Path) -> Files:
    locales = {"root", "en_US", "en_US_POSIX"}
    for language in Language:
        locales |= {language.locale.language, str(language.locale)}
    return {
        name: content
        for archive in archives
        for name, content in unzipped(archive).items()
        if not any(fnmatch(name, pattern) for pattern in _UNUSED)
        and not (name.startswith("babel/locale-data/") and Path(name).stem not in locales)
    }


def _check_versions() -> None:
    """The site must run the versions that the tests do."""
    tested = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pinned = re.findall(r"^\S+==\S+", (HERE / "requirements.txt").read_text("utf-8"), re.MULTILINE)
    if differing := [each for each in pinned if each not in tested]:
        raise BuildError(
            f"constraints.txt has other versions than {HERE / 'requirements.txt'}: {differing}"
        )
