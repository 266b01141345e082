"""Who plays at home: saved children, and the guests whom each device remembers."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection

from kidsgames.app.changes import Changed, Changes
from kidsgames.i18n import Language
from kidsgames.learning import Learner
from kidsgames.model import NEW, Child
from kidsgames.play.tables import Tables
from kidsgames.school.edits import Gone
from kidsgames.school.family import Place, Regulars, RememberedGuest
from kidsgames.school.seating import Player, players_in
from kidsgames.store import children, games, learners, remembered, settings
from kidsgames.times import Now

_MOST_LISTED = 12
"""Every visitor's phone remembers guests of its own, so only the latest are listed."""


@dataclass(frozen=True)
class Member:
    who: Child | RememberedGuest
    age: int | None
    learner: Learner


class Family:
    def __init__(self, tables: Tables, changes: Changes, now: Now) -> None:
        self._tables, self._database, self._changes = tables, tables.database, changes
        self._now = now

    async def place(self) -> Place:
        return await self._database.run(settings.place)

    async def choose_place(self, place: Place) -> None:
        await self._database.run(settings.save_place, place)
        await self._changes.tell(Changed.SETTINGS)

    async def has_played(self) -> bool:
        return await self._database.run(games.any_played_at_home)

    async def regulars(self, tablet: str, *, sees_names: bool) -> Regulars:
        """Those who usually play on this device. A class's tablets and a public kiosk have none."""
        return await self._database.run(_regulars, tablet, sees_names, self._now().date())

    async def switch_language(self, tablet: str, old: Language, new: Language) -> None:
        await self._database.run(remembered.switch_language, tablet, old, new)

    async def members(self) -> list[Member]:
        """The family's players. A class's children are left out."""
        return await self._database.run(_members, self._now().date())

    async def forget(self, guest: int | None = None) -> None:
        """Delete a guest's steps and answers, or with no `guest`, every remembered guest's."""
        await self._changed(await self._database.run(_forget, guest))

    async def might_be(self, guest: int) -> list[Child]:
        """The saved children whom this guest could be: those who have never played beside them."""
        return await self._database.run(_might_be, guest)

    async def save_as_child(self, guest: int, who: str | Child) -> Child:
        """Give a guest's answers and games to a saved child, or to a new one of this name.

        Raises Gone if the guest has been forgotten or the child erased.
        """
        today = self._now().date()
        child, played = await self._database.run(_save_as_child, guest, who, today)
        await self._tables.child_changed(child.id)
        await self._changed(played)
        return child

    async def _changed(self, played: Collection[str]) -> None:
        await self._tables.seats_changed(played)
        await self._changes.tell(Changed.CHILDREN)


def _regulars(db: Connection, tablet: str, sees_names: bool, today: date) -> Regulars:
    if not settings.place(db).is_home:
        return Regulars()
    known = Regulars(tuple(remembered.at(db, tablet)))
    game = games.last_at(db, tablet)
    # Children who were saved since the guests' last game are most likely those guests.
    if game is None or (sees_names and games.no_saved_child_has_played(db)):
        return known
    ids, last = remembered.in_game(db, game.id), list[Player]()
    saved = {child.id: child for child in children.everyone(db)} if sees_names else {}
    for seat, player in enumerate(players_in(game.seats, saved, today)):
        if guest := known.guest(ids.get(seat)):
            last.append(guest.player)
        elif player.child or player.computer:
            last.append(player)
    return replace(known, last=tuple(last))


def _members(db: Connection, today: date) -> list[Member]:
    saved = children.everyone(db) if settings.place(db).is_home else []
    known = learners.load(db, saved, today)
    return [
        *(Member(child, child.age(today), known[child.id]) for child in saved),
        *(
            Member(guest, guest.age, learner)
            for guest in remembered.everyone(db)[:_MOST_LISTED]
            if (learner := remembered.learner(db, guest.id))
        ),
    ]


def _forget(db: Connection, only: int | None) -> set[str]:
    """Forget remembered guests, and return the games that they sat at."""
    played = set()
    for guest in [each.id for each in remembered.everyone(db) if only in (None, each.id)]:
        for game, seat in remembered.seats_of(db, guest):
            games.forget_guest(db, game, seat)
            played.add(game)
        remembered.delete(db, guest)
    return played


def _might_be(db: Connection, guest: int) -> list[Child]:
    saved = children.everyone(db) if settings.place(db).is_home else []
    others = remembered.children_beside(db, guest)
    return [child for child in saved if child.id not in others]


def _save_as_child(
    db: Connection, id: int, who: str | Child, today: date
) -> tuple[Child, set[str]]:
    guest = next((each for each in remembered.everyone(db) if each.id == id), None)
    if guest is None:
        raise Gone
    if isinstance(who, str):
        new = Child(NEW, who, guest.badge, typed_age=guest.age, typed_on=today)
        who = children.enrol(db, replace(new, language=guest.language))
    if (child := children.find(db, who.id)) is None:
        raise Gone
    seats = remembered.seats_of(db, id)
    for game, seat in seats:
        games.give_to_a_child(db, game, seat, child.id)
    learners.reread(db, child.id)
    remembered.delete(db, id)
    return child, {game for game, _ in seats}
