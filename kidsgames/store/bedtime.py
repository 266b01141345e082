"""The daily limit, "last game", and the games that have been played today."""

import json
from collections.abc import Collection
from datetime import date
from sqlite3 import Connection

from pydantic import BaseModel, PositiveInt

from kidsgames.school.family import DailyLimit, Day
from kidsgames.store import settings

_IS_CALLED = "EXISTS (SELECT 1 FROM settings WHERE name = 'last game' AND value = json_quote(:day))"


class _Limit(BaseModel):
    games: PositiveInt | None = None
    minutes: PositiveInt | None = None


def limit(db: Connection) -> DailyLimit:
    row = db.execute("SELECT value FROM settings WHERE name = 'daily limit'").fetchone()
    return DailyLimit(**dict(_Limit.model_validate_json(row["value"]))) if row else DailyLimit()


def save_limit(db: Connection, chosen: DailyLimit) -> None:
    value = _Limit(games=chosen.games, minutes=chosen.minutes).model_dump_json()
    db.execute("INSERT OR REPLACE INTO settings VALUES ('daily limit', ?)", (value,))


def day(db: Connection, today: date) -> Day:
    """Today's play and its limit. A classroom or a kiosk has no limit."""
    if not settings.place(db).is_home:
        return Day(limit(db))
    values = {"day": today.isoformat()}
    games, seconds, begun, called = db.execute(
        f"SELECT total(played), total(seconds), total(role = 'last'), {_IS_CALLED}"
        " FROM day_games WHERE day = :day",
        values,
    ).fetchone()
    latest = db.execute(
        "SELECT game_id, max(position) FROM day_games JOIN games ON games.id = game_id"
        " WHERE day = :day GROUP BY tablet",
        values,
    )
    latest_games = frozenset(row["game_id"] for row in latest)
    return Day(limit(db), int(games), seconds, bool(called), bool(begun), latest_games)


def note_start(db: Connection, game: str, today: date) -> None:
    """Record the game as its device's latest.

    It counts towards the limit only once it is played.
    """
    values = {"game": game, "day": today.isoformat()}
    db.execute("DELETE FROM day_games WHERE day != :day", values)
    db.execute(
        "INSERT INTO day_games"
        " SELECT id, :day, (SELECT coalesce(max(position), 0) + 1 FROM day_games), 0, 0, NULL"
        " FROM games WHERE id = :game"
        " ON CONFLICT (game_id) DO UPDATE SET position = excluded.position",
        values,
    )


def note_play(db: Connection, game: str, today: date, seconds: float) -> None:
    note_start(db, game, today)
    db.execute(
        "UPDATE day_games SET played = 1, seconds = seconds + :seconds,"
        f" role = coalesce(role, CASE WHEN {_IS_CALLED} THEN 'last' END) WHERE game_id = :game",
        {"game": game, "day": today.isoformat(), "seconds": seconds},
    )


def call_last_game(db: Connection, today: date, under_way: Collection[str]) -> None:
    """With no game `under_way`, the next one that is played is the last."""
    for game in under_way:  # A game that was carried on from another day may have no row yet.
        note_start(db, game, today)
    _call(db, today, "last", under_way)


def call_one_more_game(db: Connection, today: date) -> None:
    """Finishing a game that is under way doesn't use up the extra one."""
    _call(db, today, "before", day(db, today).latest_games)


def cancel_last_game(db: Connection) -> None:
    db.execute("DELETE FROM settings WHERE name = 'last game'")
    db.execute("UPDATE day_games SET role = NULL")


def _call(db: Connection, today: date, role: str, games: Collection[str]) -> None:
    cancel_last_game(db)
    db.execute("INSERT INTO settings VALUES ('last game', json_quote(?))", (today.isoformat(),))
    db.execute(
        "UPDATE day_games SET role = ? WHERE game_id IN (SELECT value FROM json_each(?))",
        (role, json.dumps([*games])),
    )
