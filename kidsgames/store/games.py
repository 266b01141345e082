"""Saved games: the record, who plays, and how far the table has got in showing it."""

import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from pydantic_core import to_json

from kidsgames.learning import Learner, Note
from kidsgames.learning.ages import help_for
from kidsgames.model import BADGES, GUEST_AGE, Seat
from kidsgames.rules.game import HOUSE_MOVES, GameName
from kidsgames.rules.record import BadRecord, Record, move_to_json, parse_record
from kidsgames.settings import TableSettings
from kidsgames.store import children, days, farms, learners, notes, remembered
from kidsgames.store import game_forms as forms
from kidsgames.store.settings_forms import TABLE_SETTINGS

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SavedGame:
    id: str
    seats: tuple[Seat, ...]
    settings: TableSettings
    record: Record
    progress: forms.Progress
    over: bool
    finished: bool
    """Whether the game's last screen has been shown."""
    told: bool
    """Whether the children have got past the story and the demonstration."""
    learners: tuple[Learner, ...] = ()
    """Only `learners_at` reads these.

    Guests' learners are stored with the game, and children's apart.
    """
    notes: tuple[tuple[int, Note], ...] = ()
    """The answers noted since the game was loaded, each with its seat."""


class Origin(NamedTuple):
    tablet: str
    public: bool


def add(db: Connection, game: SavedGame, tablet: str, *, public: bool = False) -> None:
    db.execute(
        "INSERT INTO games (id, game, tablet, public, started_at, seats, settings, opening,"
        " progress, over, finished, told) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            game.id,
            game.record.opening.name,
            tablet,
            public,
            days.stamp(db),
            forms.write_seats(game.seats),
            TABLE_SETTINGS.write(game.settings),
            _opening(game),
            _json(game.progress),
            *_stage(game),
        ),
    )
    _keep_guests(db, game)
    for number, seat in enumerate(game.seats):
        linked = db.execute(
            "INSERT INTO players SELECT ?, ?, id FROM children WHERE id = ?",
            (game.id, number, seat.child),
        )
        if seat.child is not None and not linked.rowcount:  # The child was erased a moment ago.
            give_to_a_guest(db, game.id, number)


def update(db: Connection, game: SavedGame, since: SavedGame) -> None:
    db.execute("UPDATE games SET progress = ? WHERE id = ?", (_json(game.progress), game.id))
    if _stage(game) != _stage(since) or game.record.opening is not since.record.opening:
        query = "UPDATE games SET (opening, over, finished, told) = (?, ?, ?, ?) WHERE id = ?"
        db.execute(query, (_opening(game), *_stage(game), game.id))
    if game.finished and not since.finished:
        farms.grow(db, game.id, game.record)
    for number in range(len(since.record.moves), len(game.record.moves)):
        move = _json(move_to_json(game.record.moves[number]))
        db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game.id, number, move))
    for seat, note in game.notes[len(since.notes) :]:
        notes.add(db, game.id, seat, note)
    if game.learners is not since.learners:
        _keep_guests(db, game)


def load(db: Connection, id: str) -> SavedGame | None:
    row = db.execute("SELECT * FROM games WHERE id = ?", (id,)).fetchone()
    if row is None:
        return None
    moves = db.execute("SELECT move FROM moves WHERE game_id = ? ORDER BY number", (id,))
    written = json.loads(row["opening"]) | {"moves": [json.loads(move) for (move,) in moves]}
    try:
        record = parse_record(written)
    except BadRecord as error:  # Only a replay finds this damage, so no earlier check has.
        log.error("A saved game is damaged, and can't be opened: %s", error)
        return None
    return SavedGame(
        id=id,
        seats=_with_children(db, id, forms.read_seats(row["seats"])),
        settings=TABLE_SETTINGS.read(row["settings"]),
        record=record,
        progress=forms.read_progress(row["progress"]),
        over=bool(row["over"]),
        finished=bool(row["finished"]),
        told=bool(row["told"]),
    )


def learners_at(db: Connection, game: SavedGame, today: date) -> tuple[Learner, ...]:
    guests = learners.of_guests(db, game.id)
    known = remembered.in_game(db, game.id)

    def of(number: int, seat: Seat) -> Learner:
        if child := children.in_seat(db, game.id, number):
            return learners.load(db, [child], today)[child.id]
        learner = remembered.learner(db, known.get(number)) or guests.get(number)
        return learner or Learner.aged(seat.age)

    return tuple(of(number, seat) for number, seat in enumerate(game.seats))


def unfinished(db: Connection, tablet: str) -> list[SavedGame]:
    """This tablet's newest unfinished game of each kind. An unplayed game replaces no other."""
    query = """
        SELECT id, rowid = (SELECT max(rowid) FROM games WHERE tablet = :tablet) AS is_last,
            CASE WHEN json_extract(settings, '$.only_questions') THEN '' ELSE game END AS kind
        FROM games AS own WHERE tablet = :tablet AND NOT finished AND NOT public AND (
            is_last OR EXISTS (SELECT 1 FROM moves WHERE game_id = own.id)
            OR EXISTS (SELECT 1 FROM questions WHERE game_id = own.id)
        ) ORDER BY rowid DESC
    """
    played: dict[str, SavedGame] = {}
    just_begun: dict[str, SavedGame] = {}
    for id, is_last, kind in db.execute(query, {"tablet": tablet}).fetchall():
        if kind not in played and (game := load(db, id)):
            if has_been_played(db, game):
                played[kind] = game
            elif is_last:
                just_begun[kind] = game
    return list((just_begun | played).values())


def has_been_played(db: Connection, game: SavedGame) -> bool:
    """Whether a child has moved, or answered at a picnic. A robot's move or a skip is not play."""
    if game.settings.only_questions:
        query = "SELECT 1 FROM questions WHERE game_id = ? AND answer IS NOT NULL"
        return db.execute(query, (game.id,)).fetchone() is not None
    return any(
        not (isinstance(move, HOUSE_MOVES) or game.seats[before.turns.seat].computer)
        for move, (before, _) in zip(game.record.moves, game.record.steps(), strict=True)
    )


def any_unfinished(db: Connection, ids: Iterable[str]) -> bool:
    query = "SELECT 1 FROM games WHERE NOT finished AND id IN (SELECT value FROM json_each(?))"
    return db.execute(query, (json.dumps([*ids]),)).fetchone() is not None


def last_at(db: Connection, tablet: str) -> SavedGame | None:
    """The latest game begun on this tablet, apart from class games and a public kiosk's."""
    row = db.execute(
        "SELECT id FROM games WHERE tablet = ? AND NOT public"
        " AND json_extract(settings, '$.teams') IS NOT 1 ORDER BY rowid DESC LIMIT 1",
        (tablet,),
    ).fetchone()
    return load(db, row["id"]) if row else None


def any_played_at_home(db: Connection) -> bool:
    query = "SELECT EXISTS (SELECT 1 FROM remembered) OR EXISTS (SELECT 1 FROM day_games)"
    return bool(db.execute(query).fetchone()[0])


def no_saved_child_has_played(db: Connection) -> bool:
    """False if there are no saved children."""
    query = "SELECT EXISTS (SELECT 1 FROM children) AND NOT EXISTS (SELECT 1 FROM players)"
    return bool(db.execute(query).fetchone()[0])


def origin(db: Connection, id: str) -> Origin | None:
    row = db.execute("SELECT tablet, public FROM games WHERE id = ?", (id,)).fetchone()
    return Origin(row["tablet"], bool(row["public"])) if row else None


def last_world(db: Connection, tablet: str) -> GameName | None:
    """The game whose world the questions last borrowed on this tablet."""
    query = "SELECT game FROM games WHERE tablet = ? AND json_extract(settings, '$.only_questions')"
    row = db.execute(f"{query} ORDER BY rowid DESC LIMIT 1", (tablet,)).fetchone()
    return GameName(row["game"]) if row else None


def has_been_told(db: Connection, tablet: str, game: GameName) -> bool:
    query = "SELECT 1 FROM games WHERE tablet = ? AND game = ? AND told"
    return db.execute(query, (tablet, game)).fetchone() is not None


def public(db: Connection) -> dict[str, str]:
    """The games of a public kiosk, each with its tablet."""
    return dict(map(tuple, db.execute("SELECT id, tablet FROM games WHERE public")))


def delete(db: Connection, id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (id,))


def give_to_a_guest(db: Connection, id: str, seat: int) -> None:
    """Leave nothing of the child who sat there but their moves, which the others' game needs."""
    column, progress = db.execute(
        "SELECT seats, progress FROM games WHERE id = ?", (id,)
    ).fetchone()
    if '"corners"' in progress:
        progress = _json(forms.without_corners_of(seat, forms.read_progress(progress)))
        db.execute("UPDATE games SET progress = ? WHERE id = ?", (progress, id))
    seats = list(forms.read_seats(column))
    animals = {each.badge.animal for each in seats}
    badge = next(badge for badge in BADGES if badge.animal not in animals)
    # The guest takes a neighbour's language, so that the child's own is not kept.
    language = seats[seat - 1].language
    seats[seat] = Seat(badge, GUEST_AGE, language, help_for(GUEST_AGE, GUEST_AGE))
    db.execute("UPDATE games SET seats = ? WHERE id = ?", (forms.write_seats(tuple(seats)), id))
    db.execute("DELETE FROM counts WHERE game_id = ? AND seat = ?", (id, seat))


def forget_guest(db: Connection, id: str, seat: int) -> None:
    """An unknown guest takes the seat, and the answers that were given in it are deleted."""
    give_to_a_guest(db, id, seat)
    for table in ("questions", "guests"):
        db.execute(f"DELETE FROM {table} WHERE game_id = ? AND seat = ?", (id, seat))


def give_to_a_child(db: Connection, id: str, seat: int, child: int) -> None:
    """The guest who sat here has been saved as this child."""
    db.execute("INSERT OR REPLACE INTO players VALUES (?, ?, ?)", (id, seat, child))
    query = "UPDATE questions SET child_id = ? WHERE game_id = ? AND seat = ?"
    db.execute(query, (child, id, seat))
    db.execute("DELETE FROM guests WHERE game_id = ? AND seat = ?", (id, seat))


def _with_children(db: Connection, id: str, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    named = list(seats)
    for row in db.execute(
        "SELECT seat, child_id, coalesce(call_me, name) AS name"
        " FROM players JOIN children ON children.id = child_id WHERE game_id = ?",
        (id,),
    ):
        named[row["seat"]] = replace(seats[row["seat"]], child=row["child_id"], name=row["name"])
    return tuple(named)


def _keep_guests(db: Connection, game: SavedGame) -> None:
    for number, (seat, learner) in enumerate(zip(game.seats, game.learners, strict=False)):
        if seat.child is None and learner.met:
            value = learners.dump(learner)
            db.execute("INSERT OR REPLACE INTO guests VALUES (?, ?, ?)", (game.id, number, value))


def _json(value: object) -> str:
    """Encode JSON faster than json.dumps, whose cost is felt at every move."""
    return to_json(value).decode()


def _opening(game: SavedGame) -> str:
    return _json(Record(game.record.opening).to_json())


def _stage(game: SavedGame) -> tuple[bool, bool, bool]:
    return game.over, game.finished, game.told
