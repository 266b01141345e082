"""A new school year: the groups move up and the leavers go."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection

from pydantic import TypeAdapter

from kidsgames.school.badges import hand_out
from kidsgames.store import children, erasing, farms

Moves = Mapping[str | None, str]
"""Each group's new name. One may take the name that another gives up."""


@dataclass(frozen=True)
class Plan:
    """Saved before the first step, so that a new year that is cut off can be finished."""

    moves: list[tuple[str | None, str]]
    leavers: dict[int, set[str]]
    """Each leaver's id, with their `purging.other_uids`."""
    day: date


_PLAN = TypeAdapter(Plan)


def save_plan(db: Connection, plan: Plan) -> None:
    db.execute("INSERT INTO settings VALUES ('new year', ?)", (_PLAN.dump_json(plan).decode(),))


def unfinished_plan(db: Connection) -> Plan | None:
    row = db.execute("SELECT value FROM settings WHERE name = 'new year'").fetchone()
    return _PLAN.validate_json(row[0]) if row else None


def moved(db: Connection, plan: Plan) -> children.Batch:
    """The children who move up, in their new groups and with badges that are free there."""
    moves = dict(plan.moves)
    known = [child for child in children.everyone(db) if child.id not in plan.leavers]
    staying = [child for child in known if child.group not in moves]
    moving = [replace(child, group=moves[child.group]) for child in known if child.group in moves]
    return children.batch(db, [*hand_out(staying, moving)])


def finish(db: Connection, plan: Plan, moved: children.Batch) -> bool:
    """False, with nothing done, if the list has changed since `moved` was worked out."""
    moves = dict(plan.moves)
    rows = db.execute("SELECT id, group_name FROM children")  # Whole children would take too long.
    staying = {group for id, group in rows if id not in plan.leavers}
    names = {group: moves.get(group, group) for group in staying if group}
    names |= {farm: names[heir] for farm, heir in farms.heirs(db).items() if heir and heir in names}
    if not children.save_batch(db, moved):
        return False
    farms.move_up(db, names)
    for child, other_uids in plan.leavers.items():
        erasing.erase(db, child, other_uids, plan.day)
    db.execute("DELETE FROM settings WHERE name = 'new year'")
    return True
