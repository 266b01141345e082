"""The children whom a grown-up has entered."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from sqlite3 import Connection, Row

from pydantic import TypeAdapter

from kidsgames.i18n import Language
from kidsgames.model import Access, Animal, Badge, Child, Counted, HelpChoices, Outcome, Tint
from kidsgames.store.badges import hand_out

SINCE_FORMAT = 2
NEW = 0
"""The id of a child who has not been saved yet."""

_HELP = TypeAdapter(HelpChoices)
_ACCESS = TypeAdapter(Access)


def everyone(db: Connection) -> list[Child]:
    return [_child(row) for row in db.execute("SELECT * FROM children ORDER BY group_name, id")]


def save(db: Connection, child: Child) -> int:
    """Add or update, and return the id. A child who has been erased meanwhile stays erased."""
    values = {
        "name": child.name,
        "call_me": child.call_me,
        "born": f"{child.born:%Y-%m}" if child.born else None,
        "typed_age": child.typed_age,
        "typed_on": child.typed_on and child.typed_on.isoformat(),
        "language": child.language,
        "group_name": child.group,
        "animal": child.badge.animal,
        "tint": child.badge.tint,
        "help": _HELP.dump_json(child.help).decode(),
        "access": _ACCESS.dump_json(child.access).decode(),
    }
    columns, marks = ", ".join(values), ", ".join(f":{column}" for column in values)
    if child.id == NEW:
        added = db.execute(f"INSERT INTO children ({columns}) VALUES ({marks})", values)
        assert added.lastrowid
        return added.lastrowid
    query = f"UPDATE children SET ({columns}) = ({marks}) WHERE id = :id"
    db.execute(query, values | {"id": child.id})
    return child.id


def enrol(db: Connection, child: Child) -> Child:
    """Save a child, with another badge if theirs is already worn in the group."""
    others = [other for other in everyone(db) if other.id != child.id]
    (child,) = hand_out(others, [child])
    return replace(child, id=save(db, child))


def move_groups(db: Connection, moves: Mapping[str | None, str]) -> None:
    """All at once, so that one group may take the name that another gives up."""
    known = everyone(db)
    staying = [child for child in known if child.group not in moves]
    moving = [replace(child, group=moves[child.group]) for child in known if child.group in moves]
    for child in hand_out(staying, moving):
        save(db, child)


def counting_histories(db: Connection, children: Iterable[int]) -> dict[int, list[Counted]]:
    """Every count that each child has made, the oldest first."""
    query = (
        "SELECT seat, things, outcome FROM players JOIN counts USING (game_id, seat)"
        " WHERE child_id = ? ORDER BY counts.rowid"
    )
    return {
        child: [Counted(seat, n, Outcome(how)) for seat, n, how in db.execute(query, (child,))]
        for child in children
    }


def _child(row: Row) -> Child:
    return Child(
        id=row["id"],
        name=row["name"],
        badge=Badge(Animal(row["animal"]), Tint(row["tint"])),
        call_me=row["call_me"],
        born=date.fromisoformat(f"{row['born']}-01") if row["born"] else None,
        typed_age=row["typed_age"],
        typed_on=date.fromisoformat(row["typed_on"]) if row["typed_on"] else None,
        language=Language(row["language"]) if row["language"] else None,
        group=row["group_name"],
        help=_HELP.validate_json(row["help"]),
        access=_ACCESS.validate_json(row["access"]),
    )
