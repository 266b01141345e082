"""The question that a public kiosk asks before it starts afresh. static/js/kiosk.js times it."""

from kidsgames.i18n import line
from kidsgames.views.parts import Part, part, picture, words
from kidsgames.views.screen import Overlay, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.tools import round_button


class StillPlaying(Overlay):
    assets = Assets(styles=("kiosk",), scripts=("kiosk",))

    def __init__(self, screen: Screen) -> None:
        question, answer, language = line("still-playing"), line("keep-playing"), screen.language
        self._cover = part(
            "notice curtain yard still-playing",
            picture("ui/sleeping-hen"),
            words(question.text(language), "caption card", role="alert"),
            round_button("keep-playing", "big go glows", "ui/start", answer, language, local=True),
            testid="still-playing",
            clip=question.clip(language),
        ).plus({"lang": language})

    def over(self, view: Part) -> Part:
        return view.plus({"data-public": True}, self._cover)
