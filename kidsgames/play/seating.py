"""Who is playing: the players gathered before a game, and the seats they get."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from kidsgames.i18n import Language
from kidsgames.learning.ages import as_printed, help_for
from kidsgames.model import BADGES, Animal, Badge, Seat, TableSettings


@dataclass(frozen=True)
class Player:
    badge: Badge
    age: int
    language: Language
    computer: bool = False


def free_badge(taken: Collection[Animal], after: Badge | None = None) -> Badge:
    """The next badge whose animal is not at the table, since the voice calls the animal."""
    start = BADGES.index(after) + 1 if after else 0
    return next(badge for badge in BADGES[start:] + BADGES if badge.animal not in taken)


def with_guest(
    players: Sequence[Player], age: int, language: Language, *, computer: bool = False
) -> list[Player]:
    badge = free_badge([player.badge.animal for player in players])
    return [*players, Player(badge, age, language, computer)]


def with_company(players: Sequence[Player]) -> list[Player]:
    """A child alone gets a computer friend of the same age."""
    if len(players) > 1:
        return list(players)
    return with_guest(players, players[0].age, players[0].language, computer=True)


def seats_for(players: Sequence[Player], settings: TableSettings) -> tuple[Seat, ...]:
    players = _with_own_animals(with_company(players))
    oldest = max(player.age for player in players)
    child = next(player for player in players if not player.computer)

    def seat(player: Player) -> Seat:
        help = help_for(player.age, oldest)
        return Seat(
            player.badge,
            player.age,
            child.language if player.computer else player.language,
            as_printed(help) if settings.as_printed else help,
            player.computer,
        )

    return tuple(map(seat, players))


def _with_own_animals(players: list[Player]) -> list[Player]:
    """Where two have one animal, the second borrows another for this game."""
    seated: list[Player] = []
    for player in players:
        if any(other.badge.animal is player.badge.animal for other in seated):
            lent = free_badge([other.badge.animal for other in players + seated]).animal
            player = replace(player, badge=replace(player.badge, animal=lent))
        seated.append(player)
    return seated
