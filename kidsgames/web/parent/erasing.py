"""What follows the erasing of children while the server runs."""

import asyncio
import logging

from kidsgames.store import erasing
from kidsgames.web.parent.section import Visit

_TRIES = 240
_PAUSE_SECONDS = 0.25

log = logging.getLogger(__name__)


async def leave_no_trace(visit: Visit, *erased: int) -> None:
    """At a table, in the lesson, or in the database's journal."""
    await visit.mode.tables.child_changed(*erased)
    await visit.mode.kiosk.classroom.load()
    for _ in range(_TRIES):
        if await visit.database.run(erasing.scrub):
            return
        await asyncio.sleep(_PAUSE_SECONDS)
    log.warning("Another program is reading the database, so its journal could not be emptied.")
