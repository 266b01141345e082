"""Stopping the server, from its own computer: nobody elsewhere could start it again."""

from fastapi import Response
from nicegui import app
from starlette.background import BackgroundTask

from kidsgames.i18n import Line, line
from kidsgames.web.parent import plain
from kidsgames.web.parent.section import Visit
from kidsgames.web.shell.peers import is_own_machine


async def ask(visit: Visit) -> Response:
    if not is_own_machine(visit.request):
        return _refuse(visit)
    return _page(
        visit,
        line("stop-question"),
        line("stop-about"),
        warning=line("stop-lesson-is-on") if visit.app.classroom.lesson else None,
        back=line("parent-cancel"),
        submit=line("stop-yes"),
    )


async def stop(visit: Visit) -> Response:
    """Stop the server, and answer with a plain page that won't try to reconnect."""
    if not is_own_machine(visit.request):
        return _refuse(visit)
    response = _page(visit, line("stop-done"), line("stop-done-about"))
    response.background = BackgroundTask(app.shutdown)
    return response


def _refuse(visit: Visit) -> Response:
    about = line("stop-elsewhere")
    return _page(visit, line("stop-link"), about, back=line("parent-back"), status=403)


def _page(
    visit: Visit, title: Line, about: Line, *, status: int = 200, **more: Line | None
) -> Response:
    parts = {"warning": None, "back": None, "submit": None, **more}
    return plain.page("stop.html", visit.language, status=status, title=title, about=about, **parts)
