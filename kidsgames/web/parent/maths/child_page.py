"""One child: each skill, the questions behind it, and what a grown-up writes."""

from collections.abc import Sequence

from nicegui import ui

from kidsgames.app.reports import Report
from kidsgames.i18n import line
from kidsgames.learning.asked import Asked
from kidsgames.learning.slips import LATELY
from kidsgames.learning.standing import Standing, next_step, standing
from kidsgames.model import Skill
from kidsgames.web.parent import listing, paths
from kidsgames.web.parent.maths import sheets, words, writing
from kidsgames.web.parent.maths.earlier import earlier_counting
from kidsgames.web.parent.maths.steps_chart import steps_chart
from kidsgames.web.parent.maths.to_act_on import to_watch
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import box, button, card, day_in_words, link, text, title

_QUESTIONS_SHOWN = 30


async def page(visit: Visit) -> None:
    if not (report := await _report(visit)):
        return
    child, comment = report.child, writing.Comment(visit, report)

    async def print_page() -> None:
        if await comment.keep():
            visit.go(address(sheets.PAGES, child=child.id))

    latest = await visit.app.reports.latest([child], LATELY)
    title(child.name)
    listing.facts(listing.age_in_words(child, visit.today), child.group)
    with box("actions"):
        button(line("progress-print"), print_page, icon="print")
        link(line("progress-edit"), address(paths.EDIT_CHILD, child=child.id), icon="edit")
    with card(line("sheet-seen")):
        with box():
            for skill in Skill:
                with box("entry", "a") as entry:
                    entry.props["href"] = address(paths.QUESTIONS, child=child.id, skill=skill)
                    _skill(report, skill)
                    ui.icon("chevron_right")
        _how_it_was_seen(report)
    for seen, remedy, [(_, often)] in to_watch([child], latest):
        with card(seen, often).classes("alarming"):
            text(remedy)
    with card(line("chart-title")):
        ui.html(steps_chart(report.learner, visit.language), sanitize=False)
    writing.observations(visit, report, comment=comment)
    if report.earlier:
        with card(line("earlier-title"), line("earlier-about")):
            for sentence in earlier_counting(report.earlier, visit.language):
                text(sentence)
    comment.draw()


async def questions_page(visit: Visit) -> None:
    if not (report := await _report(visit)):
        return
    wish, child = visit.request.query_params.get("skill", ""), report.child
    skill = Skill(wish) if wish in tuple(Skill) else Skill.COUNT
    latest = await visit.app.reports.latest([child], _QUESTIONS_SHOWN, skill)
    title(child.name)
    with box("actions"):
        link(line("grid-title"), address(paths.PROGRESS, group=child.group or ""), icon="grid_on")
        link(line("asked-all-skills"), address(paths.CHILDS_PROGRESS, child=child.id), icon="face")
    with card():
        with box("entry"):
            _skill(report, skill)
        step = next_step(report.learner, skill)
        text(words.activity_name(skill, step), tag="h2")
        text(words.activity(skill, step))
    with card(line("asked-title"), line("asked-about", most=_QUESTIONS_SHOWN)):
        _questions(visit, latest[child.id])
    writing.observations(visit, report, skill)


async def _report(visit: Visit) -> Report | None:
    asked_for = "child" in visit.request.query_params
    if found := asked_for and await visit.app.reports.load(listing.wanted(visit)):
        return found[0]
    title(line("child-gone"))
    link(line("parent-back"), paths.PROGRESS)
    return None


def _skill(report: Report, skill: Skill) -> None:
    learner = report.learner
    how, secure = standing(learner, skill), learner.secure(skill)
    box(f"mark {how}", "span")
    with box("grow"):
        text(line("child-skill", skill=skill, standing=how), "name")
        if secure:
            text(line("child-can", step=words.step_key(skill, secure)))
        if how is not Standing.UNSEEN and secure < learner.highest_step(skill):
            coming = words.step_key(skill, next_step(learner, skill))
            text(line("child-next", step=coming), "quiet")


def _how_it_was_seen(report: Report) -> None:
    tally = report.tally
    if tally.asked:
        text(line("child-tally", asked=tally.asked, helped=tally.helped, silent=tally.silent))
        text(line("child-alone", evidence=tally.evidence, alone=tally.alone))
    else:
        text(line("progress-nothing"))
    if report.child.help.counts is False:
        text(line("child-unasked"))
    if ceiling := report.learner.ceiling:
        text(line("child-ceiling", most=ceiling))
    text(line("progress-caution"), "quiet")


def _questions(visit: Visit, latest: Sequence[Asked]) -> None:
    if not latest:
        text(line("asked-nothing"))
        return
    with box("asked", "ol"):
        for asked in reversed(latest):
            with box("" if asked.proves else "proves-nothing", "li"):
                text(words.question(asked), "name")
                text(words.outcome(asked), "right" if asked.right else "missed")
                step = line("asked-step", step=asked.step)
                listing.facts(day_in_words(asked.day, visit.language), step, *words.remarks(asked))
