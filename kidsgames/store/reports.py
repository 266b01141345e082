"""What each child has done in real games, and what a grown-up has written about it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from sqlite3 import Connection

from kidsgames.learning.progress import Answer, Progress
from kidsgames.model import Child, Outcome
from kidsgames.store import children


@dataclass(frozen=True)
class Report:
    child: Child
    progress: Progress
    comment: str


def load(db: Connection, wanted: Callable[[Child], bool], today: date) -> list[Report]:
    comments = defaultdict(str, map(tuple, db.execute("SELECT child_id, text FROM comments")))
    return [
        Report(child, Progress.of(_answers(db, child.id), child.age(today)), comments[child.id])
        for child in children.everyone(db)
        if wanted(child)
    ]


def save_comment(db: Connection, child: int, text: str) -> None:
    query = "INSERT OR REPLACE INTO comments SELECT id, ? FROM children WHERE id = ?"
    db.execute(query, (text, child))


def _answers(db: Connection, child: int) -> list[Answer]:
    # As one row: Python drops and retakes its lock at every row, which starves other threads.
    query = (
        "SELECT group_concat(answer) FROM ("
        "SELECT date(counted_at, 'localtime') || ' ' || things || ' ' || outcome AS answer"
        " FROM players JOIN counts USING (game_id, seat) WHERE child_id = ? ORDER BY counts.rowid)"
    )
    (answers,) = db.execute(query, (child,)).fetchone()
    return [*map(_answer, answers.split(","))] if answers else []


@lru_cache(maxsize=2**14)
def _answer(text: str) -> Answer:
    """Equal answers are one object, or collecting a school's would pause every table."""
    day, things, outcome = text.split()
    return Answer(date.fromisoformat(day), int(things), Outcome(outcome))
