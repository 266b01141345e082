"""The guests whom each device at home remembers, with their learners and their seats."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection, Row

from kidsgames.i18n import Language
from kidsgames.learning import Learner, Note
from kidsgames.model import Animal, Badge, Tint
from kidsgames.school.family import MOST_REMEMBERED, RememberedGuest
from kidsgames.school.seating import Player
from kidsgames.store import learners

_GUESTS = """
    SELECT remembered.*, count(game_id) AS games FROM remembered
    LEFT JOIN remembered_seats ON guest_id = remembered.id LEFT JOIN games ON games.id = game_id
    WHERE {} GROUP BY remembered.id ORDER BY max(games.rowid) DESC, remembered.id
"""


def everyone(db: Connection) -> list[RememberedGuest]:
    """Every remembered guest, the latest to have played first."""
    return [from_row(row, row["games"]) for row in db.execute(_GUESTS.format("true"))]


def at(db: Connection, tablet: str) -> list[RememberedGuest]:
    rows = db.execute(_GUESTS.format("remembered.tablet = ?"), (tablet,))
    return [from_row(row, row["games"]) for row in rows]


def from_row(row: Row, games: int = 0) -> RememberedGuest:
    badge, language = Badge(Animal(row["animal"]), Tint(row["tint"])), Language(row["language"])
    return RememberedGuest(row["id"], row["tablet"], badge, row["age"], language, games)


def in_game(db: Connection, game: str) -> dict[int, int]:
    """The id of the guest in each seat that has one."""
    query = "SELECT seat, guest_id FROM remembered_seats WHERE game_id = ?"
    return dict(map(tuple, db.execute(query, (game,))))


def seats_of(db: Connection, guest: int) -> list[tuple[str, int]]:
    query = "SELECT game_id, seat FROM remembered_seats WHERE guest_id = ?"
    return [(game, seat) for game, seat in db.execute(query, (guest,))]


def children_beside(db: Connection, guest: int) -> set[int]:
    """The saved children who have played in a game with this guest."""
    query = "SELECT child_id FROM remembered_seats JOIN players USING (game_id) WHERE guest_id = ?"
    return {child for (child,) in db.execute(query, (guest,))}


def learner(db: Connection, guest: int | None) -> Learner | None:
    row = db.execute("SELECT value, age FROM remembered WHERE id = ?", (guest,)).fetchone()
    return learners.parse(row["value"]).now_aged(row["age"]) if row else None


def note(db: Connection, game: str, seat: int, note: Note) -> None:
    """Add an answer to the learner of the guest in this seat, if they are remembered."""
    guest = in_game(db, game).get(seat)
    if known := learner(db, guest):
        value = learners.dump(known.noted(note))
        db.execute("UPDATE remembered SET value = ? WHERE id = ?", (value, guest))


def recognised(db: Connection, tablet: str, players: Sequence[Player]) -> list[Player]:
    """The players, each with an id only if this device remembers them.

    A link gives no ids, so a guest with a remembered guest's animal and age is that guest.
    """
    unseated = {guest.id: guest for guest in at(db, tablet)}
    claimed = [unseated.pop(player.remembered or 0, None) for player in players]

    def id_of(player: Player, guest: RememberedGuest | None) -> int | None:
        if player.computer or player.child:
            return None
        if guest and guest.may_be_aged(player.age):
            return guest.id
        for each in unseated.values():
            if (each.badge.animal, each.age) == (player.badge.animal, player.age):
                return unseated.pop(each.id).id
        return None

    return [replace(p, remembered=id_of(p, g)) for p, g in zip(players, claimed, strict=True)]


def seat(
    db: Connection, game: str, tablet: str, players: Sequence[Player], known: Sequence[Learner]
) -> None:
    """Remember a new game's guests as they are now. `known` has a learner for each seat."""
    for number, (player, learner) in enumerate(zip(players, known, strict=False)):
        if not (player.computer or player.child):
            row = game, number, _save(db, tablet, player, learner)
            db.execute("INSERT INTO remembered_seats VALUES (?, ?, ?)", row)
    seated, guests = in_game(db, game).values(), at(db, tablet)
    animals = {guest.badge.animal for guest in guests if guest.id in seated}
    for rank, guest in enumerate(guests):
        # A first game is often played at the default age, which is then put right.
        is_replaced = guest.id not in seated and guest.badge.animal in animals and guest.games <= 1
        if is_replaced or rank >= MOST_REMEMBERED:
            delete(db, guest.id)


def switch_language(db: Connection, tablet: str, old: Language, new: Language) -> None:
    """Guests who all use the device's language follow it. In a mixed family each keeps theirs."""
    if {guest.language for guest in at(db, tablet)} == {old}:
        db.execute("UPDATE remembered SET language = ? WHERE tablet = ?", (new, tablet))


def delete(db: Connection, guest: int) -> None:
    db.execute("DELETE FROM remembered WHERE id = ?", (guest,))


def _save(db: Connection, tablet: str, player: Player, learner: Learner) -> int:
    looks = player.badge.animal, player.badge.tint, player.age, player.language
    update = "UPDATE remembered SET (animal, tint, age, language) = (?, ?, ?, ?) WHERE id = ?"
    if player.remembered and db.execute(update, (*looks, player.remembered)).rowcount:
        return player.remembered
    insert = "INSERT INTO remembered VALUES (NULL, ?, ?, ?, ?, ?, ?)"
    added = db.execute(insert, (tablet, *looks, learners.dump(learner)))
    assert added.lastrowid
    return added.lastrowid
