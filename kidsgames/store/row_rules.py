"""What a sound row of each table is, beyond what the table's declaration says."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from sqlite3 import Connection, Row
from typing import Any

from kidsgames.learning.questions import Origin
from kidsgames.model import Outcome
from kidsgames.rules.game import MAX_PLAYERS, GameName
from kidsgames.store import (
    bedtime,
    children,
    damage,
    game_forms,
    kiosk,
    learners,
    lessons,
    new_year,
    notes,
    observations,
    remembered,
    reports,
    settings,
    tablets,
    term_plans,
)
from kidsgames.store.settings_forms import TABLE_SETTINGS


@dataclass(frozen=True)
class Reads:
    """A reader that raises on a bad row. It is called once for each distinct value of `columns`."""

    columns: str
    read: Callable[[Connection, Row], object]
    where: str = "true"


def _setting(name: str, load: Callable[[Connection], object]) -> Reads:
    return Reads("value", lambda db, _: load(db), f"name = '{name}'")


def _each(column: str, read: Callable[[Any], object]) -> Reads:
    return Reads(column, lambda _, row: read(row[column]), f"{column} IS NOT NULL")


_NUMBERS = Reads("skill, step, numbers, right_answer, answer", lambda _, row: notes.check(row))
_DAY = _each("day", date.fromisoformat)
_IS_A_SEAT = f"seat BETWEEN 0 AND {MAX_PLAYERS - 1}"

RULES: dict[str, tuple[Reads | str, ...]] = {
    "children": (Reads("*", lambda _, row: children.from_row(row)),),
    "comments": (_each("enjoys", reports.read_enjoyed),),
    "counts": (_each("outcome", Outcome), _IS_A_SEAT, "things > 0"),
    "day_games": (_DAY, "seconds >= 0"),
    "erased": (_each("left_on", date.fromisoformat),),
    "games": (
        _each("game", GameName),
        _each("seats", game_forms.read_seats),
        _each("settings", TABLE_SETTINGS.read),
        _each("progress", game_forms.read_progress),
        "json_valid(opening)",
        "(SELECT count(*) = coalesce(max(number) + 1, 0) FROM moves WHERE game_id = games.id)",
    ),
    "growth": (),
    "guests": (_IS_A_SEAT, _each("value", learners.parse)),
    "kiosk": (Reads("*", lambda db, _: kiosk.load(db)),),
    "learners": (_each("value", learners.parse),),
    "lesson": (Reads("value", lambda db, _: lessons.load(db)),),
    "moves": (_each("move", json.loads),),
    "observations": (
        Reads("*", lambda _, row: observations.from_row(row)),
        "questions_before >= 0",
    ),
    "pin": (),  # A damaged hash is kept, since dropping it would remove the PIN.
    "plan_weeks": (Reads("week, focus, started_on", lambda _, row: term_plans.from_row(row)),),
    "players": (_IS_A_SEAT,),
    "questions": (_DAY, _each("origin", Origin), _NUMBERS, "guess >= 0 AND guess < 1"),
    "remembered": (
        Reads("*", lambda _, row: remembered.from_row(row)),
        _each("value", learners.parse),
        "age BETWEEN 0 AND 150",
    ),
    "remembered_seats": (_IS_A_SEAT,),
    "revision": ("number BETWEEN 0 AND 1 << 35",),
    "seating": (),
    "settings": (
        "json_valid(value)",
        _setting("play", settings.load),
        _setting("daily limit", bedtime.limit),
        Reads("value", lambda _, row: damage.parse(row["value"]), damage.IS_A_NOTICE),
        _setting("new year", new_year.unfinished_plan),
        _setting("curriculum", term_plans.curriculum),
        _setting("last lesson", lessons.last),
        _setting("next lesson", lessons.choices),
    ),
    "tablets": (Reads("id", lambda db, row: tablets.find(db, row["id"])), "number >= 0"),
    "wrong_tries": (_each("last_at", datetime.fromisoformat),),
}
"""For each table: how its rows are read, and conditions in SQL that each must meet."""
