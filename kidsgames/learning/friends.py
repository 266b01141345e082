"""Computer friends: they see only the public view and what has been shown, and they forget."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Self

from kidsgames.learning.seen import Seen
from kidsgames.rules.cats import Cat, CatsView, Feed
from kidsgames.rules.hens import Colour, HensView, Shown


@dataclass(frozen=True)
class Friend:
    cards: int
    """How many of the cards shown last it remembers."""
    recall: float
    """The chance that it remembers a hidden titbit."""

    @classmethod
    def aged(cls, age: int) -> Self:
        by_age = {3: (2, 0.6), 4: (3, 0.7), 5: (6, 0.8), 6: (8, 0.87), 7: (10, 0.92)}
        return cls(*by_age[min(max(age, 3), 7)])

    def pick_pan(self, view: HensView, rng: Random) -> int:
        return rng.choice(view.free_pans)

    def pick_colour(self, seen: Seen, rng: Random) -> Colour:
        known = Counter(shown.colour for shown in self._remembered(seen))
        most = max(known.values(), default=0)
        return rng.choice([colour for colour in Colour if known[colour] == most])

    def knows_a_match(self, view: HensView, seen: Seen) -> bool:
        return bool(self._matches(view, seen))

    def pick_card(self, view: HensView, seen: Seen, rng: Random) -> int:
        remembered = {shown.card for shown in self._remembered(seen)}
        unknown = [card for card in view.face_down if card not in remembered]
        return rng.choice(self._matches(view, seen) or unknown)

    def aim(self, view: CatsView, seen: Seen, rng: Random) -> Feed:
        titbit = view.on_board[0]
        forgot = rng.random() >= self.recall
        return Feed(titbit, rng.choice(list(Cat)) if forgot else seen.titbits[titbit])

    def calls(self, view: CatsView, seen: Seen, rng: Random) -> bool:
        """It notices a wrong titbit only if it remembers it, and now and then imagines one."""
        wrong = [feed for feed in view.fallen if seen.titbits[feed.titbit] is not feed.cat]
        noticed = any(rng.random() < self.recall**2 for _ in wrong)
        return noticed or rng.random() < (1 - self.recall) / 3

    def _remembered(self, seen: Seen) -> tuple[Shown, ...]:
        return seen.cards[-self.cards :]

    def _matches(self, view: HensView, seen: Seen) -> list[int]:
        return [
            shown.card
            for shown in self._remembered(seen)
            if shown.colour is view.wanted and shown.card in view.face_down
        ]
