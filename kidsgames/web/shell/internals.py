"""Everything that rests on NiceGUI's internals, on the server's side.

tests/web/test_internals.py fails when an upgrade moves them. The browser's side is
static/js/connection.js.
"""

from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from nicegui import client, core

_PING_SECONDS = 4


def use_our_templates(**globals: object) -> None:
    """Our index.html goes first. It gives children the light page, and others the stock one."""
    environment = client.templates.env
    assert environment.loader is not None
    ours = FileSystemLoader(Path(__file__).parent / "templates")
    environment.loader = ChoiceLoader([ours, PrefixLoader({"stock": environment.loader})])
    environment.globals.update(globals)


def render(template: str, **values: Any) -> str:
    return client.templates.env.get_template(template).render(values)


def tighten_sockets() -> None:
    """Call after start-up, which sets its own pings."""
    core.sio.eio.ping_interval = core.sio.eio.ping_timeout = _PING_SECONDS
    core.sio.eio.cors_allowed_origins = None  # which means: our own origin only
