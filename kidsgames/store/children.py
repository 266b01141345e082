"""The children whom a grown-up has entered."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection, Row

from pydantic import TypeAdapter

from kidsgames.i18n import Language
from kidsgames.model import Access, Animal, Badge, Child, Counted, HelpChoices, Outcome, Tint

_HELP = TypeAdapter(HelpChoices)
_ACCESS = TypeAdapter(Access)


def everyone(db: Connection) -> list[Child]:
    return [_child(row) for row in db.execute("SELECT * FROM children ORDER BY group_name, id")]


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
