"""How many games each farm has grown by. Who played them, and how well, is not kept here."""

import json
from collections.abc import Mapping
from sqlite3 import Connection

from kidsgames.rules.game import HOUSE_MOVES, MAX_PLAYERS
from kidsgames.rules.record import Record

_EVERYONES = ""
# CROSS makes SQLite start from the games, and so stop at the newest that has a child.
_PLAYERS = "games CROSS JOIN players ON game_id = games.id JOIN children ON children.id = child_id"


def grow(db: Connection, game: str, record: Record) -> None:
    """Count a finished game, once. A game that was stopped before anybody played adds nothing."""
    answered = "SELECT 1 FROM questions WHERE game_id = ? AND answer IS NOT NULL"
    moved = not all(isinstance(move, HOUSE_MOVES) for move in record.moves)
    home = db.execute("SELECT tablet FROM games WHERE id = ? AND NOT public", (game,)).fetchone()
    if not home or not (moved or db.execute(answered, (game,)).fetchone()):
        return
    own = db.execute(f"SELECT group_name FROM {_PLAYERS} WHERE games.id = ?", (game,))
    for group in [group for (group,) in own] or [group_at(db, home["tablet"])]:
        farm = _EVERYONES if group is None or _is_family(db) else group
        db.execute("INSERT OR IGNORE INTO growth VALUES (?, ?)", (farm, game))


def grown(db: Connection, group: str | None) -> int:
    """The games that grew this group's farm. Games outside any group count for every farm."""
    former = [farm for farm, heir in heirs(db).items() if heir == group]
    farms = json.dumps([_EVERYONES, group, *former])
    query = "SELECT count(DISTINCT game_id) FROM growth JOIN json_each(?) ON farm = value"
    return int(db.execute(query, (farms,)).fetchone()[0])


def heirs(db: Connection) -> dict[str, str | None]:
    """Map each farm whose group no longer exists to the group that has most of its players."""
    query = """
        WITH former AS (
            SELECT farm FROM growth WHERE farm != ? EXCEPT SELECT group_name FROM children
        )
        SELECT farm, group_name FROM former CROSS JOIN growth USING (farm)
        JOIN players USING (game_id) JOIN children ON children.id = child_id
        GROUP BY farm, group_name ORDER BY count(*)
    """
    return dict(map(tuple, db.execute(query, (_EVERYONES,))))


def group_at(db: Connection, tablet: str) -> str | None:
    """The group of the child who last played on this tablet, or failing that, on any."""
    latest = f"SELECT group_name FROM {_PLAYERS} WHERE {{}} ORDER BY games.rowid DESC LIMIT 1"
    row = db.execute(latest.format("tablet = ?"), (tablet,)).fetchone()
    row = row or db.execute(latest.format("true")).fetchone()
    return row["group_name"] if row else None


def move_up(db: Connection, names: Mapping[str, str]) -> None:
    """Rename the farms of groups that move up, and delete those of groups that leave."""
    rows = db.execute("SELECT * FROM growth").fetchall()
    db.execute("DELETE FROM growth WHERE farm != ?", (_EVERYONES,))
    moved = ((names[farm], game) for farm, game in rows if farm in names)
    db.executemany("INSERT OR IGNORE INTO growth VALUES (?, ?)", moved)


def _is_family(db: Connection) -> bool:
    """Children who all fit at one table have one farm, whatever their classes at school."""
    return not db.execute("SELECT 1 FROM children LIMIT 1 OFFSET ?", (MAX_PLAYERS,)).fetchone()
