"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from kidsgames.commands import command
from kidsgames.store import backups, days
from kidsgames.store.database import default_folder
from kidsgames.store.files import DATABASE, Damaged, StoreError, explained, reading
from kidsgames.times import believable, local_now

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
        if backups.listed(folder):
            way_back = _way_back(folder, backups.last_good(folder))
            fail(f"the database in {folder} is missing. {way_back}")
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
    restoring = command("restore", backup.file, folder=folder)
    return f"To go back to the last good backup, start the server, or run: {restoring}"


def believed_today(folder: Path) -> date:
    """Today's date, with a printed note if that is not what the computer's clock says."""
    now, latest = local_now(), None
    with suppress(StoreError), explained("cannot read it"), reading(folder / DATABASE) as db:
        latest = days.latest(db)
    if (today := believable(now, latest).date()) != now.date():
        news = f"This computer's clock says {now.date()}, so today is taken to be {today}."
        typer.echo(f"Note: {news} Set the clock, or confirm its date in parent mode.", err=True)
    return today
