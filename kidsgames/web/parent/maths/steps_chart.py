"""One child's skills, each with its steps as stones and the month in which each became secure."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from kidsgames.i18n import Language, Line, line
from kidsgames.learning import SKILLS, words
from kidsgames.learning.report import SkillReport
from kidsgames.web.parent import paths, plain
from kidsgames.web.parent.section import address


def steps_chart(child: int, skills: Iterable[SkillReport], language: Language) -> Markup:
    return plain.render(
        "maths/steps_chart.html",
        language,
        skills=[
            {
                "heading": line("child-skill", skill=each.skill, standing=each.standing),
                "standing": each.standing,
                "to": address(paths.QUESTIONS, child=child, skill=each.skill),
                "sentences": list(_sentences(each)),
                "stones": [_stone(each, n + 1, language) for n in range(SKILLS[each.skill])],
            }
            for each in skills
        ],
    )


def _sentences(report: SkillReport) -> Iterator[tuple[str, Line]]:
    """The report's sentences, each with its CSS class."""
    if report.secure:
        yield "can-do", line("child-can", step=words.step_key(report.skill, report.secure))
    if report.observed:
        yield "by-teacher", line("report-observed")
    if report.probable:
        yield "", line("child-probable", step=words.step_key(*report.probable))
    if report.need:
        yield "quiet", line("child-next", step=words.step_key(*report.need))
    if report.below_age:
        yield "flag", line("report-below-age")


def _stone(report: SkillReport, step: int, language: Language) -> dict[str, object]:
    key = words.step_key(report.skill, step)
    month = words.month(report.reached[step - 1], language) if step <= report.secure else ""
    label = line("chart-reached", step=key, month=month) if month else line("chart-ahead", step=key)
    return {"name": words.step_short(report.skill, step), "month": month, "label": label}
