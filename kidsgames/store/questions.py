"""A question as the store holds it. Its step is known by name, so that steps can be added."""

import json
from dataclasses import replace
from datetime import date
from sqlite3 import Row
from typing import Any

from pydantic import TypeAdapter

from kidsgames.learning import Note, Question
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.questions import Origin
from kidsgames.model import Skill

_QUESTION = TypeAdapter(Question)


def step_name(question: Question) -> str:
    return KINDS[question.skill].steps[question.step - 1].name


def level_names(skill: Skill) -> list[str]:
    """The name of each level, from 0, which is no step at all."""
    return ["none", *(step.name for step in KINDS[skill].steps)]


def written(question: Question) -> dict[str, Any]:
    """The form in which a saved game holds a question that is being asked."""
    # Every press comes here, and the deep copy that `asdict` makes would be felt.
    form = vars(question) | {"step": step_name(question)}
    del form["top"]
    return form


def read(form: dict[str, Any]) -> Question:
    """Raises ValueError. A step that was saved as a number is found from the question's numbers."""
    question = _QUESTION.validate_python(form | {"step": 1})
    kind, numbers = KINDS[question.skill], question.numbers
    if isinstance(name := form.get("step"), str):
        step = kind.step_named(name)
    else:
        step = kind.step_of(numbers) or kind.step_near(numbers)
    return replace(question, step=step, top=kind.steps[step - 1].top)


def note_in(row: Row) -> Note:
    """A row of the questions table, with as much of its question as a learner takes note of."""
    kind, right, answer = KINDS[Skill(row["skill"])], row["right_answer"], row["answer"]
    step, numbers = kind.step_named(row["step"]), tuple(json.loads(row["numbers"]))
    question = Question(kind.skill, step, numbers, (right, answer), right)
    question = replace(question, origin=Origin(row["origin"]), guess=row["guess"])
    return Note(question, answer, date.fromisoformat(row["day"]), bool(row["helped"]))
