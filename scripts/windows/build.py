"""Builds the Windows folder, with Python and the app inside, as a zip."""

import argparse
import shutil
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.windows.common import HERE, PYTHON, BuildError
from scripts.windows.licences import with_what_is_inside, write_licences
from scripts.windows.packages import add_packages
from scripts.windows.runtime import add_python, conda, precompile

MOST_BYTES = 100_000_000
ENCODINGS = {".bat": "cp932", ".txt": "utf-8-sig"}


def build(target: Path, scratch: Path) -> None:
    folder = scratch / "kidsgames"
    app, packages = folder / "app", folder / "app" / "packages"
    print("Fetching the build's own Python and uv ...", flush=True)
    tools = conda(scratch / "tools", f"python={PYTHON}", "uv") / "bin"
    print("Installing the app and its packages ...", flush=True)
    parts = add_packages(packages, scratch, tools)
    precompile(packages, tools / "python")
    print("Adding Python for Windows ...", flush=True)
    parts += add_python(app, scratch, tools / "python")
    parts = with_what_is_inside(parts, packages)
    write_licences(parts, folder / "Licences")
    for file in (HERE / "folder").iterdir():
        (folder / file.name).write_bytes(for_windows(file))
    archive = scratch / "kidsgames.zip"
    count = _zip(folder, archive)
    if (size := archive.stat().st_size) > MOST_BYTES:
        raise BuildError(f"the zip has {size:,} bytes, and may have {MOST_BYTES:,} at most")
    shutil.move(archive, target)
    print(f"{target}: {size / 1e6:.1f} MB, {count} files, the licences of {len(parts)} parts")


def for_windows(file: Path) -> bytes:
    return file.read_text("utf-8").replace("\n", "\r\n").encode(ENCODINGS[file.suffix])


def _zip(folder: Path, target: Path) -> int:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            # Not every way of copying a folder keeps its empty folders.
            if path.is_dir() and not any(path.iterdir()):
                (path / "unused").touch()
        files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
        for file in files:
            archive.write(file, file.relative_to(folder.parent))
    return len(files)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/build-windows", description=__doc__)
    parser.add_argument("zip", type=Path, metavar="FILE.zip")
    target = parser.parse_args().zip
    if target.suffix.lower() != ".zip" or target.is_dir():
        parser.error(f"{target} must be a file whose name ends in .zip")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="kidsgames-") as scratch:
            build(target, Path(scratch))
    except (BuildError, OSError) as error:
        sys.exit(f"build-windows: {error}")


if __name__ == "__main__":
    main()
