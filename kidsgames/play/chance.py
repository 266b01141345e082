"""Shuffles, dice and blind draws: the only places where luck comes into a game."""

from collections.abc import Sequence
from random import Random

from kidsgames.learning.ages import eggs_in_pans
from kidsgames.model import Seat, TableSettings
from kidsgames.rules.cats import Cats, Draw
from kidsgames.rules.game import Game, GameName, Turns
from kidsgames.rules.hens import DECK, Face, Hens, Pan, Roll


def deal(
    name: GameName, seats: Sequence[Seat], settings: TableSettings, first: int, rng: Random
) -> Game:
    turns = Turns(len(seats), first, settings.together)
    if name is GameName.CATS:
        return Cats(turns, bowls=((),) * len(seats))
    eggs = eggs_in_pans(min(seat.age for seat in seats), short=settings.short)
    return Hens(turns, tuple(rng.sample(DECK, len(DECK))), tuple(map(Pan, eggs)))


def roll(rng: Random) -> Roll:
    return Roll(rng.choice(list(Face)))


def draw(game: Game, size: int, rng: Random) -> Draw:
    assert isinstance(game, Cats)
    return Draw(tuple(rng.sample(list(game.stocked_for(size).supply.elements()), size)))
