"""The small buttons that every children's page has. The page's scripts work them alone."""

from kidsgames.i18n import Language, line
from kidsgames.web.parts import Button, Picture


class SoundTools:
    def __init__(self) -> None:
        self._say_again = Button("say-again", "round tool", "ui/say-again").data(local=True)
        with Button("mute", "round tool mute", "ui/sound").data(local=True) as self._mute:
            Picture("ui/muted")

    def show(self, language: Language) -> None:
        self._say_again.label(line("say-again").text(language))
        self._mute.label(line("mute").text(language))


def home_button(language: Language, classes: str = "tool") -> Button:
    button = Button("home", f"round {classes}", "ui/home", href="/")
    return button.label(line("go-home").text(language))
