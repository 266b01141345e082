"""What each child has done in real games, and what a grown-up has written about it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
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
    query = (
        "SELECT counted_at, things, outcome FROM players JOIN counts USING (game_id, seat)"
        " WHERE child_id = ? ORDER BY counts.rowid"
    )
    return [
        Answer(datetime.fromisoformat(at).astimezone().date(), things, Outcome(outcome))
        for at, things, outcome in db.execute(query, (child,))
    ]
