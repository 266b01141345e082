"""Things as they are counted aloud: in ones, and in boxes of ten."""

from collections.abc import Sequence
from dataclasses import dataclass

FIVE, TEN, TWENTY = 5, 10, 20


@dataclass(frozen=True)
class Counting:
    """Things to count aloud, one pile at a time."""

    piles: tuple[int, ...] = ()
    """Each is 1, 10 for a box of ten, or -1 for a thing that was taken away."""
    start: int = 0
    """The number to count on or back from."""
    skipped: int = 0
    """How many things lie before the first pile, in the frame that teaches them."""

    def total(self, marked: Sequence[int]) -> int:
        return self.start + sum(self.piles[pile] for pile in marked)

    def number_on(self, pile: int, marked: Sequence[int]) -> int | None:
        return self.total(marked[: marked.index(pile) + 1]) if pile in marked else None

    def next_piles(self, marked: Sequence[int]) -> list[int]:
        """Any order will do, except that tens come before ones."""
        left = [pile for pile in range(len(self.piles)) if pile not in marked]
        return [pile for pile in left if self.piles[pile] == self.piles[left[0]]]


def piles_of(things: int, *, in_boxes: bool = False) -> tuple[int, ...]:
    boxes = things // TEN if in_boxes else 0
    return (TEN,) * boxes + (1,) * (things - boxes * TEN)
