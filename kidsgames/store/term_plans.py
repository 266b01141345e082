"""The weeks of a class's plan that have been started, and the curriculum that it follows."""

import json
from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection, Row

from pydantic import TypeAdapter

from kidsgames.learning.curricula import Curriculum
from kidsgames.school.term_plan import Week

_WEEK = TypeAdapter(Week)
_OF_CHILDREN = "child_id IN (SELECT value FROM json_each(?))"


def started(db: Connection, children: Sequence[int]) -> dict[int, Week]:
    """The weeks that at least half of these children have started. A newcomer brings none along."""
    query = (
        f"SELECT week, focus, started_on FROM plan_weeks WHERE {_OF_CHILDREN}"
        " GROUP BY week, focus, started_on HAVING 2 * count(*) >= ? ORDER BY started_on"
    )
    rows = db.execute(query, (json.dumps(children), len(children)))
    return {row["week"]: from_row(row) for row in rows}


def from_row(row: Row) -> Week:
    """Raises ValueError."""
    fields = {"number": row["week"], "focus": row["focus"], "started_on": row["started_on"]}
    return _WEEK.validate_python(fields)


def start(db: Connection, children: Sequence[int], week: Week, day: date) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO plan_weeks SELECT id, ?, ?, ? FROM children WHERE id = ?",
        [(week.number, week.focus, day.isoformat(), child) for child in children],
    )


def clear(db: Connection, children: Sequence[int]) -> None:
    db.execute(f"DELETE FROM plan_weeks WHERE {_OF_CHILDREN}", (json.dumps(children),))


def curriculum(db: Connection) -> Curriculum | None:
    row = db.execute("SELECT value FROM settings WHERE name = 'curriculum'").fetchone()
    return Curriculum(json.loads(row[0])) if row else None


def choose_curriculum(db: Connection, chosen: Curriculum) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES ('curriculum', ?)", (json.dumps(chosen),))
