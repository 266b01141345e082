"""What every new game starts with, and changing the PIN."""

from dataclasses import replace
from functools import partial

from nicegui import ui

from kidsgames.app.lock import Refused
from kidsgames.i18n import Line, line
from kidsgames.rules.game import MAX_PLAYERS, GameName
from kidsgames.school.edits import edits
from kidsgames.school.family import LARGEST_FAMILY, Place
from kidsgames.settings import Settings
from kidsgames.views.games import LOOKS
from kidsgames.web.parent.following import draw
from kidsgames.web.parent.maths.settings_fields import QuestionFields
from kidsgames.web.parent.section import Section, Visit
from kidsgames.web.parent.widgets import (
    box,
    card,
    carefully,
    choice,
    field,
    form,
    note,
    say,
    switch,
    title,
)
from kidsgames.web.shell.peers import is_own_machine

PATH = "/parent/settings"
_MINUTES = (5, 10, 15, 20, 30, 45)
_PERCENTS = (0, 25, 50, 75, 100)
_TOGETHER = {"by-age": None, "always": True, "never": False}


async def _page(visit: Visit) -> None:
    title(line("settings-title"), line("settings-about"))
    with card(line("settings-games")):
        await draw(visit, visit.app.settings.for_games, partial(_games, visit))
    if (place := await visit.app.family.place()) is not Place.KIOSK:
        with card(line("place-title"), line("place-about", most=LARGEST_FAMILY)):
            _place(visit, place)
    with card(line("pin-change")):
        _pin(visit)


def _games(visit: Visit, old: Settings) -> None:
    async def save() -> None:
        chosen = tuple(name for name, offered in games.items() if offered.value)
        if problem := questions.problem if chosen else line("settings-no-game"):
            error.set_text(say(problem))
            return
        new = replace(
            old,
            games=chosen,
            most_players=players.value,
            minutes=minutes.value or None,
            short=bool(short.value),
            together=_TOGETHER[together.value],
            as_printed=bool(printed.value),
            volume=volume.value / 100,
            **questions.read(),
        )
        await visit.app.settings.choose_for_games(**edits(old, new))
        visit.go(PATH, line("settings-saved"))

    with form(line("parent-save"), save):
        with box("pair"):
            games = {name: switch(LOOKS[name].title, name in old.games) for name in GameName}
            players = choice(line("settings-players"), _players(), old.most_players)
            minutes = choice(line("settings-time"), _limits(old.minutes), old.minutes or 0)
            ways = {way: line("settings-together-when", when=way) for way in _TOGETHER}
            way = next(way for way, value in _TOGETHER.items() if value is old.together)
            together = choice(line("settings-together"), ways, way)
            percent = round(old.volume * 100)
            levels = {n: line("settings-percent", percent=n) for n in sorted({*_PERCENTS, percent})}
            volume = choice(line("settings-volume"), levels, percent)
        short = switch(line("settings-short"), old.short, line("settings-short-about"))
        printed = switch(line("settings-printed"), old.as_printed, line("settings-printed-about"))
        questions = QuestionFields(old)
        error = note("", "bad")


def _players() -> dict[int, Line]:
    return {n: line("settings-up-to", players=n) for n in range(2, MAX_PLAYERS + 1)}


def _limits(current: float | None) -> dict[float, Line]:
    offered = sorted({*_MINUTES, current or _MINUTES[0]})
    limits = {n: line("settings-minutes", minutes=f"{n:g}") for n in offered}
    return limits | {0: line("settings-no-limit")}


def _place(visit: Visit, old: Place) -> None:
    async def save() -> None:
        await visit.app.family.choose_place(place.value)
        visit.go(PATH, line("place-saved"))

    places = {Place.HOME: line("welcome-home"), Place.CLASSROOM: line("welcome-classroom")}
    place = choice(line("place-field"), places, old if old in places else None)
    place.on_value_change(carefully(save))


def _pin(visit: Visit) -> None:
    async def change() -> None:
        old, new, again = (each.value or "" for each in fields)
        try:
            visit.sign_in.pin_hash = await visit.app.lock.change(
                old, new, again, own_machine=is_own_machine(visit.request)
            )
        except Refused as refused:
            error.set_text(say(refused.cause))
        else:
            visit.go(PATH, line("pin-changed"))

    with form(line("pin-change"), change):
        fields = [_secret(label) for label in (line("pin-old"), line("pin-new"), line("pin-again"))]
        error = note("", "bad")


def _secret(label: Line) -> ui.input:
    return field(label).props("type=password inputmode=numeric")


SECTION = Section(line("settings-title"), "tune", {PATH: _page})
