"""What the commands share."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

DataDir = Annotated[
    Path | None,
    typer.Option(help="Where games are saved. By default, your own data folder."),
]


def fail(cause: object) -> NoReturn:
    typer.echo(f"kidsgames: {cause}", err=True)
    raise typer.Exit(1)
