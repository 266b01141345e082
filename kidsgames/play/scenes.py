"""What a table shows between moves. While a scene is up, play waits."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kidsgames.learning.counting import Count
from kidsgames.rules.cats import Cat
from kidsgames.rules.game import Event, View
from kidsgames.rules.hens import HensView, Rolled, Shown


class Screen(StrEnum):
    EXPLAIN = "explain"
    PLAY = "play"
    REVEAL = "reveal"
    COUNT = "count"
    ASK = "ask"
    END = "end"


@dataclass(frozen=True)
class Story:
    """Three pictures, which lead into the demonstration."""

    picture: int = 1

    def following(self) -> "Story | Explain":
        return Story(self.picture + 1) if self.picture < 3 else Explain()


@dataclass(frozen=True)
class Explain:
    """The demonstration, frame by frame. In the cat game, frames past its end are practice."""

    frame: int = 0
    fed: Cat | None = None


@dataclass(frozen=True)
class WhoStarts:
    pass


@dataclass(frozen=True)
class Resting:
    pass


@dataclass(frozen=True)
class Leaving:
    pass


@dataclass(frozen=True)
class Peek:
    pass


@dataclass(frozen=True)
class Reveal:
    """The end of a turn, held still for all to see."""

    board: View
    events: tuple[Event, ...]

    @classmethod
    def of(cls, before: View, events: tuple[Event, ...]) -> "Reveal":
        board = before
        for event in events:
            if isinstance(board, HensView) and isinstance(event, Rolled):
                board = replace(board, face=event.face)
            elif isinstance(board, HensView) and isinstance(event, Shown):
                cards = list(board.cards)
                cards[event.card] = event.colour
                board = replace(board, cards=tuple(cards))
        return cls(board, events)


Scene = Story | Explain | WhoStarts | Resting | Leaving | Peek | Reveal | Count


def screen_of(scene: Scene) -> Screen:
    match scene:
        case Story() | Explain():
            return Screen.EXPLAIN
        case WhoStarts() | Resting() | Leaving():
            return Screen.ASK
        case Peek() | Reveal():
            return Screen.REVEAL
        case Count():
            return Screen.COUNT
