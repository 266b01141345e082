"""The chick evens out a game between ages. It remembers every hen that was shown, and no more."""

from collections import Counter
from collections.abc import Sequence
from math import prod

from kidsgames.rules.hens import Colour, HensView, Shown


def guides(view: HensView, hints: int) -> bool:
    """Whether the chick suggests a pan and a colour to this child, and never runs out of hints.

    A child with two hints is guided while behind, and one with three unless ahead.
    """
    if hints < 2 or view.turns.together:
        return False
    others = list(view.scores)
    own = others.pop(view.turns.seat)
    return own < max(others) if hints == 2 else own <= max(others)


def best_pan(view: HensView, shown: Sequence[Shown]) -> int:
    """The pan that brings the most eggs on average, to a player who remembers `shown`."""
    known = Counter(each.colour for each in shown)
    hens, unknown = len(view.cards) // len(Colour), len(view.cards) - len(shown)

    def chance(eggs: int, colour: Colour) -> float:
        guesses = range(eggs - known[colour])
        return prod((hens - known[colour] - guess) / (unknown - guess) for guess in guesses)

    def worth(eggs: int) -> float:
        chances = [chance(eggs, colour) for colour in Colour]
        return eggs * (1 + max(chances) + sum(chances))  # the die's egg, its hen, and its colours

    pans = {view.pans[pan].eggs: pan for pan in view.free_pans}
    return pans[max(pans, key=worth)]


def best_colour(shown: Sequence[Shown]) -> Colour:
    return max(Colour, key=lambda colour: sum(each.colour is colour for each in shown))


def never_opened(view: HensView, shown: Sequence[Shown]) -> list[int]:
    opened = {each.card for each in shown}
    return [card for card in view.face_down if card not in opened]
