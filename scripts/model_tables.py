"""Tables for made-up players, through the real rules."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kidsgames.i18n import Language
from kidsgames.play.cats import friend as cats_friend
from kidsgames.play.cats.play import CatsPlay, draw
from kidsgames.play.cats.tray import cats_view
from kidsgames.play.games import dealt
from kidsgames.play.hens import friend as hens_friend
from kidsgames.play.hens.play import HensPlay
from kidsgames.play.sitting import Sitting
from kidsgames.play.viewer import Viewer
from kidsgames.rules.cats import USUAL_DRAW, Hide, Phase
from kidsgames.rules.game import GameName, Move
from kidsgames.rules.hens import HensView
from kidsgames.school.seating import Player, seats_for, with_guest
from kidsgames.settings import TableSettings

VIEWER = Viewer("simulation")


def model_table(
    game: GameName, ages: Sequence[int], settings: TableSettings, first: int, rng: Random
) -> Sitting:
    """Nobody is asked questions, which change no score and spend none of the time limit."""
    players: list[Player] = []
    for age in ages:
        players = with_guest(players, age, Language.EN)
    seats = seats_for(players, settings)
    unasked = [replace(seat, help=replace(seat.help, counts=False)) for seat in seats]
    return dealt("simulation", game, unasked, settings, first, rng)


def friends_move(sitting: Sitting, rng: Random) -> Move:
    view, play, age = sitting.view, sitting.play, sitting.player.age
    if isinstance(view, HensView) and isinstance(play, HensPlay):
        return hens_friend.Friend.aged(age, play.shown).move(view, rng)
    assert isinstance(play, CatsPlay)
    if view.phase is Phase.FEED:
        return cats_friend.Friend.aged(age, play.shown).aim(cats_view(view), rng)
    return Hide() if view.phase is Phase.LOOK else draw(sitting.game, USUAL_DRAW, rng)
