"""What the commands share."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from kidsgames.store import backups
from kidsgames.store.database import default_folder
from kidsgames.store.files import DATABASE, Damaged, StoreError

DataDir = Annotated[
    Path | None,
    typer.Option(help="Where games are saved. By default, your own data folder."),
]


def fail(cause: object) -> NoReturn:
    typer.echo(f"kidsgames: {cause}", err=True)
    raise typer.Exit(1)


def folder_of(context: typer.Context, data_dir: Path | None) -> Path:
    """--data-dir counts before the command's name as well as after it."""
    return Path(data_dir or context.find_root().params.get("data_dir") or default_folder())


def must_have_data(folder: Path) -> None:
    if not (folder / DATABASE).exists():
        fail(f"there is no kidsgames data in {folder}; name the right folder with --data-dir")


@contextmanager
def failing_clearly(folder: Path) -> Iterator[None]:
    try:
        yield
    except Damaged as error:
        good = backups.last_good(folder)
        fail(f"{error}. {_way_back(folder, good)}")
    except StoreError as error:
        fail(error)


def _way_back(folder: Path, backup: backups.Backup | None) -> str:
    if backup is None:
        return "There is no good backup in the data folder."
    command = shlex.join(["kidsgames", "restore", str(backup.file), "--data-dir", str(folder)])
    return f"To go back to the last good backup, run: {command}"
