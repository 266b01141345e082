"""The small buttons that every children's page has."""

from functools import cache
from typing import Any

from kidsgames.i18n import Language, Line, line
from kidsgames.views.parts import Part, button, picture


def round_button(
    name: str, classes: str, art: str, label: Line, language: Language, **more: Any
) -> Part:
    return button(name, f"round {classes}", picture(art), label=label.text(language), **more)


@cache
def sound_tools(language: Language) -> tuple[Part, Part]:
    """The page's scripts work these alone."""
    again = round_button(
        "say-again", "tool", "ui/say-again", line("say-again"), language, local=True
    )
    mute = round_button("mute", "tool mute", "ui/sound", line("mute"), language, local=True)
    return again, mute.plus({}, picture("ui/muted"))


def home_button(language: Language, *, hold: bool = False) -> Part:
    return round_button("home", "tool", "ui/home", line("go-home"), language, href="/", hold=hold)
