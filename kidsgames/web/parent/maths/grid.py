"""A group's children by skill: the same on the screen and on paper.

It is one piece of HTML, made off the event loop. As elements, a class would hold up the games.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from kidsgames.i18n import Language, Line, line
from kidsgames.learning import words
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.report import Report, SkillReport
from kidsgames.learning.standing import FOUNDATIONS_FIRST, Standing
from kidsgames.model import Child, Skill
from kidsgames.web.parent import paths, plain
from kidsgames.web.parent.section import address


class _Cell(NamedTuple):
    report: SkillReport
    can_do: Line | None
    is_need: bool
    label: str
    to: str


def grid(children: Sequence[Child], reports: Mapping[int, Report], language: Language) -> Markup:
    return plain.render(
        "maths/grid.html",
        language,
        corner=line("grid-child"),
        skills=[(words.skill_name(s), f"{paths.SKILLS}#{s}") for s in FOUNDATIONS_FIRST],
        rows=[
            (
                child,
                address(paths.CHILDS_PROGRESS, child=child.id),
                [_cell(child, reports[child.id], skill, language) for skill in FOUNDATIONS_FIRST],
            )
            for child in children
        ],
        example=words.step_short(Skill.GLANCE, 3),
        standings={
            each: (words.standing_name(each), line("standing-about", standing=each))
            for each in Standing
        },
        glossary=_glossary(reports.values(), language),
        need=line("grid-key-need"),
        below_age=line("report-below-age"),
        observed=line("report-observed"),
    )


def _glossary(reports: Iterable[Report], language: Language) -> list[tuple[Line, Line]]:
    """The short names in the grid that say something other than the step's largest amount."""
    shown = {step for report in reports for step in report.can_do}
    return [
        (words.step_short(*step), words.step_name(*step))
        for step in sorted(shown, key=lambda step: (FOUNDATIONS_FIRST.index(step.skill), step.step))
        if str(KINDS[step.skill].steps[step.step - 1].top)
        not in words.step_short(*step).text(language)
    ]


def _cell(child: Child, report: Report, skill: Skill, language: Language) -> _Cell:
    own = report.skills[skill]
    is_need = own.need is not None and own.need == report.need
    label = [
        line("grid-cell", name=child.name, skill=skill, standing=own.standing),
        words.step_name(skill, own.secure) if own.secure else None,
        line("report-observed") if own.observed else None,
        line("report-below-age") if own.below_age else None,
        line("report-need", step=words.step_key(*own.need)) if own.need and is_need else None,
    ]
    return _Cell(
        own,
        words.step_short(skill, own.secure) if own.secure else None,
        is_need,
        " · ".join(part.text(language) for part in label if part),
        address(paths.QUESTIONS, child=child.id, skill=skill),
    )
