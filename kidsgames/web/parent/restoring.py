"""Going back to a backup, once a grown-up has seen what it holds."""

from datetime import datetime
from pathlib import Path

from babel.dates import format_time

from kidsgames.app import backups
from kidsgames.i18n import Language, line
from kidsgames.web.parent.paths import DATA
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import Note, box, button, day_in_words, dialog, say, switch


async def restore(visit: Visit, file: Path, error: Note) -> None:
    try:
        async with visit.app.backups.checked(file) as checked:
            error.set_text("")
            erased = await visit.app.backups.erased_since(checked)
            about = line("data-confirm-about", children=checked.children, games=checked.games)
            # An automatic backup holds no erased child, except leavers who may still come back.
            usual = await visit.app.backups.is_automatic(file)
            with dialog(line("data-confirm"), about) as asking:
                label = line("data-with-erased", children=len(erased))
                wanted = switch(label, usual, line("data-with-erased-about")) if erased else None
                with box("actions"):
                    button(line("parent-cancel"), asking.close)
                    button(line("data-restore"), lambda: asking.submit(True), kind="danger")
            if await asking:
                await visit.app.backups.restore(checked, with_erased=bool(wanted and wanted.value))
                visit.go(DATA, line("data-restored"))
    except backups.Newer:
        error.set_text(say(line("data-newer")))
    except backups.Damaged:
        error.set_text(say(line("data-bad")))


def time_in_words(time: datetime, language: Language) -> str:
    clock = format_time(time.time(), "short", locale=language.locale)
    return line("data-made", day=day_in_words(time, language), time=clock).text(language)
