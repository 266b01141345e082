"""Installs the speech tools that are missing, and prints the Python that has them.

They are large and users never need them, so they stay out of the app's .venv.
"""

import subprocess
import sys
import venv
from pathlib import Path

from scripts.voice.cache import CACHE, one_at_a_time

TOOLS = CACHE / "env"
PYTHON = TOOLS / "bin" / "python"


def install(name: str) -> None:
    """The environment keeps a copy of each list that it has, so pip runs only on a change."""
    wanted, had = Path(__file__).with_name(name), TOOLS / name

    def is_done() -> bool:
        return had.exists() and had.read_bytes() == wanted.read_bytes()

    # Checking before the lock avoids a wait while another clone installs the other list.
    if is_done():
        return
    with one_at_a_time(TOOLS):
        if not PYTHON.exists():
            venv.create(TOOLS, symlinks=True, with_pip=True)
        if not is_done():
            print(f"Installing scripts/voice/{name} into {TOOLS}", file=sys.stderr)
            pip = [PYTHON, "-m", "pip", "install", "--quiet", "--requirement", wanted]
            subprocess.run(pip, check=True, stdout=sys.stderr)
            had.write_bytes(wanted.read_bytes())


if __name__ == "__main__":
    install("requirements.txt")
    if any(flag.startswith("--check") for flag in sys.argv):
        install("requirements-check.txt")
    print(PYTHON)
