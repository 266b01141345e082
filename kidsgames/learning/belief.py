"""What a child's own answers say about their level in one skill.

A level is the highest step that the child can do, or 0. Each level has a chance, and each answer
moves the chances by Bayes' rule. Age and the other skills play no part here: see `priors`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import log2
from typing import Self

from kidsgames.learning.kinds import KINDS, SKILLS
from kidsgames.learning.kinds.kind import Case, Likelihoods
from kidsgames.learning.notes import Note
from kidsgames.model import Skill

Chances = tuple[float, ...]
"""The chance of each level, from 0."""

AIM = 0.78
"""The share of questions that a child should get right."""

_SURE = 9
"""A step is shown when one level at or above it is nine times as likely as all below it."""
_KEPT = 0.5
"""A secure step stays so while its chance is above this, so that one slip undoes nothing."""
_LEARNS = 0.07
"""The chance that a child has gone up a step since their last answer."""
_ANYTHING = 0.002
"""The chance that a child has jumped to any level, so that no level is ruled out for good."""
_FAVOURITE = 0.8
"""The chance that a child who can't do a step repeats an answer that they gave twice."""
_ENOUGH = 99
_RECENT = 0.12
"""The weight of the latest question in `success`."""


@dataclass(frozen=True)
class Belief:
    skill: Skill
    chances: Chances
    asked: int = 0
    answers: int = 0
    """How many questions were evidence. This and `asked` stop counting at 99."""
    best_days: tuple[tuple[int, int], ...] = ()
    """The highest right answers of two different days, each as a step and the day's ordinal."""
    reached: tuple[int, ...] = ()
    """For each secure step, the ordinal of the day on which it became so."""
    observed: bool = False
    """Whether the secure step is the one that a teacher set."""
    success: float = AIM
    """The share of recent questions that were right with no help."""
    said: tuple[int | None, ...] = ()
    """The child's last two answers in this skill."""
    held_at: int = 0
    """The step to ask next, after silence or a grown-up's new start. 0 leaves it open."""

    @classmethod
    def blank(cls, skill: Skill) -> Self:
        return cls(skill, normalised([1] * (SKILLS[skill] + 1)))

    @property
    def secure(self) -> int:
        return len(self.reached)

    @property
    def best(self) -> int:
        """The highest step that is secure, or at which the child has ever been right."""
        return max((self.secure, *(step for step, _ in self.best_days)))

    @property
    def shown(self) -> int:
        """The highest step that is secure, or would be with right answers on a second day."""
        steps = range(1, len(self.chances))
        sure = (s for s in steps if max(self.chances[s:]) >= _SURE * sum(self.chances[:s]))
        return max((self.secure, *sure))

    def noted(self, note: Note) -> Self:
        question = note.question
        belief = replace(
            self,
            asked=min(self.asked + 1, _ENOUGH),
            success=round(self.success + _RECENT * (note.unaided - self.success), 3),
            held_at=self._held_after(note),
        )
        if not note.proves:
            return belief
        table = self.likelihoods(question.step, question.numbers, question.right, question.guess)
        likelihood = table.get(note.answer, table[None])
        chances = normalised(a * b for a, b in zip(self._later(), likelihood, strict=True))
        answers = min(self.answers + 1, _ENOUGH)
        said = (*self.said, note.answer)[-2:]
        belief = replace(belief, chances=chances, answers=answers, said=said)
        return belief._with_secure_step(question.step * note.right, note.day.toordinal())

    def likelihoods(self, step: int, case: Case, right: int, guess: float = 0) -> Likelihoods:
        """The chance of this answer at each level.

        A thrice-repeated answer may be only a favourite.
        """
        guess = max(guess, _FAVOURITE if self.said == (right, right) else 0)
        return KINDS[self.skill].likelihoods(step, case, right, guess)

    def set_to(self, step: int, day: int) -> Self:
        """A teacher has seen that this is the child's level. Later answers still move it."""
        chances = normalised(100 if level == step else 1 for level in range(len(self.chances)))
        reached = (*self.reached, *[day] * step)[:step]
        return replace(self, chances=chances, reached=reached, observed=True, held_at=0)

    def _held_after(self, note: Note) -> int:
        step = note.question.step
        if note.answer is None or note.helped:
            # Silence is not a miss, but a child who doesn't dare to answer needs an easier step.
            return max(1, step - 1)
        return step + 1 if self.held_at and note.right and step < self.shown else 0

    def _later(self) -> list[float]:
        """The chances once the child has had time to learn."""
        rising = [chance * _LEARNS for chance in self.chances[:-1]]
        moves = zip(self.chances, [0, *rising], [*rising, 0], strict=True)
        return [now + came - went + _ANYTHING / len(self.chances) for now, came, went in moves]

    def _with_secure_step(self, right_at: int, day: int) -> Self:
        best = {each: step for step, each in self.best_days}
        best[day] = max(best.get(day, 0), right_at)
        days = tuple(sorted(((step, each) for each, step in best.items()), reverse=True)[:2])
        on_two_days = days[1][0] if len(days) == 2 else 0
        kept = replace(self, reached=self.reached[: level_at(self.chances, _KEPT)])
        secure = max(kept.secure, min(kept.shown, on_two_days))
        reached = (*self.reached, *[day] * secure)[:secure]
        observed = self.observed and secure == self.secure
        return replace(self, best_days=days, reached=reached, observed=observed)


def normalised(weights: Iterable[float]) -> Chances:
    total = sum(weights := list(weights))
    return tuple(round(weight / total, 6) for weight in weights)


def level_at(chances: Chances, sure: float) -> int:
    """The highest step that the child can do with at least this chance."""
    return max(step for step in range(len(chances)) if step == 0 or sum(chances[step:]) >= sure)


def chance_of(chances: Chances, likelihood: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(chances, likelihood, strict=True))


def information(chances: Chances, table: Likelihoods) -> float:
    """How many bits an answer is expected to tell about the level."""
    bits = 0.0
    for row in table.values():
        overall = chance_of(chances, row)
        bits += sum(c * each * log2(each / overall) for c, each in zip(chances, row, strict=True))
    return bits
