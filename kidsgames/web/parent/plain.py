"""Responses that need no socket: the door, pages to print, and files."""

from pathlib import Path

from fastapi import Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from kidsgames.i18n import Language, Line
from kidsgames.views.static_files import static


@pass_context
def _in_words(context: Context, value: object) -> object:
    return value.text(context["language"]) if isinstance(value, Line) else value


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    finalize=_in_words,
    undefined=StrictUndefined,
)
_TEMPLATES.globals["static"] = static


def render(template: str, language: Language, **values: object) -> Markup:
    """Every value is escaped, and a `Line` is put into `language`."""
    return Markup(_TEMPLATES.get_template(template).render(values, language=language))


def page(template: str, language: Language, *, status: int = 200, **values: object) -> Response:
    return HTMLResponse(render(template, language, **values), status)


def attachment(content: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)
