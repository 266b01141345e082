"""A computer friend sees only the public view and what has been shown, and forgets."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from kidsgames.rules.cats import Cat, CatsView, Feed

_RECALL = {3: 0.6, 4: 0.7, 5: 0.8, 6: 0.87, 7: 0.92}


@dataclass(frozen=True)
class Friend:
    shown: Sequence[Cat]
    recall: float
    """The chance that it remembers a hidden titbit."""

    @classmethod
    def aged(cls, age: int, shown: Sequence[Cat]) -> Self:
        return cls(shown, _RECALL[min(max(age, 3), 7)])

    def aim(self, view: CatsView, rng: Random) -> Feed:
        titbit = view.on_board[0]
        forgot = rng.random() >= self.recall
        return Feed(titbit, rng.choice(list(Cat)) if forgot else self.shown[titbit])

    def calls(self, view: CatsView, rng: Random) -> bool:
        """A friend calls for a wrong titbit that it remembers, and now and then by mistake."""
        wrong = [feed for feed in view.fallen if self.shown[feed.titbit] is not feed.cat]
        noticed = any(rng.random() < self.recall**2 for _ in wrong)
        return noticed or rng.random() < (1 - self.recall) / 3
