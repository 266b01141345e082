"""A new school year: groups move up, and the leavers go."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from sqlite3 import Connection

from kidsgames.store import children
from kidsgames.store.badges import hand_out
from kidsgames.store.erasing import erase


def begin(db: Connection, moves: Mapping[str | None, str], leavers: Collection[int]) -> None:
    """All groups move at once, so one may take the name that another gives up."""
    erase(db, leavers)
    everyone = children.everyone(db)
    staying = [child for child in everyone if child.group not in moves]
    moving = [
        replace(child, group=moves[child.group]) for child in everyone if child.group in moves
    ]
    for child in hand_out(staying, moving):
        children.save(db, child)
