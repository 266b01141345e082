"""The children whom a grown-up has entered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from sqlite3 import Connection, Row

from kidsgames.i18n import Language
from kidsgames.model import NEW, Animal, Badge, Child, Tint
from kidsgames.school.badges import hand_out
from kidsgames.school.child_index import natural_key
from kidsgames.store.school_forms import ACCESS, HELP

SINCE_FORMAT = 2

# Most children have the same help and access, and parsing those is most of the cost of a child.
_help, _access = lru_cache(HELP.read), lru_cache(ACCESS.read)
_COLUMNS = (
    "name, call_me, born, typed_age, typed_on, language, group_name, animal, tint, help, access"
)
_MARKS = ", ".join(f":{column}" for column in _COLUMNS.split(", "))
_INSERT = f"INSERT INTO children ({_COLUMNS}, uid) VALUES ({_MARKS}, hex(randomblob(8)))"
_UPDATE = f"UPDATE children SET ({_COLUMNS}) = ({_MARKS}) WHERE id = :id"

_Values = dict[str, object]


@dataclass(frozen=True)
class Batch:
    """Changes to many children, made ready beforehand, so that saving them holds up no move."""

    basis: list[Row]
    """The children's rows from which the changes were worked out."""
    changed: list[_Values]
    added: list[_Values]


def everyone(db: Connection) -> list[Child]:
    """A group at a time, in natural order, and within a group in the order of adding."""
    return sorted(map(from_row, _rows(db)), key=lambda child: natural_key(child.group))


def find(db: Connection, id: int) -> Child | None:
    row = db.execute("SELECT * FROM children WHERE id = ?", (id,)).fetchone()
    return from_row(row) if row else None


def in_seat(db: Connection, game: str, seat: int) -> Child | None:
    """None for a guest."""
    query = "SELECT children.* FROM players JOIN children ON id = child_id"
    row = db.execute(f"{query} WHERE game_id = ? AND seat = ?", (game, seat)).fetchone()
    return from_row(row) if row else None


def save(db: Connection, child: Child) -> int:
    """Add or update, and return the id. A child who has been erased meanwhile stays erased."""
    if child.id != NEW:
        db.execute(_UPDATE, _values(child))
        return child.id
    added = db.execute(_INSERT, _values(child))
    assert added.lastrowid
    return added.lastrowid


def enrol(db: Connection, child: Child) -> Child:
    """Save a child, with another badge if theirs is already worn in the group."""
    query = "SELECT * FROM children WHERE group_name IS ? AND id != ?"
    (child,) = hand_out(map(from_row, db.execute(query, (child.group, child.id))), [child])
    return replace(child, id=save(db, child))


def batch(db: Connection, children: Sequence[Child]) -> Batch:
    """Prepare a Batch. Call this in the transaction from which the children were worked out."""
    changed = [_values(child) for child in children if child.id != NEW]
    return Batch(_rows(db), changed, [_values(child) for child in children if child.id == NEW])


def save_batch(db: Connection, batch: Batch) -> bool:
    """False, with nothing saved, if the list has changed since the batch was made."""
    if _rows(db) != batch.basis:
        return False
    db.executemany(_UPDATE, batch.changed)
    db.executemany(_INSERT, batch.added)
    return True


def _rows(db: Connection) -> list[Row]:
    return db.execute("SELECT * FROM children ORDER BY id").fetchall()


def _values(child: Child) -> _Values:
    return {
        "id": child.id,
        "name": child.name,
        "call_me": child.call_me,
        "born": f"{child.born:%Y-%m}" if child.born else None,
        "typed_age": child.typed_age,
        "typed_on": child.typed_on and child.typed_on.isoformat(),
        "language": child.language,
        "group_name": child.group,
        "animal": child.badge.animal,
        "tint": child.badge.tint,
        "help": HELP.write(child.help),
        "access": ACCESS.write(child.access),
    }


def from_row(row: Row) -> Child:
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
        help=_help(row["help"]),
        access=_access(row["access"]),
    )
