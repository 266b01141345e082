"""Telling a grown-up what was found wrong with the data, and what was lost."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kidsgames.app import backups
from kidsgames.app.backups import Damage, Extent
from kidsgames.i18n import Language, Line, line
from kidsgames.web.parent.restoring import restore, time_in_words
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import box, button, card, note, text
from kidsgames.web.shell.notices import in_words


async def offer_after_damage(visit: Visit) -> None:
    if trouble := visit.app.upkeep.trouble:
        note(line("data-not-made", cause=in_words(trouble, visit.language)), "warning")
    if trouble := visit.app.erasure.trouble:
        note(line("data-not-erased", cause=in_words(trouble, visit.language)), "warning")
    for found in await visit.app.backups.damage():
        _notice(visit, found)


def _notice(visit: Visit, found: Damage) -> None:
    def still_kept(name: str | None) -> Path | None:
        """Whether a damaged file is still there. Erasing a child deletes such files."""
        file = visit.app.backups.folder / backups.FOLDER / (name or "")
        return file if file.is_file() else None

    async def close() -> None:
        await visit.app.backups.forget_damage()
        visit.go(visit.request.url.path)

    is_loss = found.extent in (Extent.WHOLE, Extent.LATEST) or found.lost > 0
    offered = still_kept(found.last_good) if is_loss else None
    with card(line("damage-title", extent=found.extent)).classes("alarming"):
        for sentence in _about(found, visit.language):
            text(sentence)
        if offered:
            text(line("damage-offer"))
        elif is_loss and not found.back_to and found.extent is not Extent.LATEST:
            text(line("damage-no-backup"))
        if found.kept_as and still_kept(found.kept_as):
            text(line("damage-kept", file=found.kept_as), "quiet")
        error = note("", "bad")
        with box("actions"):
            if offered and visit.is_private:
                button(line("damage-restore"), partial(restore, visit, offered, error), kind="main")
            button(line("damage-dismiss") if offered else line("damage-seen"), close)


def _about(found: Damage, language: Language) -> Iterator[Line]:
    if found.extent is Extent.ROWS:
        lost = line("damage-lost", lost=found.lost, children=found.lost_children)
        yield lost if found.lost else line("damage-mended")
        return
    yield line("damage-about", extent=found.extent)
    if found.back_to is None:
        return
    yield line("damage-back-to", time=time_in_words(found.back_to.astimezone(), language))
    if found.lost_until:
        until = time_in_words(found.lost_until.astimezone(), language)
        children, answers = found.lost_children, found.lost_answers
        yield line("damage-lost-until", time=until, children=children, answers=answers)
    else:
        yield line("damage-complete") if found.is_complete else line("damage-lost-since")
