"""What a teacher has seen for themselves. It is shown as theirs, and may set a step."""

from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection, Row

from kidsgames.model import Skill
from kidsgames.store.questions import level_names


@dataclass(frozen=True)
class Observation:
    id: int
    day: date
    skill: Skill | None
    text: str
    step: int | None
    """The highest step that the child can do in the skill, or 0. None sets no step."""
    questions_before: int
    """How many questions the child had been asked when this observation was written."""


def of(db: Connection, child: int) -> tuple[Observation, ...]:
    """A child's observations, the latest first."""
    query = "SELECT * FROM observations WHERE child_id = ? ORDER BY day DESC, id DESC"
    return tuple(map(from_row, db.execute(query, (child,))))


def from_row(row: Row) -> Observation:
    """Raises ValueError."""
    day, skill = date.fromisoformat(row["day"]), Skill(row["skill"]) if row["skill"] else None
    step = level_names(skill).index(row["step"]) if skill and row["step"] else None
    return Observation(row["id"], day, skill, row["text"], step, row["questions_before"])


def add(
    db: Connection, child: int, day: date, skill: Skill | None, text: str, step: int | None = None
) -> bool:
    """False if the child has been erased. The learner is left to `corrections.observe`."""
    name = level_names(skill)[step] if skill and step is not None else None
    added = db.execute(
        "INSERT INTO observations (child_id, day, skill, text, step, questions_before)"
        " SELECT id, ?, ?, ?, ?, (SELECT count(*) FROM questions WHERE child_id = children.id)"
        " FROM children WHERE id = ?",
        (day.isoformat(), skill, text, name, child),
    )
    return added.rowcount > 0
