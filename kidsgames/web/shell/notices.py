"""A friendly page with a way home, for when there is no game to show. It opens no socket."""

import logging

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from nicegui import app

from kidsgames.app import StoreError
from kidsgames.app.backups import Damaged, DiskFull
from kidsgames.i18n import Language, Line, line
from kidsgames.views.errors import why_not_saved
from kidsgames.web.shell.templating import render
from kidsgames.web.shell.visitor import Visitor

TOO_OLD = {language: line("browser-too-old").text(language) for language in Language}

log = logging.getLogger(__name__)


def notice(request: Request, status: int, cause: Line | None = None) -> Response:
    """`cause` is in small print, for a grown-up."""
    language, asleep = Visitor.of(request).language, status == 503
    page = render(
        "notice.html",
        language=language,
        asleep=asleep,
        title=(line("sleeping") if asleep else line("lost")).text(language),
        home=line("go-home").text(language),
        cause=cause.text(language) if cause else "",
    )
    return HTMLResponse(page, status, headers={"Cache-Control": "no-store"})


def cannot_save(request: Request, error: StoreError) -> Response:
    log.error("%s", error)
    return notice(request, 503, why_not_saved(error))


def in_words(error: StoreError, language: Language) -> str:
    """A storage error in words, for a grown-up who has signed in."""
    if isinstance(error, DiskFull):
        return line("cause-disk-full").text(language)
    return line("cause-damaged").text(language) if isinstance(error, Damaged) else str(error)


def replace_not_found_page() -> None:
    app.add_exception_handler(404, lambda request, _: notice(request, 404))
