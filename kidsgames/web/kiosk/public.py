"""What every page has at a public kiosk. static/js/kiosk.js works it."""

from kidsgames.i18n import line
from kidsgames.web.parts import Button, Part, Picture, words
from kidsgames.web.shell.page import ChildrensPage


def make_public(page: ChildrensPage) -> None:
    page.styles, page.scripts = (*page.styles, "kiosk"), (*page.scripts, "kiosk")
    question, language = line("still-playing"), page.language
    with page, Part("notice curtain yard still-playing") as curtain:
        Picture("ui/sleeping-hen")
        words(question.text(language), "caption card").props("role=alert")
        answer = Button("keep-playing", "round big go glows", "ui/start").data(local=True)
        answer.label(line("keep-playing").text(language))
    curtain.data(testid="still-playing", clip=question.clip(language)).attribute("lang", language)
