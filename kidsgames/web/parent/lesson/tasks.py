"""A sheet for each child in line, with something to do while they wait."""

import asyncio
from collections.abc import Sequence
from random import Random

from fastapi import Response
from markupsafe import Markup

from kidsgames.i18n import line
from kidsgames.learning import Learner
from kidsgames.learning.report import Report
from kidsgames.learning.worksheet import worksheet
from kidsgames.model import Child, Skill
from kidsgames.web.parent import listing, paths, plain, printing
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import day_in_words, link

PATH = "/parent/print/tasks"


def link_for(children: Sequence[int]) -> None:
    """Link to the sheets in a new tab, so that the lesson's page stays as it is."""
    to = address(PATH, children="-".join(map(str, children[: listing.PAGE])))
    link(line("tasks-print"), to, icon="print").props("target=_blank")


async def sheets(visit: Visit) -> Response:
    app, wanted = visit.app, visit.request.query_params.get("children", "").split("-")
    ids = set(wanted[: listing.PAGE])
    found = [child for child in await app.children.everyone() if str(child.id) in ids]
    focus = (app.classroom.lesson or await app.planner.choices()).focus
    learners = await app.reports.learners(found)
    made = (_sheet(visit, child, learners[child.id], focus) for child in found)
    return await asyncio.to_thread(printing.to_print, visit, made, paths.LESSON)


def _sheet(visit: Visit, child: Child, learner: Learner, focus: Sequence[Skill]) -> Markup:
    wanted = focus or [need.skill for need in Report.of(learner).needs]
    parts = worksheet(learner, wanted, Random(f"{child.id} {visit.today}"))
    language = child.language or visit.language
    return plain.render(
        "task.html",
        language,
        child=child,
        day=day_in_words(visit.today, language),
        parts=[(line("task-how", skill=skill), questions) for skill, questions in parts.items()],
        when_done=line("task-when-done"),
    )
