"""For paper: a page for each family, the grid, the small groups, and the plan for six weeks."""

import asyncio
from collections.abc import Iterator, Sequence

from fastapi import Response
from markupsafe import Markup

from kidsgames.app.reports import Report
from kidsgames.i18n import Line, line
from kidsgames.learning.slips import LATELY
from kidsgames.learning.standing import NextStep, Standing, need, standing
from kidsgames.model import Child, Skill
from kidsgames.web.parent import listing, paths, plain, printing
from kidsgames.web.parent.maths import words
from kidsgames.web.parent.maths.earlier import earlier_counting
from kidsgames.web.parent.maths.grid import grid
from kidsgames.web.parent.maths.steps_chart import steps_chart
from kidsgames.web.parent.maths.to_act_on import to_act_on
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import day_in_words

PAGES = "/parent/print/pages"
GRID = "/parent/print/grid"
GROUPS = "/parent/print/groups"
PLAN = "/parent/print/plan"
_ROWS_ON_A_SHEET = 42
_WEEKS = range(1, 7)


async def pages(visit: Visit) -> Response:
    found = await visit.app.reports.load(listing.wanted(visit))
    sheets = (_family_page(visit, report) for report in found)
    return await asyncio.to_thread(printing.to_print, visit, sheets, paths.PROGRESS)


async def grids(visit: Visit) -> Response:
    found = list(filter(listing.wanted(visit), await visit.app.children.everyone()))
    learners = await visit.app.reports.learners(found)
    sheets = (
        _sheet(visit, line("grid-title"), some, grid(some, learners, visit.language))
        for some in _by_group(found)
    )
    return await asyncio.to_thread(printing.to_print, visit, sheets, paths.PROGRESS)


async def groups(visit: Visit) -> Response:
    sheets = []
    for some in _by_group(list(filter(listing.wanted(visit), await visit.app.children.everyone()))):
        learners = await visit.app.reports.learners(some)
        latest = await visit.app.reports.latest(some, LATELY)
        actions = await asyncio.to_thread(to_act_on, some, learners, latest, visit.language)
        sheets.append(_sheet(visit, line("act-title"), some, actions))
    return await asyncio.to_thread(printing.to_print, visit, sheets, paths.PROGRESS)


async def plan(visit: Visit) -> Response:
    sheet = plain.render(
        "maths/plan.html",
        visit.language,
        heading=line("plan-title"),
        about=line("plan-about"),
        columns=[line("plan-column", column=c) for c in ("week", "tablets", "things", "look")],
        weeks=[
            (
                line("plan-week", week=week),
                line("plan-focus", week=week),
                line("plan-tablets", week=week),
                line("plan-things", week=week),
                line("plan-look", week=week),
            )
            for week in _WEEKS
        ],
        caution=line("plan-caution"),
    )
    return printing.to_print(visit, [sheet], paths.PROGRESS)


def _by_group(children: Sequence[Child]) -> Iterator[Sequence[Child]]:
    for group in listing.groups_of(children):
        members = [child for child in children if child.group == group]
        for start in range(0, len(members), _ROWS_ON_A_SHEET):
            yield members[start : start + _ROWS_ON_A_SHEET]


def _sheet(visit: Visit, heading: Line, children: Sequence[Child], body: Markup) -> Markup:
    return plain.render(
        "maths/teachers_sheet.html",
        visit.language,
        heading=heading,
        group=children[0].group,
        day=day_in_words(visit.today, visit.language),
        body=body,
        caution=line("progress-caution"),
    )


def _family_page(visit: Visit, report: Report) -> Markup:
    language, learner, tally = report.child.language or visit.language, report.learner, report.tally
    coming = need(learner) or NextStep(Skill.COUNT, learner.step(Skill.COUNT))
    can = [words.step_name(skill, step) for skill in Skill if (step := learner.secure(skill))]
    hard = any(standing(learner, skill) is Standing.HARD for skill in Skill)
    return plain.render(
        "maths/family_page.html",
        language,
        child=report.child,
        heading=line("sheet-heading"),
        day=day_in_words(visit.today, language),
        can_heading=line("sheet-can"),
        can=can,
        none_yet=line("sheet-none-secure") if hard else line("sheet-too-little"),
        earlier_heading=line("earlier-title"),
        earlier=earlier_counting(report.earlier, language, most=1),
        chart_heading=line("chart-title"),
        chart=steps_chart(learner, language),
        comment_heading=line("sheet-comment"),
        comment=report.comment,
        coming=line("sheet-next", step=words.step_key(*coming)),
        at_home=line("sheet-at-home", game=words.activity_name(*coming).text(language)),
        how=words.activity(*coming),
        alone=line("child-alone", evidence=tally.evidence, alone=tally.alone)
        if tally.evidence
        else "",
        caution=line("progress-caution"),
    )
