"""Seeded games of Together against the clock. The children's paces are guesses, not measured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from kidsgames.play.alarms import alarms
from kidsgames.play.sitting import Sitting
from kidsgames.rules.cats import Feed, Phase
from kidsgames.rules.game import GameName
from kidsgames.settings import TableSettings
from scripts.model_tables import friends_move, model_table

TARGET = 0.9
AGES = ((3, 3), (3, 5), (4, 4), (4, 7), (5, 5), (7, 7), (3, 4, 5), (3, 3, 3, 3), (5, 5, 6, 6))

_SECONDS_A_PRESS = {3: 6, 4: 5, 5: 4, 6: 3.5, 7: 3}
_PRESSES_A_TITBIT = 2
_PACES = (0.7, 1.5)
"""Each table is quicker or slower than that, all game long."""


@dataclass(frozen=True)
class Party:
    game: GameName
    ages: Sequence[int]
    settings: TableSettings

    def __str__(self) -> str:
        board = "little, " if self.settings.little else "short, " if self.settings.short else ""
        return f"ages {self.ages}, {board}{self.settings.minutes} minutes"


def parties() -> Iterator[Party]:
    for game, ages in product(GameName, AGES):
        usual = TableSettings(together=True)
        yield from (Party(game, ages, replace(usual, minutes=minutes)) for minutes in (5, 10, 15))
        if game is GameName.HENS:  # a short game of cats is one of five minutes
            yield Party(game, ages, replace(usual, short=True))
            yield Party(game, ages, replace(usual, little=True))


def played(party: Party, rng: Random) -> Sitting:
    """They remember as computer friends do. Nobody asks the chick, and face-up titbits stray."""
    sitting = model_table(party.game, party.ages, party.settings, 0, rng)
    pace = rng.uniform(*_PACES)
    while sitting.scene or not sitting.game.turns.over:
        if sitting.scene or sitting.view.phase is Phase.WAIT:
            (alarm,) = alarms(sitting, rng)
            seconds, sitting = alarm.seconds, alarm.effect()
        else:
            move = friends_move(sitting, rng)
            presses = _PRESSES_A_TITBIT if isinstance(move, Feed) else 1
            seconds = presses * pace * _SECONDS_A_PRESS[sitting.player.age]
            sitting = sitting.after(move)
        sitting = sitting.at(sitting.played + seconds, sitting.today)
    return sitting


def share_filled(party: Party, games: int, seed: int = 0) -> float:
    rng = Random(seed)
    baskets = (played(party, rng).basket for _ in range(games))
    return sum(basket is not None and not basket.needs for basket in baskets) / games


def report(games: int) -> bool:
    """Whether every kind of party meets the target."""
    met = True
    for game in GameName:
        shares = {each: share_filled(each, games) for each in parties() if each.game is game}
        worst = min(shares, key=shares.__getitem__)
        met &= shares[worst] >= TARGET
        print(
            f"{game} together: {sum(shares.values()) / len(shares):.1%} of baskets filled;"
            f" at worst {shares[worst]:.1%}, target {TARGET:.0%} ({worst})",
            flush=True,
        )
    return met
