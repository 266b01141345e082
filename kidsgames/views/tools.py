"""The small buttons that every children's page has."""

from functools import cache
from typing import Any

from kidsgames.i18n import Language, Line, line
from kidsgames.views.parts import Part, button, picture, words


def round_button(
    name: str, classes: str, art: str, label: Line, language: Language, **more: Any
) -> Part:
    return button(name, f"round {classes}", picture(art), label=label.text(language), **more)


def switch_pill(name: str, art: str, caption: Line, language: Language, **more: Any) -> Part:
    """A grown-up's choice. It never glows, so the hand never points a child to it."""
    tick = "on" in more and picture("ui/tick", "tick")
    face = picture(art), words(caption.text(language)), tick
    return button(name, "pill option switch-pill", *face, **more)


@cache
def sound_tools(language: Language) -> tuple[Part, Part]:
    """The sound buttons, which the browser's scripts handle without the server."""
    again = round_button(
        "say-again", "tool", "ui/say-again", line("say-again"), language, local=True
    )
    mute = round_button("mute", "tool mute", "ui/sound", line("mute"), language, local=True)
    return again, mute.plus({}, picture("ui/muted"))


def good_night_button(language: Language) -> Part:
    """Replaces Play again after the day's last game, and leads to the sleeping farm."""
    label = line("good-night")
    return round_button("good-night", "big glows again night", "ui/moon", label, language, href="/")


def home_button(language: Language, *, hold: bool = False) -> Part:
    return round_button("home", "tool", "ui/home", line("go-home"), language, href="/", hold=hold)
