"""How to play: a few moves of a pretend game, played by the real rules, then a practice tilt."""

from dataclasses import dataclass, replace
from random import Random

from kidsgames.model import Seat
from kidsgames.play import chance
from kidsgames.play.scenes import Explain
from kidsgames.play.sitting import Sitting, Turn
from kidsgames.rules import cats, hens
from kidsgames.rules.cats import Cat
from kidsgames.rules.game import Game, GameName, Move
from kidsgames.rules.hens import Colour, Face
from kidsgames.rules.record import Record

_HENS_CARDS = tuple(Colour) * 4  # so card 4 is red, and card 10 is blue


@dataclass(frozen=True)
class Frame:
    sitting: Sitting
    seconds: float | None
    """None waits for the children."""
    hand: str | None = None
    """The control that the hand is about to press."""


@dataclass(frozen=True)
class _Beat:
    """Hold the table still, hand on a control, and then make the move. No move ends a reveal."""

    seconds: float
    hand: str | None = None
    move: Move | None = None


_HENS = (
    _Beat(2.6, "pan-1", hens.Place(1)),
    _Beat(1.8, "die", hens.Roll(Face.RED)),
    _Beat(2.2, "card-4", hens.Flip(4)),
    _Beat(1.6, "card-10", hens.Flip(10)),
    _Beat(2.4),
    _Beat(2.4, "pan-0", hens.Place(0)),
    _Beat(1.6, "die", hens.Roll(Face.BLUE)),
    _Beat(2.2, "card-10", hens.Flip(10)),
    _Beat(3.0),
)
_CATS_OPENING = (
    _Beat(2.6, "draw", cats.Draw((Cat.PINK, Cat.BLACK, Cat.ORANGE))),
    _Beat(3.4, "hide", cats.Hide()),
    _Beat(2.6, move=cats.Feed(0, Cat.PINK)),
    _Beat(2.6, move=cats.Feed(1, Cat.BLACK)),
)
_CATS_TOGETHER = (
    *_CATS_OPENING,
    _Beat(2.6, move=cats.Feed(2, Cat.ORANGE)),
    _Beat(1.0, move=cats.NoCall()),
    _Beat(4.5),
)
_CATS = (
    *_CATS_OPENING,
    _Beat(2.6, move=cats.Feed(2, Cat.BLUE)),
    _Beat(2.0, "call-1", cats.Call(1)),
    _Beat(4.5),
)


def is_practice(real: Sitting, scene: Explain) -> bool:
    return real.game.name is GameName.CATS and scene.frame >= len(_script(real))


def frame(real: Sitting, scene: Explain) -> Frame:
    sitting, script = _pretend(real), _script(real)
    if is_practice(real, scene):
        return _practice(sitting, scene, real.game.turns.seat)
    for beat in script[: scene.frame]:
        sitting = sitting.after(beat.move) if beat.move else sitting.next_scene()
    if scene.frame >= len(script):
        return Frame(sitting, None, "next")
    beat = script[scene.frame]
    if isinstance(beat.move, cats.Feed):
        sitting = replace(sitting, turn=Turn(aim=beat.move))
    return Frame(sitting, beat.seconds, beat.hand)


def _script(real: Sitting) -> tuple[_Beat, ...]:
    if real.game.name is GameName.HENS:
        return _HENS
    return _CATS_TOGETHER if real.settings.together else _CATS


def _pretend(real: Sitting) -> Sitting:
    """The same children at a table that has nothing to do with the real cards."""
    seats = tuple(map(_pretend_seat, real.seats))
    settings = replace(real.settings, as_printed=False)
    game: Game = chance.deal(real.game.name, seats, settings, 0, Random(0))
    if isinstance(game, hens.Hens):
        game = replace(game, cards=_HENS_CARDS)
    return Sitting("demo", seats, settings, Record(game), game)


def _pretend_seat(seat: Seat) -> Seat:
    help = replace(seat.help, counts=False, hints=0, peek=False)
    return replace(seat, computer=False, help=help, access=replace(seat.access, no_timers=False))


def _practice(pretend: Sitting, scene: Explain, seat: int) -> Frame:
    """One titbit at a time, for as long as the children like."""
    assert isinstance(pretend.game, cats.Cats)
    kind = list(Cat)[scene.frame * 2 % len(Cat)]
    turns = replace(pretend.game.turns, first=seat)
    game = replace(pretend.game, turns=turns, phase=cats.Phase.FEED, titbits=(kind,))
    seen = pretend.seen.after([cats.Drawn((kind,))])
    sitting = replace(pretend, id=f"practice-{scene.frame}", game=game, seen=seen)
    if scene.fed is None:
        return Frame(sitting, None, "tilt-pad")
    return Frame(sitting.after(cats.Feed(0, scene.fed)).after(cats.NoCall()), 2.5)
