"""What a kill would leave of a data folder, at each step of some work."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from kidsgames.store import revisions


@contextmanager
def at_every_step(folder):
    """Yields a list that fills with copies: one before each change of a file, and each commit's."""
    left = []

    def copying(step):
        def copy_and_step(*args, **kwargs):
            left.append(shutil.copytree(folder, folder.with_name(f"killed-{len(left)}")))
            return step(*args, **kwargs)

        return copy_and_step

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in ((Path, "rename"), (Path, "replace"), (revisions, "write_marker")):
            patch.setattr(owner, name, copying(getattr(owner, name)))
        yield left
    assert left


def files_holding(folder, *traces):
    found = {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    return [name for name, data in found.items() if any(t.encode() in data for t in traces)]
