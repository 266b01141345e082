"""What is asked: each skill's steps, an activity for each, and its place in the curricula."""

from nicegui import ui

from kidsgames.i18n import line
from kidsgames.learning import SKILLS, words
from kidsgames.learning.curricula import Curriculum
from kidsgames.web.parent import paths, plain
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import link, title


async def page(visit: Visit) -> None:
    title(line("skills-title"), line("skills-about"))
    skills = [
        {
            "id": skill,
            "name": words.skill_name(skill),
            "about": line("skill-about", skill=skill),
            "steps": [
                [say(skill, step) for say in (words.step_name, words.activity_name, words.activity)]
                for step in range(1, steps + 1)
            ],
            "curricula": [(each.heading, each.place_of(skill)) for each in Curriculum],
        }
        for skill, steps in SKILLS.items()
    ]
    ui.html(plain.render("maths/skills.html", visit.language, skills=skills), sanitize=False)
    link(line("parent-back"), paths.PROGRESS)
