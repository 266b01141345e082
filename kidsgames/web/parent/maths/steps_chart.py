"""Each skill's steps as stones, with the month in which each was first secure.

It shows what has been reached and no week's score, so an unlucky week takes nothing away.
"""

from babel.dates import format_skeleton
from markupsafe import Markup

from kidsgames.i18n import Language, Line, line
from kidsgames.learning import Learner
from kidsgames.model import Skill
from kidsgames.web.parent import plain
from kidsgames.web.parent.maths import words


def steps_chart(learner: Learner, language: Language) -> Markup:
    def stones(skill: Skill) -> list[tuple[str | None, Line]]:
        found = []
        for step, day in enumerate(learner.reached(skill), 1):
            month = format_skeleton("yMMM", day, locale=language.locale) if day else None
            key = words.step_key(skill, step)
            in_words = (
                line("chart-reached", step=key, month=month)
                if month
                else line("chart-ahead", step=key)
            )
            found.append((month, in_words))
        return found

    return plain.render(
        "maths/steps_chart.html",
        language,
        skills=[(words.skill_name(skill), stones(skill)) for skill in Skill],
        caption=line("chart-about"),
    )
