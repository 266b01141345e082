"""Erasing children while the server runs."""

from collections.abc import Iterable

from kidsgames.store import erasing
from kidsgames.web.parent.section import Visit


async def erase(visit: Visit, children: Iterable[int]) -> None:
    # One child to a transaction, so that running games save their moves in between.
    for child in children:
        await visit.database.run(erasing.erase, child)
        await visit.mode.tables.child_changed(child)
    await visit.mode.kiosk.classroom.load()
    await visit.database.run(erasing.scrub)
