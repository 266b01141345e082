"""A few questions for paper and a crayon, at a child's own steps. They are never noted."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from kidsgames.learning.kinds import KINDS
from kidsgames.learning.learner import Learner
from kidsgames.learning.questions import Question
from kidsgames.model import Skill

_SKILLS = 2
_OF_EACH = 3
_TRIES = 20


def worksheet(
    learner: Learner, wanted: Sequence[Skill], rng: Random
) -> dict[Skill, list[Question]]:
    """Paper can't show things for only a moment, so a glance becomes counting or matching."""
    suitable = (
        learner.instead_of(skill, wanted or tuple(Skill))
        for skill in (*wanted, Skill.COUNT, Skill.GIVE)
    )
    still = Skill.COUNT if learner.is_open(Skill.COUNT) else Skill.MATCH
    on_paper = (still if skill is Skill.GLANCE else skill for skill in suitable)
    skills = list(dict.fromkeys((*on_paper, Skill.MATCH)))[:_SKILLS]

    def different(skill: Skill) -> list[Question]:
        """A step may have only one or two questions, so lower steps or repeats fill the sheet."""
        kind = KINDS[skill]
        found: dict[tuple[int, ...], Question] = {}
        for step in range(learner.step(skill), 0, -1):
            cases = kind.cases(step, learner.plan.largest(skill, step)) or kind.cases(0, 3)
            asked = (kind.ask(step, rng, cases) for _ in range(_TRIES))
            found |= {kind.case_of(each.numbers): each for each in asked if _suits_paper(each)}
            if len(found) >= _OF_EACH:
                break
        return list(islice(cycle(found.values()), _OF_EACH))

    return {skill: different(skill) for skill in skills}


def _suits_paper(question: Question) -> bool:
    """One instruction serves all of a skill's tasks, and for comparing it is "circle the most"."""
    has_a_most = question.skill is not Skill.COMPARE or len({*question.numbers}) > 1
    return has_a_most and not question.fewest
