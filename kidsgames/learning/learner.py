"""All that is remembered of one child's maths.

A learner is as small after a year as after a week.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from random import Random
from typing import Self

from kidsgames.learning.belief import Belief
from kidsgames.learning.kinds import KINDS, SKILLS
from kidsgames.learning.kinds.kind import Case
from kidsgames.learning.notes import Note
from kidsgames.learning.planning import Plan
from kidsgames.learning.questions import Arrangement, Origin, Question
from kidsgames.model import HelpChoices, Skill

_FOCUS = 2


@dataclass(frozen=True)
class Learner:
    age: int | None
    """Age says where to look first, and nothing about what the child can do."""
    start: int | None = None
    """A grown-up's choice: begin with numbers up to this."""
    ceiling: int | None = None
    """A grown-up's choice: ask about no number above this."""
    opened: tuple[Skill, ...] = ()
    closed: tuple[Skill, ...] = ()
    """The skills that a grown-up has opened or closed."""
    beliefs: tuple[Belief, ...] = ()
    """One for each skill that has been asked, the latest last."""
    last: tuple[Skill, Case] | None = None
    """The skill and the numbers of the latest question."""
    met: tuple[Skill, ...] = ()
    met_tens: bool = False
    """Until they have had boxes of ten, a child counts in ones."""

    @classmethod
    def aged(cls, age: int | None) -> Self:
        return cls(age)

    def now_aged(self, age: int | None) -> Self:
        return replace(self, age=age)

    def as_chosen(self, choices: HelpChoices) -> Self:
        """Apply a grown-up's choices.

        A new start moves each skill's next question, not its evidence.
        """
        beliefs, start = self.beliefs, choices.starts_at
        if start and start != self.start:
            beliefs = tuple(replace(b, held_at=KINDS[b.skill].step_within(start)) for b in beliefs)
        learner = replace(self, start=start, ceiling=choices.counts_to, beliefs=beliefs)
        return replace(learner, opened=choices.opened, closed=choices.closed)

    def after(self, question: Question, answer: int, day: date) -> Self:
        return self.noted(Note(question, answer, day))

    def noted(self, note: Note) -> Self:
        question = note.question
        last = question.skill, KINDS[question.skill].case_of(question.numbers)
        learner = replace(self.having_met(question), last=last)
        if question.origin in (Origin.GAME, Origin.BEYOND):
            return learner
        return learner._with(self.belief(question.skill).noted(note))

    def observed(self, skill: str, step: int, day: date) -> Self:
        """A teacher has seen that this is the highest step that the child can do, or 0."""
        return self._with(self.belief(skill).set_to(step, day.toordinal()))

    def having_met(self, question: Question) -> Self:
        """Remember that the child has seen this kind of question, as in an example."""
        met = tuple(dict.fromkeys((*self.met, question.skill)))
        tens = self.met_tens or question.arrangement is Arrangement.TENS
        return replace(self, met=met, met_tens=tens)

    def has_met(self, skill: str) -> bool:
        return skill in self.met

    def belief(self, skill: str) -> Belief:
        known = (belief for belief in self.beliefs if belief.skill == skill)
        return next(known, None) or Belief.blank(Skill(skill))

    def secure(self, skill: str) -> int:
        """The highest secure step, or 0."""
        return self.belief(skill).secure

    def reached(self, skill: str) -> list[date | None]:
        """For each step, the day on which it became secure."""
        days = self.belief(skill).reached
        return [*map(date.fromordinal, days), *[None] * (SKILLS[Skill(skill)] - len(days))]

    def rested(self, skill: Skill) -> int:
        """How many other skills have been asked since this one; all of them, if it never was."""
        latest_first = [belief.skill for belief in reversed(self.beliefs)]
        return latest_first.index(skill) if skill in latest_first else len(SKILLS)

    @property
    def reads(self) -> int:
        """The largest numeral that the child has shown that they read, or 0."""
        step = self.belief(Skill.NUMERAL).shown
        return KINDS[Skill.NUMERAL].steps[step - 1].top if step else 0

    @cached_property
    def plan(self) -> Plan:
        return Plan(self)

    def question(self, rng: Random, skill: str | None = None) -> Question:
        """A question in this skill, open or not. With no skill, in an open one that is due."""
        return self.plan.question(Skill(skill) if skill else self.plan.next_skill(rng), rng)

    def example(self, rng: Random, skill: str) -> Question:
        """A small question with which to show how this kind goes."""
        return KINDS[Skill(skill)].example(rng, self.ceiling)

    def step(self, skill: str) -> int:
        """The step at which the child is working."""
        return self.plan.step(Skill(skill))

    def highest_step(self, skill: str) -> int:
        """The highest step under the grown-up's ceiling."""
        return KINDS[Skill(skill)].step_within(self.ceiling)

    @property
    def number_range(self) -> int:
        """The largest amount that the child is expected to count alone."""
        return self.plan.largest(Skill.COUNT, self.step(Skill.COUNT))

    @property
    def open_skills(self) -> tuple[Skill, ...]:
        return self.plan.open_skills

    def is_open(self, skill: str) -> bool:
        return skill in self.open_skills

    def is_ready_for(self, skill: Skill, among: Sequence[Skill] = tuple(Skill)) -> bool:
        """A lesson's focus, or a need that it names twice, opens to all who can probably manage."""
        is_a_focus = len(set(among)) <= _FOCUS or among.count(skill) > 1
        return self.is_open(skill) or (is_a_focus and self.plan.probably_suits(skill))

    def instead_of(self, skill: Skill, among: Sequence[Skill] = tuple(Skill)) -> Skill:
        """This skill if the child is ready for it, or else an open one that needs no timer."""
        if self.is_ready_for(skill, among):
            return skill
        others = [each for each in self.open_skills if each is not Skill.GLANCE] or [Skill.GIVE]
        return max(others, key=lambda each: (each in among, self.plan.due(each)))

    def _with(self, belief: Belief) -> Self:
        others = (each for each in self.beliefs if each.skill != belief.skill)
        return replace(self, beliefs=(*others, belief))
