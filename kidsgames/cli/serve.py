"""`kidsgames`, with no command: run the server."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from kidsgames.cli.common import DataDir, fail
from kidsgames.play.clock import RealClock
from kidsgames.play.tables import Tables
from kidsgames.store.database import Database, StoreError, default_folder
from kidsgames.web.address import Address, CannotListen


def serve(
    context: typer.Context,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8080,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    kiosk: Annotated[
        bool, typer.Option("--kiosk", help="Serve tablets on the local network.")
    ] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name for this server.")
    ] = None,
    ssl_certfile: Annotated[
        Path | None, typer.Option(help="A PEM certificate, to serve HTTPS.")
    ] = None,
    ssl_keyfile: Annotated[Path | None, typer.Option(help="The certificate's key.")] = None,
) -> None:
    """Two board games for children of 4 to 7. With no command, starts the server."""
    if context.invoked_subcommand:
        return
    from kidsgames.web import server  # slow to import, and no other command needs it

    address = Address(
        host or ("0.0.0.0" if kiosk else "127.0.0.1"),
        port,
        tuple(allow_host or ()),
        ssl_certfile,
        ssl_keyfile,
        switchable=not (host or kiosk),
    )
    try:
        with (
            closing(Database(data_dir or default_folder())) as database,
            suppress(KeyboardInterrupt),
        ):
            tables = Tables(database, RealClock())
            server.serve(tables, address, open_browser=not no_browser, as_kiosk=kiosk)
    except (StoreError, CannotListen) as error:
        fail(error)
