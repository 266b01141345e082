"""Saved games: the record, who plays, and how far the table has got in showing it."""

import json
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from sqlite3 import Connection

from pydantic import TypeAdapter

from kidsgames.learning.ages import help_for
from kidsgames.model import BADGES, GUEST_AGE, Counted, Outcome, Seat, TableSettings
from kidsgames.rules.game import GameName
from kidsgames.rules.record import Record, move_to_json, parse_record


@dataclass(frozen=True)
class Progress:
    """What a table must know, beyond the record, to carry on where it was."""

    version: int
    played: float
    unpresented: int
    """How many of the scenes that follow the last move are still to be shown."""
    hints_spent: int
    peeked: bool
    masters: frozenset[int]
    stand_ins: frozenset[int]


@dataclass(frozen=True)
class SavedGame:
    id: str
    seats: tuple[Seat, ...]
    settings: TableSettings
    record: Record
    counts: tuple[Counted, ...]
    progress: Progress
    over: bool


_SEATS = TypeAdapter(tuple[Seat, ...])
_SETTINGS = TypeAdapter(TableSettings)
_PROGRESS = TypeAdapter(Progress)


def add(db: Connection, game: SavedGame, tablet: str, *, public: bool = False) -> None:
    db.execute(
        "INSERT INTO games"
        " (id, game, tablet, public, started_at, seats, settings, over, opening, progress)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            game.id,
            game.record.opening.name,
            tablet,
            public,
            _now(),
            _seats_column(game.seats),
            _SETTINGS.dump_json(game.settings).decode(),
            *_changing_columns(game),
        ),
    )
    for number, seat in enumerate(game.seats):
        linked = db.execute(
            "INSERT INTO players SELECT ?, ?, id FROM children WHERE id = ?",
            (game.id, number, seat.child),
        )
        if seat.child is not None and not linked.rowcount:  # erased a moment ago
            give_to_a_guest(db, game.id, number)


def update(db: Connection, game: SavedGame, since: SavedGame) -> None:
    db.execute(
        "UPDATE games SET over = ?, opening = ?, progress = ? WHERE id = ?",
        (*_changing_columns(game), game.id),
    )
    for number in range(len(since.record.moves), len(game.record.moves)):
        move = json.dumps(move_to_json(game.record.moves[number]))
        db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game.id, number, move))
    for count in game.counts[len(since.counts) :]:
        db.execute(
            "INSERT INTO counts (game_id, seat, things, outcome, counted_at)"
            " VALUES (?, ?, ?, ?, ?)",
            (game.id, count.seat, count.things, count.outcome, _now()),
        )


def load(db: Connection, id: str) -> SavedGame | None:
    row = db.execute("SELECT * FROM games WHERE id = ?", (id,)).fetchone()
    if row is None:
        return None
    moves = db.execute("SELECT move FROM moves WHERE game_id = ? ORDER BY number", (id,))
    counts = db.execute("SELECT * FROM counts WHERE game_id = ? ORDER BY rowid", (id,))
    written = json.loads(row["opening"]) | {"moves": [json.loads(move) for (move,) in moves]}
    return SavedGame(
        id=id,
        seats=_with_children(db, id, _SEATS.validate_json(row["seats"])),
        settings=_SETTINGS.validate_json(row["settings"]),
        record=parse_record(written),
        counts=tuple(Counted(c["seat"], c["things"], Outcome(c["outcome"])) for c in counts),
        progress=_PROGRESS.validate_json(row["progress"]),
        over=bool(row["over"]),
    )


def unfinished(db: Connection, tablet: str) -> SavedGame | None:
    """The game that this tablet began last, unless it is over."""
    row = db.execute(
        "SELECT id, over FROM games WHERE tablet = ? ORDER BY rowid DESC LIMIT 1", (tablet,)
    ).fetchone()
    return load(db, row["id"]) if row and not row["over"] else None


def has_played(db: Connection, tablet: str, game: GameName) -> bool:
    found = db.execute("SELECT 1 FROM games WHERE tablet = ? AND game = ?", (tablet, game))
    return found.fetchone() is not None


def public(db: Connection) -> dict[str, str]:
    """The games of a public kiosk, each with its tablet."""
    return dict(map(tuple, db.execute("SELECT id, tablet FROM games WHERE public")))


def delete(db: Connection, id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (id,))


def give_to_a_guest(db: Connection, id: str, seat: int) -> None:
    """Leave nothing of the child who sat there but their moves, which the others' game needs."""
    (column,) = db.execute("SELECT seats FROM games WHERE id = ?", (id,)).fetchone()
    seats = list(_SEATS.validate_json(column))
    animals = {each.badge.animal for each in seats}
    badge = next(badge for badge in BADGES if badge.animal not in animals)
    language = seats[seat - 1].language  # a neighbour's
    seats[seat] = Seat(badge, GUEST_AGE, language, help_for(GUEST_AGE, GUEST_AGE))
    db.execute("UPDATE games SET seats = ? WHERE id = ?", (_seats_column(tuple(seats)), id))
    db.execute("DELETE FROM counts WHERE game_id = ? AND seat = ?", (id, seat))


def _seats_column(seats: tuple[Seat, ...]) -> str:
    return _SEATS.dump_json(seats, exclude={"__all__": {"child", "name"}}).decode()


def _with_children(db: Connection, id: str, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """A saved game holds no names, so that erasing a child leaves none behind."""
    named = list(seats)
    for row in db.execute(
        "SELECT seat, child_id, coalesce(call_me, name) AS name"
        " FROM players JOIN children ON children.id = child_id WHERE game_id = ?",
        (id,),
    ):
        named[row["seat"]] = replace(seats[row["seat"]], child=row["child_id"], name=row["name"])
    return tuple(named)


def _changing_columns(game: SavedGame) -> tuple[bool, str, str]:
    opening = Record(game.record.opening).to_json()
    return game.over, json.dumps(opening), _PROGRESS.dump_json(game.progress).decode()


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
