"""Everything that is known of a child: their report, their play, and what a grown-up wrote."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from pydantic import TypeAdapter

from kidsgames.learning.earlier import EarlierCount
from kidsgames.learning.report import Report
from kidsgames.model import Child, Outcome, Skill
from kidsgames.school.activities import QUESTIONS, Activity
from kidsgames.store import children, learners, observations
from kidsgames.store.observations import Observation

Enjoyed = Activity | Skill

ACTIVITY = f"CASE WHEN json_extract(settings, '$.only_questions') THEN '{QUESTIONS}' ELSE game END"
"""SQL for the activity of a row of games."""
read_activity: Callable[[str], Activity] = TypeAdapter(Activity).validate_python
read_enjoyed: Callable[[str | None], Enjoyed | None] = TypeAdapter(Enjoyed | None).validate_python


class Tally(NamedTuple):
    """Numbers of questions, out of all that a child has been asked."""

    asked: int
    helped: int
    silent: int
    evidence: int
    """The answers that were given with no help, to questions that gave nothing away."""
    alone: int
    """How many of those answers were given with no other child at the tablet."""


@dataclass(frozen=True)
class ChildRecord:
    child: Child
    report: Report
    tally: Tally
    most_played: tuple[Activity, int] | None
    """The activity in which the child has answered most often, and how many times."""
    earlier: tuple[EarlierCount, ...]
    observations: tuple[Observation, ...]
    comment: str
    enjoys: Enjoyed | None


def of(db: Connection, found: Iterable[Child], today: date) -> dict[int, Report]:
    return {child: Report.of(each) for child, each in learners.load(db, found, today).items()}


def load(db: Connection, wanted: Callable[[Child], bool], today: date) -> list[ChildRecord]:
    return [
        ChildRecord(
            child,
            of(db, [child], today)[child.id],
            _tally(db, child.id),
            _most_played(db, child.id),
            _earlier(db, child.id),
            observations.of(db, child.id),
            *_for_home(db, child.id),
        )
        for child in children.everyone(db)
        if wanted(child)
    ]


def save_comment(db: Connection, child: int, text: str) -> None:
    db.execute(
        "INSERT INTO comments (child_id, text) SELECT id, ? FROM children WHERE id = ?"
        " ON CONFLICT (child_id) DO UPDATE SET text = excluded.text",
        (text, child),
    )


def change_comment(db: Connection, child: int, old: str, new: str) -> str | None:
    """Save `new` if the comment is still `old`. Returns what stands, or None if erased."""
    if not db.execute("SELECT 1 FROM children WHERE id = ?", (child,)).fetchone():
        return None
    if _for_home(db, child)[0] == old:
        save_comment(db, child, new)
    return _for_home(db, child)[0]


def save_enjoys(db: Connection, child: int, enjoys: Enjoyed | None) -> bool:
    """False if the child has been erased."""
    saved = db.execute(
        "INSERT INTO comments (child_id, text, enjoys) SELECT id, '', ? FROM children WHERE id = ?"
        " ON CONFLICT (child_id) DO UPDATE SET enjoys = excluded.enjoys",
        (enjoys, child),
    )
    return saved.rowcount > 0


def _for_home(db: Connection, child: int) -> tuple[str, Enjoyed | None]:
    row = db.execute("SELECT text, enjoys FROM comments WHERE child_id = ?", (child,)).fetchone()
    return (row["text"], read_enjoyed(row["enjoys"])) if row else ("", None)


def _tally(db: Connection, child: int) -> Tally:
    query = """
        SELECT count(*), sum(helped), sum(answer IS NULL), sum(proves), sum(proves AND alone)
        FROM (
            SELECT *, origin IN ('step', 'turn') AND answer IS NOT NULL AND NOT helped AS proves
            FROM questions WHERE child_id = ?
        )
    """
    return Tally(*(each or 0 for each in db.execute(query, (child,)).fetchone()))


def _most_played(db: Connection, child: int) -> tuple[Activity, int] | None:
    query = f"""
        SELECT {ACTIVITY}, count(*) FROM games
        WHERE id IN (SELECT game_id FROM questions WHERE child_id = ? AND answer IS NOT NULL)
        GROUP BY 1 ORDER BY 2 DESC
    """
    row = db.execute(query, (child,)).fetchone()
    return (read_activity(row[0]), row[1]) if row else None


def _earlier(db: Connection, child: int) -> tuple[EarlierCount, ...]:
    # The result is fetched as one row. Python retakes the GIL at every row, which starves other
    # threads.
    query = (
        "SELECT group_concat(answer) FROM ("
        "SELECT date(counted_at, 'localtime') || ' ' || things || ' ' || outcome AS answer"
        " FROM players JOIN counts USING (game_id, seat) WHERE child_id = ? ORDER BY counts.rowid)"
    )
    (answers,) = db.execute(query, (child,)).fetchone()
    return tuple(map(_count, answers.split(","))) if answers else ()


_day = lru_cache(maxsize=2**12)(date.fromisoformat)


@lru_cache(maxsize=2**14)
def _count(text: str) -> EarlierCount:
    """Share equal counts as one object, or garbage collection would pause every table."""
    day, things, outcome = text.split()
    return EarlierCount(_day(day), int(things), Outcome(outcome))
