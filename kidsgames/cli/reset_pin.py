"""`kidsgames reset-pin`"""

import typer

from kidsgames.cli.common import DataDir, failing_clearly, folder_of, must_have_data
from kidsgames.store import pins
from kidsgames.store.database import borrow


def reset_pin(context: typer.Context, data_dir: DataDir = None) -> None:
    """Forget parent mode's PIN, and nothing else."""
    folder = folder_of(context, data_dir)
    must_have_data(folder)
    with failing_clearly(folder), borrow(folder) as db:
        pins.reset(db)
    print("The PIN is gone, and everything else is kept. Open /parent to choose a new one.")
