"""What every page has at a public kiosk. static/js/kiosk.js works it."""

from kidsgames.i18n import line
from kidsgames.views.parts import part, picture, words
from kidsgames.views.tools import round_button
from kidsgames.web.shell.page import ChildrensPage


def make_public(page: ChildrensPage) -> None:
    page.styles, page.scripts = (*page.styles, "kiosk"), (*page.scripts, "kiosk")
    question, language = line("still-playing"), page.language
    answer = line("keep-playing")
    curtain = part(
        "notice curtain yard still-playing",
        picture("ui/sleeping-hen"),
        words(question.text(language), "caption card", role="alert"),
        round_button("keep-playing", "big go glows", "ui/start", answer, language, local=True),
        testid="still-playing",
        clip=question.clip(language),
    )
    page.overlays.append(lambda: curtain.plus({"lang": language}))
