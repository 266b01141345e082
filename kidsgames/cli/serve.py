"""`kidsgames`, with no command: run the server."""

from contextlib import closing, suppress
from typing import Annotated

import typer

from kidsgames.cli.common import DataDir, fail
from kidsgames.play.clock import RealClock
from kidsgames.play.tables import Tables
from kidsgames.store.database import Database, StoreError, default_folder


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8080,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name for this server.")
    ] = None,
) -> None:
    """Two board games for children of 4 to 7. With no command, starts the server."""
    if context.invoked_subcommand:
        return
    from kidsgames.web import server  # slow to import, and no other command needs it

    address = server.Address(host, port, tuple(allow_host or ()))
    try:
        with (
            closing(Database(data_dir or default_folder())) as database,
            suppress(KeyboardInterrupt),
        ):
            server.serve(Tables(database, RealClock()), address, open_browser=not no_browser)
    except (StoreError, server.CannotListen) as error:
        fail(error)
