"""A class's plan for six weeks, on the screen and on paper."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial

from fastapi import Response
from markupsafe import Markup
from nicegui import ui

from kidsgames.i18n import Language, Line, line
from kidsgames.learning import words
from kidsgames.learning.curricula import Curriculum
from kidsgames.learning.report import Report
from kidsgames.learning.small_groups import SmallGroup, small_groups
from kidsgames.learning.standing import NextStep, Standing
from kidsgames.model import Child, Skill
from kidsgames.school.term_plan import Unfocused, Week, term_plan
from kidsgames.web.parent import listing, paths, plain, printing
from kidsgames.web.parent.maths import sheets
from kidsgames.web.parent.maths.to_act_on import by_activity
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import (
    box,
    button,
    card,
    carefully,
    choice,
    confirm,
    day_in_words,
    folded,
    link,
    text,
    title,
)

PATH = "/parent/progress/plan"
PRINT = "/parent/print/plan"


async def page(visit: Visit) -> None:
    everyone = await visit.app.children.everyone()
    group = await _group(visit, everyone)
    members = [child for child in everyone if child.group == group]
    reports, weeks = await _plan(visit, members)
    curriculum, here = await _curriculum(visit), address(PATH, group=group or "")

    async def choose_curriculum() -> None:
        await visit.app.reports.choose_curriculum(chosen.value)
        visit.go(here)

    async def start(week: Week) -> None:
        await visit.app.reports.start_week(members, week)
        visit.go(paths.LESSON, line("plan-week-chosen", week=week.number))

    async def begin_again() -> None:
        if await confirm(line("plan-new-ask"), line("plan-new-about"), line("plan-new")):
            await visit.app.reports.clear_plan(members)
            visit.go(here)

    title(line("plan-title"), line("plan-about"))
    with box("pair"):
        if len(groups := listing.groups_of(everyone)) > 1:
            names = {each or "": listing.group_name(each) for each in groups}
            choice(line("child-group"), names, group or "").on_value_change(
                lambda event: visit.go(address(PATH, group=event.value))
            )
        chosen = choice(line("plan-curriculum"), {c: c.heading for c in Curriculum}, curriculum)
        chosen.on_value_change(carefully(choose_curriculum))
    latest = max((week.number for week in weeks if week.started_on), default=0)
    if members and latest < len(weeks):
        coming = weeks[latest]
        button(line("plan-start", week=coming.number), partial(start, coming), kind="main")
    by_id = {child.id: child for child in members}
    for week in weeks:
        with folded(_heading(week, visit.language)) as summary:
            ui.html(week_plan(week, reports, curriculum, visit.language, by_id), sanitize=False)
            if members and week.number != latest + 1:
                button(line("plan-start", week=week.number), partial(start, week))
        if week.number in (latest, latest + 1) and summary.parent_slot:
            summary.parent_slot.parent.props("open")
    with card():
        ui.html(_coverage(curriculum, visit.language), sanitize=False)
    with box("actions"):
        link(line("plan-print"), address(PRINT, group=group or ""), icon="print")
        if latest:
            button(line("plan-new"), begin_again)
        link(line("parent-back"), address(paths.PROGRESS, group=listing.chosen_group(visit)))
    text(line("plan-caution"), "quiet")


async def to_print(visit: Visit) -> Response:
    """The plan on paper.

    It counts children and names none, so it can be left in a planning folder.
    """
    curriculum, language, found = await _curriculum(visit), visit.language, []
    for members in await sheets.chosen_groups(visit) or [[]]:
        reports, weeks = await _plan(visit, members)
        body = plain.render(
            "maths/plan.html",
            language,
            about=line("plan-about"),
            weeks=[
                (_heading(week, language), week_plan(week, reports, curriculum, language))
                for week in weeks
            ],
            coverage=_coverage(curriculum, language),
            caution=line("plan-caution"),
        )
        found.append(sheets.sheet(visit, line("plan-title"), members, body))
    return await asyncio.to_thread(printing.to_print, visit, found, PATH)


def week_plan(
    week: Week,
    reports: Mapping[int, Report],
    curriculum: Curriculum,
    language: Language,
    children: Mapping[int, Child] | None = None,
) -> Markup:
    """Each step's children are named if `children` is given, and are otherwise counted."""
    skill = week.skill
    groups = small_groups(reports, skill) if skill else []
    if not groups and week.focus is not Unfocused.OWN_STEPS:
        groups = [SmallGroup(_first_to_try(reports, skill or Skill.COUNT), ())]
    unseen = skill and sum(r.skills[skill].standing is Standing.UNSEEN for r in reports.values())
    return plain.render(
        "maths/week.html",
        language,
        childs_page=paths.CHILDS_PROGRESS,
        place=curriculum.place_of(skill) if skill else "",
        tablets=line("plan-tablets", focus="skill" if skill else week.focus),
        activities=by_activity(groups, language),
        children=children,
        counts={group: line("plan-children", n=len(group.children)) for group in groups},
        unseen=line("plan-unseen", children=unseen) if unseen else "",
        look=line("plan-look", focus=week.focus),
    )


def _first_to_try(reports: Mapping[int, Report], skill: Skill) -> NextStep:
    """A step for the whole class: the middle one of those at which the children will start."""
    steps = sorted(
        (each.skills[skill].next or NextStep(skill, each.skills[skill].secure))
        for each in reports.values()
    )
    return steps[len(steps) // 2] if steps else NextStep(skill, 1)


def _heading(week: Week, language: Language) -> Line:
    name = words.skill_name(week.skill) if week.skill else line("plan-focus", focus=week.focus)
    focus = name.text(language)
    if week.started_on:
        day = day_in_words(week.started_on, language)
        return line("plan-week-started", week=week.number, focus=focus, day=day)
    return line("plan-week", week=week.number, focus=focus)


def _coverage(curriculum: Curriculum, language: Language) -> Markup:
    return plain.render(
        "maths/coverage.html",
        language,
        curriculum=curriculum,
        not_covered=line("curriculum-left-to-you"),
    )


async def _plan(visit: Visit, members: Sequence[Child]) -> tuple[dict[int, Report], list[Week]]:
    reports = await visit.app.reports.of(members)
    return reports, term_plan(reports.values(), await visit.app.reports.started_weeks(members))


async def _group(visit: Visit, everyone: Sequence[Child]) -> str | None:
    """The group in the address, or else that of the last lesson, or else the first."""
    groups, asked_for = listing.groups_of(everyone), listing.chosen_group(visit)
    wish = (await visit.app.planner.choices()).group if asked_for is None else asked_for or None
    return wish if wish in groups else next(iter(groups), None)


async def _curriculum(visit: Visit) -> Curriculum:
    usual = Curriculum.JAPAN_NURSERY if visit.language == "ja" else Curriculum.ENGLAND
    return await visit.app.reports.curriculum() or usual
