"""Asking before a child's form saves a second child whom nothing tells from the first."""

from kidsgames.i18n import line
from kidsgames.model import Child
from kidsgames.rosters import Row
from kidsgames.school.matching import row_of, twin_of
from kidsgames.web.parent.children.preview import about
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import confirm


async def may_save(visit: Visit, shown: Child, typed: Row) -> bool:
    """Whether to save. Two children who were already alike have been asked about before."""
    today = visit.today
    others = [child for child in await visit.app.children.everyone() if child.id != shown.id]
    twin = twin_of(typed, others, today)
    if twin is None or twin_of(row_of(shown, today), [twin], today):
        return True
    question = line("child-twin-question", name=typed.name)
    saved = line("child-twin-about", **about(twin, today))
    return await confirm(question, saved, line("child-twin-yes"))
