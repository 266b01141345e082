"""`kidsgames`, with no command: run the server."""

import webbrowser
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import Annotated

import typer

from kidsgames.app import upkeep
from kidsgames.cli import running, window
from kidsgames.cli.common import DataDir, fail
from kidsgames.commands import command
from kidsgames.i18n import line
from kidsgames.play.clock import RealClock
from kidsgames.play.tables import Tables
from kidsgames.store.database import Database, StoreError, default_folder
from kidsgames.store.errors import DiskFull
from kidsgames.web.address import WELCOME, Address, CannotListen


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
    just_open: Annotated[
        bool,
        typer.Option("--open", help="Open the running server, or start one on a free port."),
    ] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name for this server.")
    ] = None,
    ssl_certfile: Annotated[
        Path | None, typer.Option(help="A PEM certificate, to serve HTTPS.")
    ] = None,
    ssl_keyfile: Annotated[Path | None, typer.Option(help="The certificate's key.")] = None,
) -> None:
    """Two board games for children of 3 to 7. With no command, starts the server."""
    if context.invoked_subcommand:
        return
    address = Address(
        host or ("0.0.0.0" if kiosk else "127.0.0.1"),
        port,
        tuple(allow_host or ()),
        ssl_certfile,
        ssl_keyfile,
        switchable=not (host or kiosk),
    )
    folder, first_page = data_dir or default_folder(), WELCOME if just_open else "/"
    take = running.take_unless_running if just_open else Database
    try:
        with suppress(KeyboardInterrupt), closing(take(folder)) as database:
            if just_open:
                address = _on_a_free_port(address)
                window.tell(line("window-keep-open"))
            with (
                upkeep.keeping_uploads_in(folder),
                running.noting(folder, address.url),
                window.ignoring_clicks() if just_open else nullcontext(),
            ):
                # The server is slow to import, and the other commands don't need it.
                from kidsgames.web import server

                tables = Tables(database, RealClock())
                server.serve(
                    tables, address, open_browser=not no_browser and first_page, as_kiosk=kiosk
                )
    except running.Running as other:
        window.tell(line("window-running", url=other.url))
        if not (no_browser or webbrowser.open(other.url.removesuffix("/") + first_page)):
            fail(f"no browser could be opened; go to {other.url} in yours")
    except DiskFull as error:
        rescue = command("backup", "FILE", folder=folder)
        fail(f"{error}. Make room there, or copy the data to a FILE on another disk: {rescue}")
    except (StoreError, CannotListen) as error:
        fail(error)


def _on_a_free_port(wanted: Address) -> Address:
    address = wanted.or_next_free()
    if address != wanted:
        window.tell(line("window-other-port", taken=str(wanted.port), port=str(address.port)))
    return address
