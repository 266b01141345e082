"""What the steps of the build share."""

import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PYTHON = "3.11"
"""Later versions crash under Wine 8, and so could not be tried."""


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class Part:
    """Someone's work that goes into the zip."""

    name: str
    version: str
    licence: str
    texts: Mapping[str, bytes]
    """The licence's files, by name."""


def run(*command: object, env: Mapping[str, str] | None = None) -> None:
    words = [str(word) for word in command]
    if subprocess.run(words, env=env, check=False).returncode:
        raise BuildError(f"this failed, for the cause above: {' '.join(words)}")


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
