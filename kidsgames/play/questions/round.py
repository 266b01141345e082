"""The questions that are on the screen together: one child's, or one for each child."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from kidsgames.play.questions.corner import Corner
from kidsgames.play.questions.scripts import Lines
from kidsgames.rules.game import MAX_PLAYERS


class Moment(StrEnum):
    TURN = "turn"
    """One question about the turn's own things."""
    RECOUNT = "recount"
    """A child has asked to count their score."""
    REFILL = "refill"
    """Between two turns of a long game, everyone fills the bag."""
    SCORE = "score"
    FEAST = "feast"
    PICNIC = "picnic"
    """The questions by themselves, with no game."""


@dataclass(frozen=True)
class Voice:
    """What one screen is saying, or said last. It says one thing at a time."""

    lines: Lines = ()
    seats: tuple[int, ...] = ()
    """The seats that the voice is speaking to."""
    cues: frozenset[Hashable] = frozenset()
    """Those corners' cues when the speech began. This is empty once it has finished."""
    beat: int = 0
    """A count of speeches, so that the same words can be said twice."""


@dataclass(frozen=True)
class Round:
    moment: Moment
    index: int = 0
    """The round's place among the feast's or the picnic's rounds, from 0."""
    corners: tuple[Corner, ...] = ()
    """Corners are dealt only when the round comes up, so each is at its child's newest step."""
    voices: tuple[Voice, ...] = (Voice(),) * MAX_PLAYERS
    """The voice for each seat. Seats that share a screen have the same one."""
    latest: Corner | None = None
    """The corner in which something last happened, for its sound effect."""

    @property
    def is_on_the_board(self) -> bool:
        return self.moment in (Moment.TURN, Moment.RECOUNT)

    def having(self, corner: Corner) -> Self:
        corners = tuple(corner if each.seat == corner.seat else each for each in self.corners)
        return replace(self, corners=corners, latest=corner)

    def interrupted(self) -> Self:
        return replace(self, corners=tuple(corner.interrupted() for corner in self.corners))
