"""Where disks and operating systems differ."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote


def uri(file: PurePath) -> str:
    """The file's URI.

    `as_uri` would make a network drive's server the host, which SQLite refuses.
    """
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"


def is_remote(folder: Path) -> bool:
    """Whether the folder is on another computer, as //server/share or server:/share."""
    source = folder.resolve().as_posix()  # on Windows, this turns a mapped drive into its share
    if sys.platform != "win32":
        try:
            listed = subprocess.run(["df", "-P", source], capture_output=True, check=True).stdout
            source = os.fsdecode(listed.splitlines()[1].split()[0])
        except (OSError, subprocess.CalledProcessError):
            return False
        return source.startswith("//") or ":/" in source
    return source.startswith("//") or folder.as_posix().startswith("//")


def identity(file: Path) -> object:
    """A value that changes if the file is deleted or replaced. Windows allows neither."""
    if sys.platform != "win32":
        with suppress(FileNotFoundError):
            found = file.stat()
            return found.st_dev, found.st_ino
    return None


def make_private(path: Path) -> None:
    """Take away all permissions but the owner's. A FAT or network drive may have none to take."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # On macOS, fsync leaves the data in the disk's own cache.
        import fcntl

        with suppress(OSError):  # Not every file system supports this.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
