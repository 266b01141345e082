"""This week's maths: what a table is asked."""

from collections.abc import Mapping

from kidsgames.learning import Learner
from kidsgames.model import Skill
from kidsgames.school.lesson import Lesson


def skills_for(
    lesson: Lesson, learners: Mapping[int, Learner], otherwise: tuple[Skill, ...]
) -> tuple[Skill, ...]:
    """The skills to ask at one table. A skill that is named twice is asked twice as often.

    The skill that was asked longest ago joins the children's needs, so that all come up in time.
    """
    needs = tuple(lesson.needs[child] for child in learners if child in lesson.needs)
    if lesson.focus or not needs:
        return lesson.focus or otherwise
    open_to_any = {skill for each in learners.values() for skill in each.open_skills}
    others = [skill for skill in otherwise if skill in open_to_any and skill not in needs]
    others.sort(key=lambda skill: -sum(each.rested(skill) for each in learners.values()))
    unseen = len(learners) - len(needs)
    return (*needs, *needs, *others[: 1 + unseen])
