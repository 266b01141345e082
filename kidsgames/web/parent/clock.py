"""Telling a grown-up that the computer's date is not believed."""

from kidsgames.i18n import line
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import box, button, card, day_in_words, text


def warn_of_the_clock(visit: Visit) -> None:
    calendar = visit.app.calendar
    if (doubted := calendar.doubted) is None:
        return

    async def believe() -> None:
        await calendar.believe_the_clock()
        visit.go(f"{visit.request.url.path}?{visit.request.url.query}", line("clock-believed"))

    says, kept = (day_in_words(day, visit.language) for day in (doubted, visit.today))
    with card(line("clock-title")).classes("alarming"):
        text(line("clock-about", says=says, kept=kept))
        if calendar.may_be_right:
            if doubted < visit.today:
                text(line("clock-corrects", says=says))
            with box("actions"):
                button(line("clock-is-right", says=says), believe)
