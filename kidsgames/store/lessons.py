"""The lesson that is on, and what one lesson leaves for the next. None of it holds a name."""

import json
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from kidsgames.school.lesson import Choices, Lesson, PastLesson
from kidsgames.store.school_forms import CHOICES, LESSON, PAST_LESSON


class Seating(NamedTuple):
    waited: int = 0
    kept: int | None = None


def load(db: Connection) -> Lesson | None:
    row = db.execute("SELECT value FROM lesson").fetchone()
    return LESSON.read(row[0]) if row else None


def save(db: Connection, lesson: Lesson | None) -> None:
    db.execute("DELETE FROM lesson")
    if lesson:
        db.execute("INSERT INTO lesson VALUES (1, ?)", (LESSON.write(lesson),))


def end(db: Connection, held: PastLesson, waited: Iterable[int]) -> None:
    """End the lesson. Of the children who `waited`, the last goes first next time."""
    save(db, None)
    db.execute(
        "INSERT OR REPLACE INTO settings VALUES ('last lesson', ?)", (PAST_LESSON.write(held),)
    )
    db.executemany(
        "INSERT INTO seating (child_id, waited)"
        " SELECT id, (SELECT coalesce(max(waited), 0) + 1 FROM seating) FROM children WHERE id = ?"
        " ON CONFLICT (child_id) DO UPDATE SET waited = excluded.waited",
        [(child,) for child in waited],
    )


def last(db: Connection) -> PastLesson | None:
    row = db.execute("SELECT value FROM settings WHERE name = 'last lesson'").fetchone()
    return PAST_LESSON.read(row[0]) if row else None


def choices(db: Connection) -> Choices:
    row = db.execute("SELECT value FROM settings WHERE name = 'next lesson'").fetchone()
    return CHOICES.read(row[0]) if row else Choices()


def choose(db: Connection, chosen: Choices) -> None:
    value = CHOICES.write(chosen)
    db.execute("INSERT OR REPLACE INTO settings VALUES ('next lesson', ?)", (value,))


def seating(db: Connection, children: Iterable[int]) -> dict[int, Seating]:
    rows = db.execute(
        "SELECT child_id, waited, kept FROM seating"
        " WHERE child_id IN (SELECT value FROM json_each(?))",
        (json.dumps([*children]),),
    )
    return {child: Seating(waited, kept) for child, waited, kept in rows}


def keep_seating(db: Connection, tables: Mapping[int, int | None]) -> None:
    db.executemany(
        "INSERT INTO seating (child_id, kept) SELECT id, ? FROM children WHERE id = ?"
        " ON CONFLICT (child_id) DO UPDATE SET kept = excluded.kept",
        [(table, child) for child, table in tables.items()],
    )
