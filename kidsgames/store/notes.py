"""Every question that was asked, with its first answer."""

import json
from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection, Row
from typing import Any

from pydantic import TypeAdapter

from kidsgames.learning import Note
from kidsgames.learning.asked import Asked
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.questions import THE_SAME, Origin
from kidsgames.model import Skill
from kidsgames.store import children, learners, questions, remembered

_NUMBERS = TypeAdapter(tuple[int, ...])


def add(db: Connection, game: str, seat: int, note: Note) -> None:
    """Store a note, in the transaction of the move that made it.

    A saved child's learner is read afresh, since they may have another game open.
    """
    child, question = children.in_seat(db, game, seat), note.question
    db.execute(
        "INSERT INTO questions (game_id, seat, child_id, day, skill, step, numbers, right_answer,"
        " answer, origin, helped, alone, guess) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            game,
            seat,
            child and child.id,
            note.day.isoformat(),
            question.skill,
            questions.step_name(question),
            json.dumps(question.numbers),
            question.right,
            note.answer,
            question.origin,
            note.helped,
            note.alone,
            question.guess,
        ),
    )
    if child:
        learner = learners.load(db, [child], note.day)[child.id]
        learners.save(db, child.id, learner.noted(note))
    else:
        remembered.note(db, game, seat, note)


def latest(db: Connection, child: int, most: int, skill: Skill | None = None) -> list[Asked]:
    """A child's latest questions, the oldest first."""
    rows = "SELECT * FROM questions WHERE child_id = ?1 AND (?2 IS NULL OR skill = ?2)"
    found = _read(db, f"{rows} ORDER BY id DESC LIMIT ?3", child, skill, most)
    return [asked for _, asked in found]


def in_games(db: Connection, games: Iterable[str]) -> dict[int, list[Asked]]:
    """The questions asked in these games, by child, the oldest first."""
    rows = "SELECT * FROM questions WHERE game_id IN (SELECT value FROM json_each(?))"
    by_child: dict[int, list[Asked]] = {}
    for child, asked in _read(db, f"{rows} AND child_id IS NOT NULL", json.dumps([*games])):
        by_child.setdefault(child, []).append(asked)
    return by_child


def check(row: Row) -> None:
    """Raises ValueError if no report could put this question into words."""
    skill, numbers = Skill(row["skill"]), _NUMBERS.validate_json(row["numbers"])
    if len(numbers) < len(KINDS[skill].steps[0].cases[0]):
        raise ValueError("a number is missing")
    KINDS[skill].step_named(row["step"])
    places = {*range(max(len(numbers), THE_SAME + 1)), None}
    if skill is Skill.COMPARE and not {row["right_answer"], row["answer"]} <= places:
        raise ValueError("an answer is none of the places")


def _read(db: Connection, rows: str, *values: object) -> list[tuple[int, Asked]]:
    # The result is fetched as one row. Python retakes the GIL at every row, which starves other
    # threads.
    query = (
        "SELECT json_group_array(json_array(id, child_id, day, skill, step, json(numbers),"
        f" right_answer, answer, origin, helped, alone)) FROM ({rows})"
    )
    found = sorted(json.loads(db.execute(query, values).fetchone()[0]))
    return [(child, _asked(*columns)) for _, child, *columns in found]


def _asked(*columns: Any) -> Asked:
    day, skill, step, numbers, right, answer, origin, helped, alone = columns
    what = Skill(skill), KINDS[skill].step_named(step), tuple(numbers), right
    return Asked(date.fromisoformat(day), *what, answer, Origin(origin), bool(helped), bool(alone))
