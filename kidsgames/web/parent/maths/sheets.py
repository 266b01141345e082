"""A teacher's sheets, one for each group: the grid and the small groups."""

import asyncio
from collections.abc import Sequence

from fastapi import Response
from markupsafe import Markup

from kidsgames.app.reports import ChildRecord
from kidsgames.i18n import Line, line
from kidsgames.learning.slips import LATELY
from kidsgames.model import Child
from kidsgames.web.parent import listing, paths, plain, printing
from kidsgames.web.parent.maths.grid import grid
from kidsgames.web.parent.maths.to_act_on import to_act_on
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import day_in_words

GRID = "/parent/print/grid"
GROUPS = "/parent/print/groups"


async def grids(visit: Visit) -> Response:
    sheets = []
    for members in await chosen_groups(visit):
        reports = await visit.app.reports.of(members)
        table = await asyncio.to_thread(grid, members, reports, visit.language)
        sheets.append(sheet(visit, line("grid-title"), members, table))
    return await asyncio.to_thread(printing.to_print, visit, sheets, paths.PROGRESS)


async def groups(visit: Visit) -> Response:
    sheets = []
    for members in await chosen_groups(visit):
        reports = await visit.app.reports.of(members)
        latest = await visit.app.reports.latest(members, LATELY)
        actions = await asyncio.to_thread(to_act_on, members, reports, latest, visit.language)
        sheets.append(sheet(visit, line("act-title"), members, actions))
    return await asyncio.to_thread(printing.to_print, visit, sheets, paths.PROGRESS)


def chosen_children(visit: Visit, everyone: Sequence[Child]) -> Sequence[Child]:
    """The children whom the address asks for, in the order that it asks for."""
    return listing.in_chosen_order(visit, list(filter(listing.wanted(visit), everyone)))


async def chosen_groups(visit: Visit) -> list[list[Child]]:
    found = chosen_children(visit, await visit.app.children.everyone())
    return [[each for each in found if each.group == group] for group in listing.groups_of(found)]


async def chosen_records(visit: Visit) -> list[ChildRecord]:
    found = {each.child: each for each in await visit.app.reports.load(listing.wanted(visit))}
    return [found[child] for child in listing.in_chosen_order(visit, list(found))]


def sheet(visit: Visit, heading: Line, members: Sequence[Child], body: Markup) -> Markup:
    return plain.render(
        "maths/teachers_sheet.html",
        visit.language,
        heading=heading,
        group=members[0].group if members else None,
        day=day_in_words(visit.today, visit.language),
        body=body,
        caution=line("progress-caution"),
    )
