"""This week's maths: what each child needs, and what a table is asked."""

from collections.abc import Mapping, Sequence

from kidsgames.learning import Learner
from kidsgames.learning.small_groups import small_groups
from kidsgames.learning.standing import NextStep, Standing, need, next_step, standing
from kidsgames.model import Skill
from kidsgames.school.lesson import Lesson


def needs_of(learners: Mapping[int, Learner], focus: Sequence[Skill] = ()) -> dict[int, NextStep]:
    """Each child's next step, in the focus or as the small groups have it, where it is known."""
    if focus:
        return {
            child: NextStep(focus[0], next_step(learner, focus[0]))
            for child, learner in learners.items()
            if standing(learner, focus[0]) is not Standing.UNSEEN
        }
    own = {child: step for child, learner in learners.items() if (step := need(learner))}
    return own | {child: group.need for group in small_groups(learners) for child in group.children}


def skills_for(
    lesson: Lesson, learners: Mapping[int, Learner], otherwise: tuple[Skill, ...]
) -> tuple[Skill, ...]:
    """The skills to ask at one table. A skill that is named twice is asked twice as often.

    The skill that was asked longest ago joins the children's needs, so that all come up in time.
    """
    needs = tuple(lesson.needs[child] for child in learners if child in lesson.needs)
    if lesson.focus or not needs:
        return lesson.focus or otherwise
    others = [skill for skill in otherwise if skill not in needs]
    others.sort(key=lambda skill: -sum(each.rested(skill) for each in learners.values()))
    unseen = len(learners) - len(needs)
    return (*needs, *needs, *others[: 1 + unseen])
