"""Putting the pages on a port."""

import errno
import os
import socket
from dataclasses import dataclass
from pathlib import Path

from nicegui import app, ui

from kidsgames.assets import STATIC
from kidsgames.play.tables import Tables
from kidsgames.store.times import Now, local_now
from kidsgames.web.parent.routes import add_parent_routes
from kidsgames.web.routes import add_routes
from kidsgames.web.shell import internals
from kidsgames.web.shell.hosts import OwnHostsOnly, own_names
from kidsgames.web.shell.notices import replace_not_found_page
from kidsgames.web.shell.static_files import serve_static_files, static


class CannotListen(Exception):
    pass


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    other_names: tuple[str, ...] = ()
    certfile: Path | None = None
    keyfile: Path | None = None

    @property
    def url(self) -> str:
        """Where this machine's own browser finds the server."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        scheme = "https" if self.certfile else "http"
        return f"{scheme}://{f'[{host}]' if ':' in host else host}:{self.port}/"


def serve(tables: Tables, address: Address, *, open_browser: bool, now: Now = local_now) -> None:
    """Run until interrupted."""
    _check_free(address)
    internals.use_our_templates(static=static)
    serve_static_files()
    replace_not_found_page()
    add_routes(tables)
    app.on_startup(internals.tighten_sockets)
    app.on_startup(lambda: print(f"kidsgames is at {address.url} (Ctrl+C stops it)", flush=True))
    add_parent_routes(tables, now)
    app.add_middleware(OwnHostsOnly, names={*own_names(), address.host, *address.other_names})
    ui.run(
        host=address.host,
        port=address.port,
        show=open_browser,
        reload=False,
        tailwind=False,
        show_welcome_message=False,
        favicon=STATIC / "art/ui/icon.svg",
        reconnect_timeout=120,  # a page that loses Wi-Fi for less than this needs no reload
        proxy_headers=False,
        timeout_graceful_shutdown=2,
        ssl_certfile=address.certfile,
        ssl_keyfile=address.keyfile,
    )


def _check_free(address: Address) -> None:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        socket.create_server((address.host, address.port), family=family).close()
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            cause = f"port {address.port} is already in use; choose another with --port"
        else:
            why = os.strerror(code) if code > 0 else "no such address"
            cause = f"cannot listen on {address.host} port {address.port}: {why}"
        raise CannotListen(cause) from error
