"""Seeded hen games between a younger and an older model player, with the real chick."""

from dataclasses import dataclass
from random import Random

from kidsgames.play.choices import choices
from kidsgames.play.hens.chick import best_pan
from kidsgames.play.hens.friend import Friend, matches
from kidsgames.play.hens.play import HensPlay
from kidsgames.play.sitting import Sitting
from kidsgames.rules.game import GameName
from kidsgames.rules.hens import HensView, Phase, Place
from kidsgames.settings import TableSettings
from scripts.model_tables import VIEWER, model_table

TARGET = 0.45


@dataclass(frozen=True)
class Match:
    younger: int
    older: int
    shrewd: bool = False
    """The older picks the pan that is best by what they remember, and not any pan."""
    heeds: float = 1
    """How often the younger asks the chick when stuck, and takes a tip that comes unasked."""


HELD_TO_TARGET = (Match(4, 7), Match(4, 7, shrewd=True), Match(4, 5))
OTHERS = (Match(4, 7, heeds=0.75), Match(4, 7, shrewd=True, heeds=0.75), Match(5, 7))


@dataclass(frozen=True)
class Result:
    wins: float
    """Outright, as a share of the games."""
    ties: float

    @property
    def share(self) -> float:
        """By the rules a tie is a win for both. Here it counts as half, so that equals get 50%."""
        return self.wins + self.ties / 2


def simulate(match: Match, *, helped: bool, games: int, seed: int = 0) -> Result:
    rng, settings = Random(seed), TableSettings(as_printed=not helped, minutes=None)
    winners = []
    for game in range(games):
        sitting = model_table(GameName.HENS, (match.younger, match.older), settings, game % 2, rng)
        while not sitting.game.turns.over:
            sitting = sitting.next_scene() if sitting.scene else _played_on(sitting, match, rng)
        winners.append(sitting.view.winners)
    return Result(winners.count((0,)) / games, winners.count((0, 1)) / games)


def _played_on(sitting: Sitting, match: Match, rng: Random) -> Sitting:
    """A model player plays as a computer friend does, and turns to the chick when stuck."""
    view, play = sitting.view, sitting.play
    assert isinstance(view, HensView) and isinstance(play, HensPlay)
    player = Friend.aged(sitting.player.age, play.shown)
    if sitting.seat == 1 and match.shrewd and view.phase is Phase.PLACE:
        return sitting.after(Place(best_pan(view, player.remembered)))
    if sitting.seat == 0 and (play.chick is not None or rng.random() < match.heeds):
        stuck = view.phase is Phase.FLIP and not matches(view, player.remembered)
        wishes = sorted(play.tips(sitting)) or ["hint"] * stuck
        if wishes and (choice := choices(sitting, VIEWER, rng).get(rng.choice(wishes))):
            return choice.effect()
    return sitting.after(player.move(view, rng))


def report(games: int) -> bool:
    """Whether every target is met."""
    met = True
    for match in (*HELD_TO_TARGET, *OTHERS):
        alone, helped = (simulate(match, helped=h, games=games) for h in (False, True))
        met &= match in OTHERS or helped.share >= TARGET
        print(
            f"age {match.younger} against {'a shrewd ' * match.shrewd}age {match.older}"
            f"{f', heeding the chick {match.heeds:.0%} of the time' * (match.heeds < 1)}:"
            f" {alone.share:.1%} as printed, {helped.share:.1%} with help"
            f"{f', target {TARGET:.0%}' * (match in HELD_TO_TARGET)}"
            f" ({helped.wins:.1%} outright, {helped.ties:.1%} tied)",
            flush=True,
        )
    return met
