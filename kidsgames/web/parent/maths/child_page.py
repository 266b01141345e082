"""One child: what to teach next, each skill, and the questions behind it."""

from collections.abc import Iterator, Sequence

from nicegui import ui

from kidsgames.app.reports import ChildRecord
from kidsgames.i18n import Language, Line, line
from kidsgames.learning import SKILLS, words
from kidsgames.learning.asked import Asked
from kidsgames.learning.earlier import EarlierCount, largest_amounts
from kidsgames.learning.slips import LATELY
from kidsgames.learning.standing import NextStep
from kidsgames.model import Skill
from kidsgames.web.parent import listing, paths
from kidsgames.web.parent.maths import home_page, writing
from kidsgames.web.parent.maths.steps_chart import steps_chart
from kidsgames.web.parent.maths.to_act_on import to_watch
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import (
    badge_picture,
    box,
    button,
    card,
    day_in_words,
    link,
    say,
    text,
    title,
)

_QUESTIONS_SHOWN = 30
_EARLIER_AMOUNTS_SHOWN = 3


async def page(visit: Visit) -> None:
    if not (record := await open_record(visit)):
        return
    child, report, for_home = record.child, record.report, writing.ForHome(visit, record)

    async def print_page() -> None:
        if await for_home.save_comment():
            visit.go(address(home_page.PRINT, child=child.id))

    latest = await visit.app.reports.latest([child], LATELY)
    with box("actions"):
        button(line("progress-print"), print_page, icon="print")
        link(line("progress-edit"), address(paths.EDIT_CHILD, child=child.id), icon="edit")
        link(line("games-title"), address(paths.CHILDS_GAMES, child=child.id), icon="history")
    if report.need:
        with card(line("report-need", step=words.step_key(*report.need))):
            _activity(report.need)
    for seen, remedy, [(_, often)] in to_watch([child], latest):
        with card(seen, often).classes("alarming"):
            text(remedy)
    with card(line("child-skills"), line("chart-about")):
        ui.html(steps_chart(child.id, report.skills.values(), visit.language), sanitize=False)
        _how_it_was_seen(record)
    writing.observations(visit, record)
    if record.earlier:
        with card(line("earlier-title"), line("earlier-about")):
            for sentence in _earlier_counting(record.earlier, visit.language):
                text(sentence)
    for_home.draw()


async def questions_page(visit: Visit) -> None:
    if not (record := await open_record(visit)):
        return
    wish, child = visit.request.query_params.get("skill", ""), record.child
    skill = Skill(wish) if wish in SKILLS else Skill.COUNT
    report = record.report.skills[skill]
    latest = await visit.app.reports.latest([child], _QUESTIONS_SHOWN, skill)
    with box("actions"):
        link(line("grid-title"), address(paths.PROGRESS, group=child.group or ""), icon="grid_on")
        link(line("asked-all-skills"), address(paths.CHILDS_PROGRESS, child=child.id), icon="face")
    with card():
        ui.html(steps_chart(child.id, [report], visit.language), sanitize=False)
        _activity(report.next or NextStep(skill, report.secure))
    with card(line("asked-title"), line("asked-about", most=_QUESTIONS_SHOWN)):
        _questions(visit, latest[child.id])
    writing.observations(visit, record, skill)


async def open_record(visit: Visit) -> ChildRecord | None:
    """Head the page with the child whom its address names, or say that they have gone."""
    asked_for = "child" in visit.request.query_params
    if not (found := asked_for and await visit.app.reports.load(listing.wanted(visit))):
        title(line("child-gone"))
        link(line("parent-back"), paths.PROGRESS)
        return None
    child = found[0].child
    with box("entry"):
        badge_picture(child.badge)
        with box("grow"):
            text(child.name, "child-name", "h1")
            listing.facts(listing.age_in_words(child, visit.today), child.group)
    return found[0]


def _activity(step: NextStep) -> None:
    with box():
        text(line("act-activity", name=say(words.activity_name(*step))), "name")
        text(words.activity(*step))


def _how_it_was_seen(record: ChildRecord) -> None:
    tally, chosen = record.tally, record.child.help
    if tally.asked:
        text(line("child-tally", asked=tally.asked, helped=tally.helped, silent=tally.silent))
        text(line("child-alone", evidence=tally.evidence, alone=tally.alone))
    else:
        text(line("progress-nothing"))
    if chosen.counts is False:
        text(line("child-unasked"))
    if chosen.counts_to:
        text(line("child-ceiling", most=chosen.counts_to))
    text(line("progress-caution"), "quiet")


def _earlier_counting(counts: Sequence[EarlierCount], language: Language) -> Iterator[Line]:
    """The largest amounts that were counted alone, and then with help, before there were skills."""
    for how, alone in (("alone", True), ("helped", False)):
        for each in largest_amounts(counts, alone=alone)[:_EARLIER_AMOUNTS_SHOWN]:
            day = day_in_words(each.latest, language)
            yield line("progress-counted", how=how, things=each.things, days=each.days, latest=day)


def _questions(visit: Visit, latest: Sequence[Asked]) -> None:
    if not latest:
        text(line("asked-nothing"))
        return
    with box("asked", "ol"):
        for asked in reversed(latest):
            with box("" if asked.proves else "proves-nothing", "li"):
                text(words.question(asked), "name")
                text(words.outcome(asked), "right" if asked.right else "missed")
                step = words.step_name(asked.skill, asked.step)
                listing.facts(day_in_words(asked.day, visit.language), step, *words.remarks(asked))
