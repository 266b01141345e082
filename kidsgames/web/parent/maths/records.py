"""Each child's progress as CSV."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from datetime import date

from fastapi import Response

from kidsgames import rosters
from kidsgames.app.reports import ChildRecord, Tally
from kidsgames.i18n import Language, Line, line
from kidsgames.learning import words
from kidsgames.learning.standing import FOUNDATIONS_FIRST
from kidsgames.rosters.headers import our_headers
from kidsgames.rosters.writer import Value
from kidsgames.school.matching import row_of
from kidsgames.web.parent import plain
from kidsgames.web.parent.maths.sheets import chosen_records
from kidsgames.web.parent.maths.writing import step_observed
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.spreadsheets import CSV

PATH = "/parent/progress.csv"


async def download(visit: Visit) -> Response:
    found = await chosen_records(visit)
    content = await asyncio.to_thread(as_csv, found, visit.language, visit.today)
    return plain.attachment(content, f"progress-{visit.today}.csv", CSV)


def as_csv(found: Sequence[ChildRecord], language: Language, today: date) -> bytes:
    """The class list's columns come first, so this can be imported as one."""
    header = [*our_headers(language), *(each.text(language) for each in _headers())]
    rows = ((*astuple(row_of(each.child, today)), *_cells(each, language)) for each in found)
    return rosters.spreadsheet(header, rows)


def _headers() -> Iterator[Line]:
    yield from (line("csv-need"), line("sheet-comment"))
    for skill in FOUNDATIONS_FIRST:
        yield line("csv-secure-step", skill=skill)
        yield line("csv-can-do", skill=skill)
        yield line("csv-skill-standing", skill=skill)
    yield from (line("csv-observed"), line("csv-below-age"))
    yield from (line("csv-tally", tally=tally) for tally in Tally._fields)
    yield line("csv-observations")


def _cells(record: ChildRecord, language: Language) -> Iterator[Value]:
    need, skills = record.report.need, record.report.skills.values()
    yield words.step_name(*need).text(language) if need else None
    yield record.comment
    for each in skills:
        yield each.secure
        yield words.step_name(each.skill, each.secure).text(language) if each.secure else None
        yield words.standing_name(each.standing).text(language)
    yield "\n".join(words.skill_name(s.skill).text(language) for s in skills if s.observed)
    yield "\n".join(words.skill_name(s.skill).text(language) for s in skills if s.below_age)
    yield from record.tally
    yield "\n".join(
        f"{each.day}: " + " · ".join(filter(None, (step_observed(each, language), each.text)))
        for each in record.observations
    )
