"""How many questions the games ask, and the questions by themselves."""

from typing import Any

from kidsgames.i18n import Line, line
from kidsgames.learning.words import skill_name
from kidsgames.model import Skill
from kidsgames.settings import Questions, Settings
from kidsgames.web.parent.widgets import box, choice, switch, text


class QuestionFields:
    def __init__(self, old: Settings) -> None:
        text(line("settings-questions-title"), tag="h3")
        amounts = {each.value: line("settings-questions-amount", amount=each) for each in Questions}
        with box("pair"):
            self._amount = choice(line("settings-questions"), amounts, old.questions.value)
        about = line("settings-only-questions-about")
        self._offered = switch(line("settings-only-questions"), old.only_questions, about)
        with box("pair").bind_visibility_from(self._offered, "value"):
            self._skills = {each: switch(skill_name(each), each in old.skills) for each in Skill}

    @property
    def problem(self) -> Line | None:
        return line("settings-no-skill") if self._offered.value and not self._chosen else None

    def read(self) -> dict[str, Any]:
        return {
            "questions": Questions(self._amount.value),
            "only_questions": bool(self._offered.value),
            "skills": self._chosen or tuple(Skill),
        }

    @property
    def _chosen(self) -> tuple[Skill, ...]:
        return tuple(skill for skill, asked in self._skills.items() if asked.value)
