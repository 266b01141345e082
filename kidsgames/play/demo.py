"""How to play: a few moves of a pretend game, played by the real rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kidsgames.model import Seat
from kidsgames.play.questions.maths import Maths
from kidsgames.play.sitting import Frame, Play, Sitting
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import Game, Move
from kidsgames.rules.record import Record

AUDIENCE = Viewer("audience")


@dataclass(frozen=True)
class Beat:
    """A pause with the hand on a control, and then a move. A beat with no move ends a reveal."""

    seconds: float
    hand: str | None = None
    move: Move | None = None


def pretend(real: Sitting, game: Game, play: Play) -> Sitting:
    """A sitting for the demonstration: the same children, and nothing else of the real game."""
    seats = tuple(map(_pretend_seat, real.seats))
    settings = replace(real.settings, as_printed=False, only_questions=False)
    maths = Maths.of(real.maths.learners, luck=0)
    return Sitting("demo", seats, settings, Record(game), game, play, maths)


def frame_of(sitting: Sitting, script: Sequence[Beat], frame: int) -> Frame:
    for beat in script[:frame]:
        sitting = sitting.after(beat.move) if beat.move else sitting.next_scene()
    board = sitting.play.board(sitting, AUDIENCE)
    if frame >= len(script):
        return Frame(sitting, board, None, "next")
    return Frame(sitting, board, script[frame].seconds, script[frame].hand)


def _pretend_seat(seat: Seat) -> Seat:
    help = replace(seat.help, counts=False, hints=0, peek=False)
    return replace(seat, computer=False, help=help, access=replace(seat.access, no_timers=False))
