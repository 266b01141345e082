"""The page for home: one sheet for each family, in the child's language."""

import asyncio
from datetime import date

from fastapi import Response
from markupsafe import Markup

from kidsgames.app.reports import ChildRecord
from kidsgames.i18n import Language, Line, line
from kidsgames.learning import words
from kidsgames.learning.report import SkillReport
from kidsgames.model import Skill
from kidsgames.views.lobby.covers import cover_of
from kidsgames.views.static_files import picture_file
from kidsgames.web.parent import paths, plain, printing
from kidsgames.web.parent.maths.sheets import chosen_records
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import day_in_words

PRINT = "/parent/print/pages"
_ENOUGH_TO_TELL = 5
"""With this many steps to tell of, what was only tried is left out, and the sheet still fits."""


async def to_print(visit: Visit) -> Response:
    found = await chosen_records(visit)
    sheets = (home_page(each, each.child.language or visit.language, visit.today) for each in found)
    return await asyncio.to_thread(printing.to_print, visit, sheets, paths.PROGRESS)


def home_page(record: ChildRecord, language: Language, today: date) -> Markup:
    report = record.report
    secure = [each for each in report.skills.values() if each.secure]
    beginning = [
        each.probable
        for each in report.skills.values()
        if each.probable and (not each.secure or each.need == report.need)
    ]
    tried = [
        s for s, own in report.skills.items() if own.tried and not (own.secure or own.probable)
    ]
    has_room = len(secure) + len(beginning) < _ENOUGH_TO_TELL
    game = words.activity_name(*report.at_home).text(language)
    return plain.render(
        "maths/home_page.html",
        language,
        child=record.child,
        heading=line("sheet-heading"),
        day=day_in_words(today, language),
        can_heading=line("sheet-can"),
        can=[(words.step_name(each.skill, each.secure), _since(each, language)) for each in secure],
        beginning_heading=line("sheet-beginning"),
        beginning=[words.step_name(*step) for step in beginning],
        trying_heading=line("sheet-also-trying") if secure or beginning else line("sheet-trying"),
        trying=[line("sheet-doing", skill=skill) for skill in tried if has_room],
        none_yet=line("sheet-too-little"),
        enjoys=_enjoys(record, language),
        comment_heading=line("sheet-comment"),
        comment=record.comment,
        coming=line("sheet-next", step=words.step_key(*report.need)) if report.need else None,
        at_home=line("sheet-at-home", game=game),
        how=words.activity(*report.at_home),
        caution=line("sheet-caution"),
    )


def _since(report: SkillReport, language: Language) -> Line:
    month = words.month(report.reached[-1], language)
    return line("sheet-seen-in", by="teacher" if report.observed else "games", month=month)


def _enjoys(record: ChildRecord, language: Language) -> tuple[str, Line] | None:
    """A picture and a sentence. The games can't tell what is enjoyed, only what was played."""
    enjoys = record.enjoys
    if isinstance(enjoys, Skill):
        return picture_file("ui/hearts"), line("sheet-enjoys-skill", skill=enjoys)
    if enjoys:
        art, name = cover_of(enjoys)
        return picture_file(art), line("sheet-enjoys-game", game=name.text(language))
    if record.most_played:
        activity, times = record.most_played
        art, name = cover_of(activity)
        return picture_file(art), line("sheet-has-played", game=name.text(language), times=times)
    return None
