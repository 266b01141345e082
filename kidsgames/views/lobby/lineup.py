"""What has been chosen on "Who is playing?". Each change gives a new Lineup."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from kidsgames.i18n import Language
from kidsgames.model import GUEST_AGE, Animal, Badge, Child
from kidsgames.school.activities import QUESTIONS, Activity
from kidsgames.school.child_index import ChildIndex
from kidsgames.school.family import Regulars
from kidsgames.school.seating import Player, free_badge, with_company, without_clashes
from kidsgames.settings import NO_WISHES, Settings, TableSettings, Wishes, settings_for

_MOST_WAITING = 6


@dataclass(frozen=True)
class Lineup:
    activity: Activity
    settings: Settings
    language: Language
    today: date
    child_index: ChildIndex = field(default_factory=ChildIndex)
    """The children whom this device may see."""
    regulars: Regulars = field(default_factory=Regulars)
    at_home: bool = False
    chosen: tuple[Player, ...] = ()
    first: int | None = None
    wishes: Wishes = NO_WISHES
    a_tablet_each: bool = False
    last_game: bool = False
    for_grown_ups: bool = False
    """Whether a grown-up has opened the rest of the choices."""
    wall: int | None = None
    """The page of badges that is open."""
    asking: int | None = None
    """The seat whose age is being asked."""

    @property
    def is_game(self) -> bool:
        return self.activity != QUESTIONS

    @property
    def players(self) -> list[Player]:
        """The players in seat order. In a game, a child alone gets a computer friend."""
        if not self.is_game or len(self.chosen) != 1:
            return list(self.chosen)
        child, friend = with_company(self.chosen)
        return [child, replace(friend, badge=self._free_badge([child]))]

    @property
    def has_room(self) -> bool:
        return len(self.chosen) < self.settings.most_players

    @property
    def has_room_for_a_friend(self) -> bool:
        return self.is_game and len(self.players) < self.settings.most_players

    @property
    def table_settings(self) -> TableSettings:
        return settings_for(self.chosen, self.settings, self.wishes)

    @property
    def waiting(self) -> list[Player]:
        """A family's children and this device's guests who are not playing, but may join."""
        waiting = [self._player(child) for child in self._family if not self.has_joined(child)]
        people = [player for player in self.chosen if not player.computer]
        for guest in self.regulars.guests:
            # A child who can't read couldn't choose between two Bears.
            if not any(
                each.remembered == guest.id or each.badge.animal is guest.badge.animal
                for each in (*people, *waiting)
            ):
                waiting.append(guest.player)
        return waiting[:_MOST_WAITING]

    @property
    def _family(self) -> Sequence[Child]:
        return self.child_index.children if self.child_index.is_family else ()

    def may_leave(self, seat: int) -> bool:
        """The last person can't leave, nor can a lone child's only computer friend."""
        others = self.players
        if others.pop(seat).computer:
            return len(others) > 1
        return any(not other.computer for other in others)

    def has_joined(self, child: Child) -> bool:
        return any(player.child and player.child.id == child.id for player in self.chosen)

    def opening(self, group: str | None = None) -> Self:
        """The first lineup: those who played last, or a whole family. A class opens at `group`."""
        if self.chosen:
            return self
        people = [player for player in self.regulars.last if not player.computer]
        if people:
            # A lone child's one friend is added automatically, and makes way for a second child.
            has_own_friends = self.is_game and len(self.regulars.last) > 2
            last = replace(self, chosen=self.regulars.last if has_own_friends else tuple(people))
            return last.refreshed(self)
        if len(self.child_index.children) > self.settings.most_players:
            return replace(self, wall=self.child_index.first_page.get(group, 0))
        return replace(
            self, chosen=tuple(map(self._player, self.child_index.children))
        ).or_two_guests()

    def refreshed(self, blank: "Lineup") -> Self:
        """The same choices, as far as they are possible with `blank`'s children and settings."""
        settings, child_index = blank.settings, blank.child_index
        now = replace(self, settings=settings, child_index=child_index, today=blank.today)
        now = replace(now, regulars=blank.regulars, at_home=blank.at_home)
        players = [
            now._player(child_index.by_id[player.child.id]) if player.child else player
            for player in self.chosen
            if player.child is None or player.child.id in child_index.by_id
        ][: settings.most_players]
        same = len(players) == len(self.chosen)
        now = (
            replace(now, chosen=tuple(without_clashes(players))) if same else now._reseated(players)
        )
        if self.wall is not None and child_index.pages:
            return replace(now, wall=min(self.wall, len(child_index.pages) - 1))
        return replace(now, wall=None).or_two_guests()

    def or_two_guests(self) -> Self:
        """Seat two new guests if no person has been chosen."""
        if any(not player.computer for player in self.chosen):
            return self
        first = Player(self._free_badge([]), GUEST_AGE, self.language)
        return self._reseated([first, replace(first, badge=self._free_badge([first]))])

    def plus(self, player: Player) -> Self:
        return self._reseated([*self.chosen, player])

    def plus_guest(self) -> Self:
        """A new guest replaces a lone child's computer friend, and gets a different badge."""
        return self.plus(Player(self._free_badge(self.players), GUEST_AGE, self.language))

    def plus_friend(self) -> Self:
        """Add a computer friend, besides the one that a lone child already has."""
        players = self.players
        badge = self._free_badge(players)
        return self._reseated(
            [*players, Player(badge, players[0].age, self.language, computer=True)]
        )

    def without(self, seat: int) -> Self:
        return self._reseated([*self.chosen[:seat], *self.chosen[seat + 1 :]])

    def toggled(self, child: Child) -> Self:
        """A saved child taps their badge to join, and again to leave."""
        if self.has_joined(child):
            return self._reseated([p for p in self.chosen if not p.child or p.child.id != child.id])
        return self.plus(self._player(child))

    def with_player(self, seat: int, player: Player) -> Self:
        return replace(self, chosen=(*self.chosen[:seat], player, *self.chosen[seat + 1 :]))

    def with_next_badge(self, seat: int) -> Self:
        players = self.players
        badge = self._free_badge(players, after=players[seat].badge)
        return self.with_player(seat, replace(players[seat], badge=badge))

    def with_age(self, seat: int, age: int) -> Self:
        """Another child who takes a regular's seat gets a badge and steps of their own."""
        player = replace(self.players[seat], age=age)
        guest = self.regulars.guest(player.remembered)
        if guest and guest.games > 1 and not guest.may_be_aged(age):
            badge = self._free_badge([*self.players, guest.player])
            player = replace(player, badge=badge, remembered=None)
        return self.with_player(seat, player)

    def _free_badge(self, players: Sequence[Player], after: Badge | None = None) -> Badge:
        """A badge whose animal is not one of these players', nor of anyone who may join."""
        seated = {player.remembered for player in players}
        absent = [guest for guest in self.regulars.guests if guest.id not in seated]
        others = [*(child.badge for child in self._family), *(guest.badge for guest in absent)]
        badges = [*(player.badge for player in players), *others]
        animals = [*dict.fromkeys(badge.animal for badge in badges)]
        return free_badge(animals[: len(Animal) - 1], after)

    def _player(self, child: Child) -> Player:
        return Player.of(child, self.today, self.language)

    def _reseated(self, players: Sequence[Player]) -> Self:
        """Seat these players.

        Seats may have shifted, so any choice that refers to a seat is dropped.
        """
        return replace(self, chosen=tuple(without_clashes(players)), first=None, asking=None)
