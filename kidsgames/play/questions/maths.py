"""What a sitting knows of its children's maths, and what questions need to know of the game."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from kidsgames.learning import Learner, Note
from kidsgames.learning.winnings import Occasion
from kidsgames.model import Seat, Skill
from kidsgames.play.viewer import ScreenGroup
from kidsgames.rules.game import GameName, View
from kidsgames.settings import TableSettings


class Tally(NamedTuple):
    """One seat's questions in this game."""

    dealt: int = 0
    noted: int = 0
    evidence: int = 0
    examples: tuple[Skill, ...] = ()
    """The skills whose example has been shown on this seat's screen."""


@dataclass(frozen=True)
class Maths:
    learners: tuple[Learner, ...]
    luck: int
    """A random seed.

    With the tallies it seeds each question, so dealing one needs no other input.
    """
    tallies: tuple[Tally, ...]
    skills: tuple[Skill, ...] = ()
    """The skill of each round so far."""
    interruptions: int = 0
    """How often play has stopped for a question. An example counts as one more."""
    last_turn: int = -1
    """The last turn that had a question."""
    notes: tuple[tuple[int, Note], ...] = ()
    """The answers noted since the table was loaded, each with its seat."""

    @classmethod
    def of(cls, learners: tuple[Learner, ...], luck: int) -> Self:
        return cls(learners, luck, (Tally(),) * len(learners))

    def rng(self) -> Random:
        return Random(f"{self.luck} {[tally.dealt for tally in self.tallies]}")

    def numbered(self, seat: int) -> tuple[Self, int]:
        number = self.tallies[seat].dealt + 1
        return self._with(seat, self.tallies[seat]._replace(dealt=number)), number

    def needs_example(self, seat: int, skill: Skill) -> bool:
        return not (self.learners[seat].has_met(skill) or skill in self.tallies[seat].examples)

    def having_seen(self, seat: int, example: Skill) -> Self:
        tally = self.tallies[seat]
        return self._with(seat, tally._replace(examples=tuple(sorted({*tally.examples, example}))))

    def noted(self, seat: int, note: Note) -> Self:
        tally, learners = self.tallies[seat], list(self.learners)
        tally = tally._replace(noted=tally.noted + 1, evidence=tally.evidence + note.proves)
        learners[seat] = learners[seat].noted(note)
        maths = self._with(seat, tally)
        return replace(maths, learners=tuple(learners), notes=(*self.notes, (seat, note)))

    def _with(self, seat: int, tally: Tally) -> Self:
        return replace(self, tallies=(*self.tallies[:seat], tally, *self.tallies[seat + 1 :]))


class Pacing(NamedTuple):
    """How often one game may stop for a question."""

    moves: int
    """Moves for each question, which keeps questions to about a fifth of the time."""
    refills: bool = False
    """Whether its turns are so long that those who wait are given the bag to fill."""


class Situation(NamedTuple):
    """The part of a sitting that decides which questions come."""

    game: GameName
    view: View
    seats: tuple[Seat, ...]
    settings: TableSettings
    maths: Maths
    pacing: Pacing
    moves: int
    played: float
    children: list[int]
    """The seats that take part in questions, and whose child is there."""
    quiet: frozenset[int]
    occasions: tuple[Occasion, ...]
    """What the last move gives to ask about."""
    screen_groups: tuple[ScreenGroup, ...]
    untimed: bool
