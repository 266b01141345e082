"""Backups: making one, and going back to one."""

from contextlib import AsyncExitStack
from functools import partial

from fastapi import Response
from fastapi.responses import FileResponse
from nicegui.elements.upload_files import FileUpload
from starlette.background import BackgroundTask

from kidsgames.app import backups
from kidsgames.commands import command
from kidsgames.i18n import Line, line
from kidsgames.web.parent import new_year, plain
from kidsgames.web.parent.damage import offer_after_damage
from kidsgames.web.parent.paths import DATA
from kidsgames.web.parent.restoring import restore, time_in_words
from kidsgames.web.parent.section import Section, Visit
from kidsgames.web.parent.uploads import file_button
from kidsgames.web.parent.widgets import (
    Note,
    box,
    button,
    card,
    link,
    note,
    say,
    text,
    title,
)

DOWNLOAD = "/parent/backup"
_MOST_BYTES = 1024**3
_SQLITE = "application/vnd.sqlite3"


async def _page(visit: Visit) -> None:
    folder, kept = visit.app.backups.folder, await visit.app.backups.listed()
    title(line("data-title"), line("data-about", folder=str(folder.resolve())))
    await offer_after_damage(visit)
    with card(line("data-backup"), line("data-backup-about")):
        with box("actions"):
            link(line("data-download"), DOWNLOAD, kind="main", icon="download")
            file_button(
                visit,
                line("data-upload"),
                lambda file: _restore_upload(visit, file, error),
                most_bytes=_MOST_BYTES,
                too_big=lambda: error.set_text(say(_too_big(visit))),
            )
        error = note("", "bad")
    with card(line("year-title"), line("year-about")):
        link(line("year-open"), new_year.PATH)
    await new_year.offer_leavers(visit)
    with card(line("data-automatic"), line("data-automatic-about", kept=backups.KEPT)):
        kept_error = note("", "bad")
        if not kept:
            text(line("data-none"))
        with box("rows"):
            for backup in kept:
                _row(visit, backup, kept_error)


def _too_big(visit: Visit) -> Line:
    file = line("data-file").text(visit.language)
    return line("data-too-big", command=command("restore", file, folder=visit.app.backups.folder))


def _row(visit: Visit, backup: backups.Backup, error: Note) -> None:
    with box("entry"):
        with box("grow"):
            text(time_in_words(backup.made, visit.language), "name")
            text(line("data-reason", reason=backup.reason), "quiet")
        button(line("data-restore"), partial(restore, visit, backup.file, error))


async def _restore_upload(visit: Visit, upload: FileUpload, error: Note) -> None:
    async with visit.app.backups.received(upload.save) as file:
        await restore(visit, file, error)


async def _download(visit: Visit) -> Response:
    """Send a backup from the disk in pieces. Compressing it would cost more than it saves."""
    name = f"kidsgames-{visit.today}.sqlite3"
    async with AsyncExitStack() as stack:
        try:
            file = await stack.enter_async_context(visit.app.backups.fresh())
        except backups.DiskFull:  # A full disk is just when a copy elsewhere is most wanted.
            return plain.attachment(await visit.app.backups.in_memory(), name, _SQLITE)
        return FileResponse(
            file,
            headers={"Content-Encoding": "identity"},
            media_type=_SQLITE,
            filename=name,
            background=BackgroundTask(stack.pop_all().aclose),
        )


SECTION = Section(
    line("data-title"), "backup", {DATA: _page, new_year.PATH: new_year.page}, {DOWNLOAD: _download}
)
