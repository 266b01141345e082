"""What a table shows between moves. While a scene is up, play waits."""

from dataclasses import dataclass
from enum import StrEnum

from kidsgames.play.questions.round import Round


class ScreenKind(StrEnum):
    EXPLAIN = "explain"
    PLAY = "play"
    REVEAL = "reveal"
    COUNT = "count"
    ASK = "ask"
    END = "end"


@dataclass(frozen=True)
class Story:
    """Three pictures. In a class game they lead into the demonstration."""

    picture: int = 1

    def following(self) -> "Story | Explain":
        return Story(self.picture + 1) if self.picture < 3 else Explain()

    def preceding(self) -> "Story | None":
        return Story(self.picture - 1) if self.picture > 1 else None


@dataclass(frozen=True)
class Explain:
    """The demonstration, frame by frame. Frames past its end may be practice."""

    frame: int = 0
    tried: str | None = None
    """What the children did with this frame's practice."""

    def following(self) -> "Explain":
        return Explain(self.frame + 1)

    def preceding(self) -> "Story | Explain":
        return Explain(self.frame - 1) if self.frame else Story(3)


@dataclass(frozen=True)
class Joining:
    """The table waits for children to bring tablets of their own."""


@dataclass(frozen=True)
class WhoStarts:
    """The table asks who takes the first turn."""


@dataclass(frozen=True)
class Resting:
    """The table asks what to do about a child who isn't moving."""


@dataclass(frozen=True)
class Leaving:
    """The table asks whether to end the game."""


@dataclass(frozen=True)
class Peek:
    """One more look at what has been turned over."""


@dataclass(frozen=True)
class Reveal:
    """The last move has ended a turn, which is held still for all to see."""


@dataclass(frozen=True)
class Cheer:
    """Everyone hops to their score, and the winners are crowned."""


Scene = Story | Explain | Joining | WhoStarts | Resting | Leaving | Peek | Reveal | Cheer | Round


def screen_of(scene: Scene) -> ScreenKind:
    match scene:
        case Story() | Explain():
            return ScreenKind.EXPLAIN
        case Joining() | WhoStarts() | Resting() | Leaving():
            return ScreenKind.ASK
        case Peek() | Reveal() | Cheer():
            return ScreenKind.REVEAL
        case Round():
            return ScreenKind.COUNT
