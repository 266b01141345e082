"""The hen game's demonstration: a miss, and then a win by remembering it."""

from dataclasses import replace
from random import Random

from kidsgames.play.demo import Beat, frame_of, pretend
from kidsgames.play.scenes import Explain
from kidsgames.play.sitting import Frame, Play, Sitting
from kidsgames.rules.game import Turns
from kidsgames.rules.hens import Colour, Face, Flip, Hens, Place, Roll

_SCRIPT = (  # unshuffled, card 4 is red and card 6 is blue
    Beat(2.6, "pan-1", Place(1)),
    Beat(1.8, "die", Roll(Face.RED)),
    Beat(2.2, "card-4", Flip(4)),
    Beat(1.6, "card-6", Flip(6)),
    Beat(2.4),
    Beat(2.4, "pan-0", Place(0)),
    Beat(1.6, "die", Roll(Face.BLUE)),
    Beat(2.2, "card-6", Flip(6)),
    Beat(3.0),
)


def frame(real: Sitting, scene: Explain, fresh: Play) -> Frame:
    turns = Turns(len(real.seats), 0, real.settings.together)
    game = fresh.deal(turns, real.seats, real.settings, Random(0))
    assert isinstance(game, Hens)
    cards = tuple(Colour) * (len(game.cards) // len(Colour))
    return frame_of(pretend(real, replace(game, cards=cards), fresh), _SCRIPT, scene.frame)
