"""Saving what `school.importing` plans."""

from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection

from kidsgames.rosters import Row
from kidsgames.school.badges import hand_out
from kidsgames.school.importing import Answers, Plan, plan
from kidsgames.store import children
from kidsgames.store.database import Database


def carry_out(db: Connection, rows: Sequence[Row], today: date, answers: Answers) -> Plan:
    """Plan again, as the children may have changed, and save if no row is undecided."""
    fresh, batch = _prepare(db, rows, today, answers)
    children.save_batch(db, batch)
    return fresh


async def carry_out_beside_games(
    database: Database, rows: Sequence[Row], today: date, answers: Answers
) -> Plan:
    """Like `carry_out`, but plans on a reading thread, so that games are not held up."""
    while True:
        fresh, batch = await database.read(_prepare, rows, today, answers)
        if await database.run(children.save_batch, batch):
            return fresh


def _prepare(
    db: Connection, rows: Sequence[Row], today: date, answers: Answers
) -> tuple[Plan, children.Batch]:
    known = children.everyone(db)
    fresh = plan(rows, known, today, answers)
    if fresh.undecided:
        return fresh, children.batch(db, [])
    moving = {
        s.after.id: s.after for s in fresh.rows if s.before and s.before.group != s.after.group
    }
    staying = [child for child in known if child.id not in moving]
    changed = [child for child in fresh.changed if child.id not in moving]
    new = [planned.after for planned in fresh.rows if planned.before is None]
    return fresh, children.batch(db, [*changed, *hand_out(staying, [*moving.values()], new)])
