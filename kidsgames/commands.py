"""A command to show to a grown-up, as it must be typed on this computer.

Plain `kidsgames` is rarely on the path: not after scripts/start, uvx or the Windows folder.
"""

import shlex
import subprocess
import sys
from pathlib import Path


def command(*arguments: str | Path, folder: Path) -> str:
    """The command line for this installation and data folder, which works from any directory."""
    words = [*_program(), *arguments, "--data-dir", folder]
    typed = [str(word.absolute() if isinstance(word, Path) else word) for word in words]
    if sys.platform == "win32":  # list2cmdline leaves these bare, and Command Prompt acts on them
        quoted = (
            f'"{w}"' if set(w) & set("&^(),;") else subprocess.list2cmdline([w]) for w in typed
        )
        return " ".join(quoted)
    return shlex.join(typed)


def _program() -> list[str | Path]:
    python = Path(sys.executable)
    script = (
        python.with_stem("kidsgames") if python.suffix == ".exe" else python.with_name("kidsgames")
    )
    return [script] if script.is_file() else [python, "-m", "kidsgames"]


def has_windows_folder() -> bool:
    """Whether this is the folder that has "Reset PIN" to double-click."""
    return (Path(sys.executable).parent.parent / "Reset PIN.bat").is_file()
