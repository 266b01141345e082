"""A lesson: planning one, watching the one that is on, and how the last one went."""

from kidsgames.i18n import line
from kidsgames.web.parent import paths
from kidsgames.web.parent.lesson import summary, tasks
from kidsgames.web.parent.lesson.live_page import LivePage
from kidsgames.web.parent.lesson.planning import Planning
from kidsgames.web.parent.scanning import ask_if_elsewhere
from kidsgames.web.parent.section import Section, Visit
from kidsgames.web.parent.widgets import box, link, note, title


async def _page(visit: Visit) -> None:
    everyone = await visit.app.children.everyone()
    title(line("lesson-title"))
    with box("stack lesson"):
        ask_if_elsewhere(visit)
        if visit.app.classroom.lesson:
            await LivePage(visit).follow()
        elif visit.app.settings.kiosk.public:
            note(line("lesson-not-in-public"), "warning")
        elif everyone:
            await Planning.open(visit)
        else:
            note(line("lesson-no-children"), "warning")
            link(line("lesson-add-children"), paths.CHILDREN)


SECTION = Section(
    line("lesson-title"),
    "school",
    {paths.LESSON: _page, paths.SUMMARY: summary.page},
    {tasks.PATH: tasks.sheets},
)
