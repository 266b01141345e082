"""Who needs what: the things to act on, and the grid."""

import asyncio

from nicegui import ui

from kidsgames.i18n import line
from kidsgames.learning.slips import LATELY
from kidsgames.school.lesson import SeatBy
from kidsgames.web.parent import listing, paths
from kidsgames.web.parent.maths import change, home_page, plan, records, sheets
from kidsgames.web.parent.maths.grid import grid
from kidsgames.web.parent.maths.to_act_on import to_act_on
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import box, button, card, link, text, title


async def page(visit: Visit) -> None:
    everyone = await visit.app.children.everyone()
    found = sheets.chosen_children(visit, everyone)
    title(line("progress-title"), line("progress-about"))
    listing.group_picker(visit, everyone)
    if not found:
        with card(line("children-none"), line("progress-no-children")):
            link(line("children-title"), paths.CHILDREN, kind="main")
        with box("actions"):
            link(line("skills-title"), paths.SKILLS, icon="school")
            link(line("plan-title"), plan.PATH, icon="calendar_month")
        return
    children, group = listing.page_of(visit, found), listing.chosen_group(visit)

    async def plan_a_lesson() -> None:
        which = {} if group is None else {"group": group or None}
        await visit.app.planner.choose(own_steps=True, focus=(), seat_by=SeatBy.NEED, **which)
        visit.go(paths.LESSON)

    def of_these(path: str) -> str:
        return address(path, group=group, sort=visit.request.query_params.get("sort"))

    reports = await visit.app.reports.of(children)
    latest = await visit.app.reports.latest(children, LATELY)
    actions = await asyncio.to_thread(to_act_on, children, reports, latest, visit.language)
    table = await asyncio.to_thread(grid, children, reports, visit.language)
    with box("actions"):
        button(line("lesson-plan-on-this"), plan_a_lesson, kind="main", icon="school")
        link(line("plan-title"), address(plan.PATH, group=group), icon="calendar_month")
        link(line("change-title"), address(change.PATH, group=group), icon="bar_chart")
    with card():
        ui.html(actions, sanitize=False)
        link(line("progress-print-groups"), of_these(sheets.GROUPS), icon="print")
    with card(line("grid-title"), line("grid-about")):
        with box("actions"):
            listing.order_link(visit)
            link(line("progress-print-grid"), of_these(sheets.GRID), icon="print")
        ui.html(table, sanitize=False)
    listing.pager(visit, len(found))
    with box("actions"):
        link(line("progress-print-all"), of_these(home_page.PRINT), icon="print")
        link(line("progress-csv"), of_these(records.PATH), icon="download")
        link(line("skills-title"), paths.SKILLS, icon="school")
    text(line("progress-caution"), "quiet")
