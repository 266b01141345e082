"""The class's change since a date: how many children can do each step. It names nobody."""

import asyncio
from collections.abc import Collection
from datetime import date, timedelta

from fastapi import Response
from markupsafe import Markup
from nicegui import ui

from kidsgames.i18n import Language, line
from kidsgames.learning import SKILLS, words
from kidsgames.learning.report import Report
from kidsgames.model import Skill
from kidsgames.web.parent import listing, paths, plain, printing
from kidsgames.web.parent.maths import sheets
from kidsgames.web.parent.maths.writing import past_day
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import (
    box,
    card,
    day_in_words,
    field,
    form,
    link,
    note,
    say,
    title,
)

PATH = "/parent/progress/change"
PRINT = "/parent/print/change"
_HALF_A_TERM = timedelta(weeks=6)


async def page(visit: Visit) -> None:
    everyone = await visit.app.children.everyone()
    reports = await visit.app.reports.of(filter(listing.wanted(visit), everyone))
    since, group = _since(visit), listing.chosen_group(visit)

    def show() -> None:
        if day := past_day(typed.value or "", visit.today):
            visit.go(address(PATH, group=group, since=day.isoformat()))
        else:
            error.set_text(say(line("progress-bad-day")))

    title(line("change-title"))
    listing.group_picker(visit, everyone)
    with form(line("change-show"), show):
        typed = field(line("change-since"), since.isoformat()).props("type=date")
        error = note("", "bad")
    picture = await asyncio.to_thread(chart, reports.values(), since, visit.language)
    with card():
        ui.html(picture, sanitize=False)
    with box("actions"):
        link(line("print-now"), address(PRINT, group=group, since=since.isoformat()), icon="print")
        link(line("parent-back"), address(paths.PROGRESS, group=group))


async def to_print(visit: Visit) -> Response:
    found = []
    for members in await sheets.chosen_groups(visit):
        reports = await visit.app.reports.of(members)
        picture = await asyncio.to_thread(chart, reports.values(), _since(visit), visit.language)
        found.append(sheets.sheet(visit, line("change-title"), members, picture))
    return await asyncio.to_thread(printing.to_print, visit, found, PATH)


def chart(reports: Collection[Report], since: date, language: Language) -> Markup:
    def bar(skill: Skill, step: int) -> dict[str, object]:
        own = (report.skills[skill] for report in reports)
        days = [each.reached[step - 1] for each in own if each.secure >= step]
        now, new = len(days), sum(day >= since for day in days)
        label = line("change-bar", step=words.step_key(skill, step), now=now, new=new)
        return {"step": words.step_short(skill, step), "now": now, "new": new, "label": label}

    day = day_in_words(since, language)
    return plain.render(
        "maths/change.html",
        language,
        about=line("change-about", children=len(reports)),
        children=max(len(reports), 1),
        skills=[
            (words.skill_name(skill), [bar(skill, step) for step in range(1, steps + 1)])
            for skill, steps in SKILLS.items()
        ],
        before=line("change-before", day=day),
        after=line("change-after", day=day),
        caution=line("change-caution"),
    )


def _since(visit: Visit) -> date:
    typed = visit.request.query_params.get("since", "")
    return past_day(typed, visit.today) or visit.today - _HALF_A_TERM
