"""Finding the rows that can't be read, though the file is sound. It replays no game.

Every table is held to its own declaration: types, references, UTF-8, and times in `..._at`.
What only our code knows about a table is in row_rules.py.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection, Row

from kidsgames.store import files
from kidsgames.store.errors import BadRows, Damaged, noticing_damage
from kidsgames.store.row_rules import RULES, Reads

_TYPES = {"INTEGER": "'integer'", "REAL": "'real'", "TEXT": "'text'"}
_UNREADABLE = (ValueError, TypeError, LookupError, OverflowError)


class TableSchema:
    def __init__(self, db: Connection, name: str) -> None:
        self._db, self.name = db, name
        self.fields = db.execute("SELECT * FROM pragma_table_info(?)", (name,)).fetchall()
        self.primary = [field["name"] for field in self.fields if field["pk"]]
        self.key = " || '/' || ".join(f'hex("{each}")' for each in self.primary) or "hex(rowid)"
        """An SQL expression that names a row in ASCII, even if its key is damaged."""

    def bad_rows(self) -> set[str]:
        rules = RULES.get(self.name, ())
        conditions = [*self._declared(), *(rule for rule in rules if isinstance(rule, str))]
        bad = self._keys(f"({' AND '.join(conditions)}) IS NOT true") | self._not_utf8()
        for rule in rules:
            if isinstance(rule, Reads) and not self._reads_all(rule):
                rows = self._rows(f"{self.key}, {rule.columns}", rule.where)
                bad |= {row[0] for row in rows if not self._reads(rule, row)}
        return bad

    def _declared(self) -> Iterator[str]:
        for field in self.fields:
            name = f'"{field["name"]}"'
            if types := _TYPES.get(field["type"]):
                yield f"typeof({name}) IN ({types}, 'null')"
            if field["name"].endswith("_at") and field["type"] == "TEXT":
                yield f"({name} IS NULL OR julianday({name}) > julianday('1900-01-01'))"
        query = (
            "SELECT [table], group_concat('[' || [from] || ']'), group_concat('[' || [to] || ']')"
            " FROM pragma_foreign_key_list(?) GROUP BY id"
        )
        for parent, own, theirs in self._db.execute(query, (self.name,)).fetchall():
            theirs = theirs or ", ".join(TableSchema(self._db, parent).primary)
            empty = " OR ".join(f"{column} IS NULL" for column in own.split(","))
            yield f"({empty} OR ({own}) IN (SELECT {theirs} FROM {parent}))"

    def _not_utf8(self) -> set[str]:
        bad: set[str] = set()
        for name in (f'"{field["name"]}"' for field in self.fields if field["type"] == "TEXT"):
            not_ascii = f"{name} GLOB '*[^ -~]*'"
            # Millions of moves have few distinct texts. LIMIT makes the slow GLOB see only those.
            texts = f"SELECT DISTINCT {name} FROM {self.name} LIMIT -1"
            if self._db.execute(f"SELECT 1 FROM ({texts}) WHERE {not_ascii}").fetchone():
                rows = self._rows(f"{self.key}, {name}", not_ascii)
                bad |= {key for key, text in rows if isinstance(text, bytes)}
        return bad

    def _reads_all(self, rule: Reads) -> bool:
        rows = self._rows(f"DISTINCT {rule.columns}", rule.where)
        return all(self._reads(rule, row) for row in rows)

    def _reads(self, rule: Reads, row: Row) -> bool:
        try:
            rule.read(self._db, row)
        except _UNREADABLE:
            return False
        return True

    def _keys(self, where: str) -> set[str]:
        return {key for (key,) in self._rows(self.key, where)}

    def _rows(self, what: str, where: str) -> Iterator[Row]:
        return self._db.execute(f"SELECT {what} FROM {self.name} WHERE {where}")


def bad_rows(db: Connection) -> dict[str, set[str]]:
    """The keys of the bad rows, by table. The database must be in this version's format."""
    with noticing_damage(), text_or_bytes(db):
        if not db.execute("SELECT 1 FROM kiosk").fetchone():
            raise Damaged("the database is damaged")
        found = {name: TableSchema(db, name).bad_rows() for name in files.tables()}
    return {name: keys for name, keys in found.items() if keys}


@contextmanager
def text_or_bytes(db: Connection) -> Iterator[None]:
    """Text that is not UTF-8 comes as bytes."""

    def text(raw: bytes) -> str | bytes:
        try:
            return raw.decode()
        except UnicodeDecodeError:
            return raw

    db.text_factory = text
    try:
        yield
    finally:
        db.text_factory = str


def must_be_sound(db: Connection) -> None:
    if bad_rows(db):
        raise BadRows("some rows of the database are damaged")


@contextmanager
def sound(backup: Path) -> Iterator[Connection]:
    """Open a checked backup in this version's format, without changing the file.

    Raises Damaged or Newer.
    """
    if (version := files.check(backup)) == 0:
        raise Damaged("the database is empty")
    with files.reading(backup) as db, closing(sqlite3.connect("")) as temporary:
        if version < len(files.MIGRATIONS):
            db.backup(temporary)
            with noticing_damage():
                files.migrate(temporary)
            temporary.row_factory = Row
            db = temporary
        must_be_sound(db)
        yield db
