"""What NiceGUI keeps about a page, and gives no public way to change."""

from copy import copy
from typing import Any

from fastapi import Response
from nicegui import Client


def response_of(page: Client) -> Response:
    """The page's response, made early so that headers and cookies can be added."""
    return page.build_response(page.request)


def set_quasar_language(page: Client, pack: Any) -> None:
    """NiceGUI keeps the language with the route, so this visit gets a copy of its own."""
    page.page = copy(page.page)
    page.page.language = pack
