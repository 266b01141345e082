"""One count: the child taps each thing, then answers "How many?"."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from kidsgames.model import Counted, Outcome

_MOST_TO_RECOUNT_SINGLY = 10


class Stage(StrEnum):
    TAP = "tap"
    ASK = "ask"
    TOGETHER = "together"
    DONE = "done"


def in_fives_and_tens(things: int) -> tuple[int, ...]:
    return (10,) * (things // 10) + (5,) * (things % 10 // 5) + (1,) * (things % 5)


@dataclass(frozen=True)
class Count:
    seat: int
    piles: tuple[int, ...]
    """What there is to tap: single things, or fives and tens as well."""
    answers: tuple[int, ...]
    start: int = 0
    """The old score, for a child who counts on."""
    along: bool = False
    everyones: bool = False
    tapped: tuple[int, ...] = ()
    stage: Stage = Stage.TAP

    @classmethod
    def of(
        cls, seat: int, things: int, *, top: int, luck: int, start: int = 0, everyones: bool = False
    ) -> Self:
        """`top` is the most the child counts alone; `luck` moves the right answer about."""
        along = things > top
        piles = in_fives_and_tens(things) if along else (1,) * things
        lowest = max(1, start + things - luck % 3)
        return cls(seat, piles, (lowest, lowest + 1, lowest + 2), start, along, everyones)

    @property
    def total(self) -> int:
        return self.start + sum(self.piles)

    @property
    def so_far(self) -> int:
        """The last number said."""
        return self.start + sum(self.piles[pile] for pile in self.tapped)

    @property
    def to_tap(self) -> list[int]:
        """Any order will do, except that tens come before fives and fives before ones."""
        left = [pile for pile in range(len(self.piles)) if pile not in self.tapped]
        return [pile for pile in left if self.piles[pile] == self.piles[left[0]]]

    def number_on(self, pile: int) -> int | None:
        if pile not in self.tapped:
            return None
        return replace(self, tapped=self.tapped[: self.tapped.index(pile) + 1]).so_far

    def tap(self, pile: int) -> Self:
        return replace(self, tapped=(*self.tapped, pile)) if pile in self.to_tap else self

    def answer(self, number: int) -> tuple[Self, Counted]:
        things = sum(self.piles)
        if number != self.total:
            return self.together(), Counted(self.seat, things, Outcome.MISSED)
        outcome = Outcome.ALONG if self.along else Outcome.ALONE
        return replace(self, stage=Stage.DONE), Counted(self.seat, things, outcome)

    def together(self) -> Self:
        things = sum(self.piles)
        piles = in_fives_and_tens(things) if things > _MOST_TO_RECOUNT_SINGLY else self.piles
        return replace(self, stage=Stage.TOGETHER, piles=piles, tapped=())

    def restarted(self) -> Self:
        return replace(self, tapped=(), stage=Stage.TAP) if self.unanswered else self

    @property
    def unanswered(self) -> bool:
        return self.stage in (Stage.TAP, Stage.ASK)
