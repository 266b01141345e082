"""Each child's learner, in a stored form of its own that knows steps by their names.

A learner is what a child's answers add up to, so it can always be read again from those.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import reduce
from sqlite3 import Connection, Row
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from kidsgames.learning import Learner
from kidsgames.learning.belief import Belief, normalised
from kidsgames.model import Child, Skill
from kidsgames.store import observations, questions

_NEW_STEP = 0.01
"""The chance of a level that has been added since the learner was stored."""

_Day = Annotated[int, Field(ge=1, le=date.max.toordinal())]
_Share = Annotated[float, Field(ge=0, le=1)]
_Count = Annotated[int, Field(ge=0)]


class _Belief(BaseModel):
    skill: Skill
    chances: dict[str, _Share]
    asked: _Count
    answers: _Count
    best_days: list[tuple[str, _Day]]
    reached: dict[str, _Day]
    observed: bool
    success: _Share
    said: tuple[int | None, ...]
    held_at: str


class _Learner(BaseModel):
    form: Literal[1, 2]
    """Form 1 numbered its steps. Its ladders are ignored, and its answers are read again."""
    age: int | None
    start: int | None
    ceiling: int | None
    beliefs: list[_Belief] = []
    last: tuple[Skill, tuple[int, ...]] | None = None
    met: tuple[Skill, ...]
    met_tens: bool


_IS_OLD = "value LIKE '{\"form\":1,%'"
_CHILDS_ANSWERS = "SELECT * FROM questions WHERE child_id = ? ORDER BY id"
_GUESTS_ANSWERS = "SELECT * FROM questions WHERE game_id = ? AND seat = ? ORDER BY id"


def load(db: Connection, children: Iterable[Child], today: date) -> dict[int, Learner]:
    """Each child's learner by id, with today's age and a grown-up's choices."""
    return {
        child.id: stored_for(db, child.id).now_aged(child.age(today)).as_chosen(child.help)
        for child in children
    }


def of_guests(db: Connection, game: str) -> dict[int, Learner]:
    """The guests' learners in a game, by seat."""
    query = f"SELECT seat, value, {_IS_OLD} FROM guests WHERE game_id = ?"
    return {
        seat: _replayed(parse(value), db.execute(_GUESTS_ANSWERS, (game, seat)))
        if is_old
        else parse(value)
        for seat, value, is_old in db.execute(query, (game,)).fetchall()
    }


def save(db: Connection, child: int, learner: Learner) -> None:
    query = "INSERT OR REPLACE INTO learners SELECT id, ? FROM children WHERE id = ?"
    db.execute(query, (dump(learner), child))


def reread(db: Connection, child: int) -> None:
    """Work a child's learner out afresh, from the answers that are stored."""
    save(db, child, stored_for(db, child, afresh=True))


def upgrade(db: Connection) -> None:
    """Save every learner of form 1 anew, or each load would read its answers again."""
    for (child,) in db.execute(f"SELECT child_id FROM learners WHERE {_IS_OLD}").fetchall():
        reread(db, child)


def dump(learner: Learner) -> str:
    beliefs = [_written(belief) for belief in learner.beliefs]
    stored = vars(learner) | {"form": 2, "beliefs": beliefs}
    return _Learner.model_validate(stored).model_dump_json()


def parse(text: str) -> Learner:
    """Raises ValueError."""
    stored = _Learner.model_validate_json(text)
    plain = stored.model_dump(exclude={"form", "beliefs"})
    return Learner(**plain, beliefs=tuple(map(_read, stored.beliefs)))


def stored_for(db: Connection, child: int, afresh: bool = False) -> Learner:
    """The stored learner, without today's age or a grown-up's latest choices."""
    query = f"SELECT value, {_IS_OLD} FROM learners WHERE child_id = ?"
    row = db.execute(query, (child,)).fetchone()
    learner = parse(row[0]) if row else Learner.aged(None)
    if afresh or (row and row[1]):
        return _replayed(learner, db.execute(_CHILDS_ANSWERS, (child,)), observations.of(db, child))
    return learner


def _replayed(
    learner: Learner, rows: Iterable[Row], seen: Iterable[observations.Observation] = ()
) -> Learner:
    """Replay a child's answers and a teacher's observations, in the order of saving."""
    learner = replace(learner, beliefs=(), last=None)
    notes, done = [*map(questions.note_in, rows)], 0
    for each in sorted(seen, key=lambda each: (each.questions_before, each.id)):
        if each.skill and each.step is not None:
            learner = reduce(Learner.noted, notes[done : each.questions_before], learner)
            learner, done = learner.observed(each.skill, each.step, each.day), each.questions_before
    return reduce(Learner.noted, notes[done:], learner)


_PLAIN = {"skill", "asked", "answers", "observed", "success", "said"}


def _written(belief: Belief) -> _Belief:
    names = questions.level_names(belief.skill)
    return _Belief(
        **{name: getattr(belief, name) for name in _PLAIN},
        chances=dict(zip(names, belief.chances, strict=True)),
        best_days=[(names[step], day) for step, day in belief.best_days],
        reached=dict(zip(names[1:], belief.reached, strict=False)),
        held_at=names[belief.held_at],
    )


def _read(stored: _Belief) -> Belief:
    names = questions.level_names(stored.skill)
    chances = tuple(stored.chances.get(name, _NEW_STEP) for name in names)
    if not any(chances):
        raise ValueError(f"no level of {stored.skill} has a chance")
    days = {names.index(name): day for name, day in stored.reached.items()}
    # A step that has been added below a secure one was reached with the next one above it.
    steps = range(1, max(days, default=0) + 1)
    return Belief(
        **stored.model_dump(include=_PLAIN),
        chances=chances if stored.chances.keys() == {*names} else normalised(chances),
        best_days=tuple((names.index(name), day) for name, day in stored.best_days),
        reached=tuple(days[min(above for above in days if above >= step)] for step in steps),
        held_at=names.index(stored.held_at),
    )
