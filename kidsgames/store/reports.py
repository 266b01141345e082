"""What each child has done in real games, and what a grown-up has written about it."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from sqlite3 import Connection

from kidsgames.learning import Learner
from kidsgames.learning.earlier import EarlierCount
from kidsgames.learning.kinds import KINDS
from kidsgames.model import Child, Outcome, Skill
from kidsgames.store import children, learners, observations
from kidsgames.store.observations import Observation


@dataclass(frozen=True)
class Tally:
    """Of all the questions that a child has been asked."""

    asked: int
    silent: int
    helped: int
    evidence: int
    """Answers at the child's own steps, with no help."""
    alone: int
    """Those of them that were given with no other child at the tablet."""
    counts: int
    """Answers in the skill of counting."""
    counts_right: int
    """Those of them that were right with no help."""
    most_counted: int
    """At a step that is secure."""


@dataclass(frozen=True)
class Report:
    child: Child
    learner: Learner
    tally: Tally
    days: tuple[date, ...]
    """With a question or an earlier count, in order."""
    earlier: tuple[EarlierCount, ...]
    observations: tuple[Observation, ...]
    comment: str


def load(db: Connection, wanted: Callable[[Child], bool], today: date) -> list[Report]:
    comments = defaultdict(str, map(tuple, db.execute("SELECT child_id, text FROM comments")))

    def report(child: Child) -> Report:
        learner, earlier = learners.load(db, [child], today)[child.id], _earlier(db, child.id)
        tally, days = _tally(db, child.id, learner.secure(Skill.COUNT))
        in_order = tuple(sorted(days | {count.day for count in earlier}))
        written = observations.of(db, child.id), comments[child.id]
        return Report(child, learner, tally, in_order, earlier, *written)

    return [report(child) for child in children.everyone(db) if wanted(child)]


def save_comment(db: Connection, child: int, text: str) -> None:
    query = "INSERT OR REPLACE INTO comments SELECT id, ? FROM children WHERE id = ?"
    db.execute(query, (text, child))


def _tally(db: Connection, child: int, secure: int) -> tuple[Tally, set[date]]:
    query = """
        SELECT group_concat(DISTINCT day), count(*), sum(answer IS NULL), sum(helped),
            sum(proves), sum(proves AND alone), sum(counted), sum(counted AND unaided),
            max(right_answer * (counted AND unaided AND proves AND step IN (
                SELECT value FROM json_each(?)
            )))
        FROM (
            SELECT *, origin IN ('step', 'turn') AND answer IS NOT NULL AND NOT helped AS proves,
                skill = 'count' AND answer IS NOT NULL AS counted,
                answer IS right_answer AND NOT helped AND origin != 'beyond' AS unaided
            FROM questions WHERE child_id = ?
        )
    """
    steps = json.dumps([step.name for step in KINDS[Skill.COUNT].steps[:secure]])
    days, *sums = db.execute(query, (steps, child)).fetchone()
    return Tally(*(each or 0 for each in sums)), {*map(_day, days.split(",") if days else ())}


def _earlier(db: Connection, child: int) -> tuple[EarlierCount, ...]:
    # As one row: Python drops and retakes its lock at every row, which starves other threads.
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
    """Equal counts are one object, or collecting a school's would pause every table."""
    day, things, outcome = text.split()
    return EarlierCount(_day(day), int(things), Outcome(outcome))
