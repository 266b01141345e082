"""The tilting board, as everyone sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kidsgames.play.board import Board
from kidsgames.rules.cats import Cat, CatsView
from kidsgames.rules.game import View


@dataclass(frozen=True)
class Tray(Board):
    view: CatsView
    sliding: tuple[int, ...]
    all_slide: bool
    driving: bool
    """Whether this screen's tilt is the one that counts."""
    aim: Cat | None
    """Where a computer friend is steering."""
    yums: frozenset[int]
    call_is_timed: bool
    stay_face_up: bool

    @property
    def moves_by_hand(self) -> bool:
        return self.driving and bool(self.sliding)


def cats_view(view: View) -> CatsView:
    assert isinstance(view, CatsView)
    return view


def face_up(view: CatsView, shown: Sequence[Cat]) -> CatsView:
    """The titbits still on the board, shown once more."""
    titbits = (kind if titbit in view.on_board else None for titbit, kind in enumerate(shown))
    return replace(view, titbits=tuple(titbits))
