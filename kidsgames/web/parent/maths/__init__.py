"""Progress: who needs what, the class's change and plan, one child's notes, and paper."""

from kidsgames.i18n import line
from kidsgames.web.parent import paths
from kidsgames.web.parent.maths import (
    change,
    child_page,
    games_page,
    group_page,
    home_page,
    plan,
    records,
    sheets,
    skills_page,
)
from kidsgames.web.parent.section import Section

SECTION = Section(
    line("progress-title"),
    "insights",
    {
        paths.PROGRESS: group_page.page,
        paths.CHILDS_PROGRESS: child_page.page,
        paths.QUESTIONS: child_page.questions_page,
        paths.CHILDS_GAMES: games_page.page,
        paths.SKILLS: skills_page.page,
        change.PATH: change.page,
        plan.PATH: plan.page,
    },
    {
        home_page.PRINT: home_page.to_print,
        sheets.GRID: sheets.grids,
        sheets.GROUPS: sheets.groups,
        change.PRINT: change.to_print,
        plan.PRINT: plan.to_print,
        records.PATH: records.download,
    },
)
