"""Which skill a whole table is asked next, and which of a turn's questions suits one child."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from kidsgames.learning.kinds import KINDS
from kidsgames.learning.kinds.kind import Case
from kidsgames.learning.learner import Learner
from kidsgames.learning.questions import Origin, Question
from kidsgames.model import Skill

_VARIETY = 0.1
_PER_SKILL_RESTED = 0.02


def next_skill(
    learners: Sequence[Learner],
    rng: Random,
    *,
    allowed: Sequence[Skill] = tuple(Skill),
    asked: Sequence[Skill] = (),
    untimed: bool = False,
) -> Skill:
    """Of the skills that anyone at the table is ready for, the least asked, then the most due.

    A child who isn't ready gets another: see `Learner.instead_of`. A skill that is `allowed` twice
    is asked twice as often. Where anyone plays without timers, a glance becomes a count.
    """
    weights = Counter(allowed)
    if untimed:
        weights[Skill.COUNT] = max(weights[Skill.COUNT], weights.pop(Skill.GLANCE, 0))
    skills = [skill for skill in Skill if weights[skill]]
    rng.shuffle(skills)

    def place(skill: Skill) -> tuple[bool, float, float]:
        ready = [each for each in learners if each.is_ready_for(skill, allowed)]
        share = (asked.count(skill) + 1) / weights[skill]
        return not ready, share, -sum(each.plan.due(skill) for each in ready)

    return min(skills, key=place)


def from_game(
    skill: Skill, numbers: Case, rng: Random, guess: float | None = None, **fields: Any
) -> Question:
    """A question about the game's own numbers, with any of its `fields` replaced.

    `guess` is the chance that a child who can't do it is right anyway, and None if the answer has
    been given away. With a `guess`, and numbers that a step asks about, the question is evidence.
    """
    kind = KINDS[skill]
    step = kind.step_of(numbers)
    question = kind.about(numbers, step or kind.step_near(numbers), rng)
    origin = Origin.TURN if step and guess is not None else Origin.GAME
    return replace(question, **{"origin": origin, "guess": guess or 0.0, **fields})


def best_of(learner: Learner, candidates: Iterable[Question], rng: Random) -> Question | None:
    """The candidate that suits the child and tells most, or None if none of them suits."""

    def worth(question: Question) -> float:
        waited = _PER_SKILL_RESTED * learner.rested(question.skill)
        return learner.plan.worth(question) + waited + _VARIETY * rng.random()

    return max(filter(learner.plan.allows, candidates), key=worth, default=None)
