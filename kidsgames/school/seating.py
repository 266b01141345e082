"""Who is playing: the players gathered before a game, and the seats they get."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from kidsgames.i18n import Language
from kidsgames.learning.ages import (
    as_chosen,
    as_printed,
    help_for,
)
from kidsgames.model import BADGES, GUEST_AGE, Animal, Badge, Child, Seat
from kidsgames.settings import TableSettings


@dataclass(frozen=True)
class Player:
    badge: Badge
    age: int
    language: Language
    computer: bool = False
    child: Child | None = None
    """The saved child, or None for a guest."""
    remembered: int | None = None
    """The id of a guest whom this device remembers."""

    @classmethod
    def of(cls, child: Child, today: date, language: Language) -> Self:
        """`language` is for a child who has none of their own."""
        age = child.age(today)
        return cls(
            child.badge, GUEST_AGE if age is None else age, child.language or language, child=child
        )

    def as_now(self, children: Mapping[int, Child], today: date) -> Self:
        """Refresh the player from `children`. A child who has been erased becomes a guest."""
        if self.child and (child := children.get(self.child.id)):
            return self.of(child, today, self.language)
        return replace(self, child=None)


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
    if len(players) != 1:
        return list(players)
    return with_guest(players, players[0].age, players[0].language, computer=True)


def players_in(seats: Sequence[Seat], children: Mapping[int, Child], today: date) -> list[Player]:
    """The players in these seats, as of today. Anyone not among `children` is a guest."""
    players = [
        Player.of(children[seat.child], today, seat.language)
        if seat.child is not None and seat.child in children
        else Player(seat.badge, seat.age, seat.language, seat.computer)
        for seat in seats
    ]
    # A computer friend who had the first child's age follows that child's age.
    return [
        replace(player, age=players[0].age)
        if player.computer and player.age == seats[0].age
        else player
        for player in players
    ]


def seats_for(players: Sequence[Player], settings: TableSettings) -> tuple[Seat, ...]:
    players = without_clashes(with_company(players))
    oldest = max(player.age for player in players)
    spoken = next(player.language for player in players if not player.computer)

    def seat(player: Player) -> Seat:
        help, child = help_for(player.age, oldest), player.child
        if child:
            help = as_chosen(help, child.help)
        if settings.as_printed:
            help = as_printed(help)
        language = spoken if player.computer else player.language
        guest = Seat(player.badge, player.age, language, help, player.computer)
        if child is None:
            return guest
        return replace(guest, access=child.access, child=child.id, name=child.shown_name)

    return tuple(map(seat, players))


def without_clashes(players: Sequence[Player]) -> list[Player]:
    """A saved child always wears their own badge. A guest with the same animal picks another.

    Of two guests the later one changes, unless only that one is remembered.
    """
    seated = list(players)
    for seat, player in enumerate(players):
        later = seated[seat + 1 :]
        keepers = (
            each for each in later if each.child or (each.remembered and not player.remembered)
        )
        others = [*seated[:seat], *keepers]
        if not player.child and any(each.badge.animal is player.badge.animal for each in others):
            seated[seat] = replace(player, badge=free_badge([each.badge.animal for each in seated]))
    return seated
