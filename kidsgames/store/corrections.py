"""A teacher's corrections to what is known of a child. Each brings the learner up to date."""

import json
from dataclasses import dataclass
from datetime import date, datetime
from sqlite3 import Connection

from kidsgames.model import Skill
from kidsgames.school.activities import Activity
from kidsgames.store import learners, observations
from kidsgames.store.reports import ACTIVITY, read_activity


@dataclass(frozen=True)
class PlayedGame:
    id: str
    started_at: datetime
    activity: Activity
    asked: int
    beside: tuple[str, ...]
    """The names of the other saved children at the table."""


def observe(
    db: Connection, child: int, day: date, skill: Skill | None, text: str, step: int | None
) -> bool:
    """False if the child has been erased."""
    if skill and step is not None:
        learners.save(db, child, learners.stored_for(db, child).observed(skill, step, day))
    return observations.add(db, child, day, skill, text, step)


def remove_observation(db: Connection, child: int, observation: observations.Observation) -> None:
    db.execute("DELETE FROM observations WHERE id = ? AND child_id = ?", (observation.id, child))
    if observation.step is not None:
        learners.reread(db, child)


def games_of(db: Connection, child: int) -> list[PlayedGame]:
    """The games in which the child was asked anything, the latest first."""
    query = f"""
        SELECT id, datetime(started_at, 'localtime'), {ACTIVITY}, asked, (
            SELECT json_group_array(name) FROM players JOIN children ON children.id = child_id
            WHERE players.game_id = games.id AND child_id != ?1
        )
        FROM games JOIN (
            SELECT game_id, count(*) AS asked, max(id) AS last FROM questions
            WHERE child_id = ?1 GROUP BY game_id
        ) ON game_id = id ORDER BY last DESC
    """
    return [
        PlayedGame(id, datetime.fromisoformat(at), read_activity(what), asked, (*json.loads(who),))
        for id, at, what, asked, who in db.execute(query, (child,))
    ]


def forget_game(db: Connection, child: int, game: str) -> None:
    """Delete one child's answers in one game. The game and the others' answers stay."""
    db.execute(
        """
        UPDATE observations SET questions_before = (
            SELECT count(*) FROM (
                SELECT game_id, row_number() OVER (ORDER BY id) AS place
                FROM questions WHERE child_id = ?1
            ) WHERE place <= questions_before AND game_id != ?2
        ) WHERE child_id = ?1
        """,
        (child, game),
    )
    db.execute("DELETE FROM questions WHERE child_id = ? AND game_id = ?", (child, game))
    learners.reread(db, child)
