"""The time by which a lesson must finish: as a teacher types it, and what it will cost."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import datetime, time, timedelta
from math import ceil

from nicegui import ui

from kidsgames.i18n import Line, line
from kidsgames.school.forecast import Forecast
from kidsgames.school.lesson import Finish
from kidsgames.school.seating import Player
from kidsgames.web.parent.listing import names
from kidsgames.web.parent.widgets import confirm, field, say

_LONGEST = timedelta(hours=8)
_HALF_A_DAY = timedelta(hours=12)
_VERY_SOON_SECONDS = 180
_TIME = re.compile(r"(午前|午後)?(\d{1,2})[:.,h時]?(\d\d)分?(?:([ap])\.?m\.?)?")


class BadTime(ValueError):
    def __init__(self, cause: Line) -> None:
        super().__init__(cause.message)
        self.cause = cause


def finish_field() -> ui.input:
    """A text field, since a browser's time field reports a half-typed time as empty."""
    return field(line("lesson-finish-by")).props("inputmode=decimal placeholder=--:--")


def as_typed(finish: Finish | None) -> str:
    return f"{finish.at.astimezone():%H:%M}" if finish else ""


def read_finish(typed: str | None, now: datetime) -> Finish | None:
    """Parse the next time at which the clock shows what was typed, even after midnight."""
    typed = "".join(unicodedata.normalize("NFKC", typed or "").lower().split())
    if not typed:
        return None
    found = _TIME.fullmatch(typed)
    if not found or int(found[2]) > 23 or int(found[3]) > 59:
        raise BadTime(line("lesson-bad-time"))
    hour, half = int(found[2]), found[1] or found[4]
    if half and hour <= 12:
        hour = hour % 12 + (12 if half in ("p", "午後") else 0)
    wanted = time(hour, int(found[3]))
    wait = (datetime.combine(now.date(), wanted, now.tzinfo) - now) % timedelta(days=1)
    if not half and hour < 12 and timedelta() <= wait - _HALF_A_DAY <= _LONGEST / 2:
        wait -= _HALF_A_DAY  # 2:30, typed after lunch
    if wait > _LONGEST:
        raise BadTime(line("lesson-time-passed", time=f"{wanted:%H:%M}"))
    return Finish(now + wait, wait.total_seconds())


def in_words(forecast: Forecast, players: Mapping[int, Player]) -> str:
    def named(children: Iterable[int]) -> str:
        return names([child for id in children if (child := players[id].child)])

    short, nothing = forecast
    warnings = (
        short and say(line("lesson-only-questions-for", count=len(short), names=named(short))),
        nothing and say(line("lesson-no-turn-for", count=len(nothing), names=named(nothing))),
    )
    return " ".join(each for each in warnings if each)


async def is_meant(finish: Finish | None, cost: str, yes: Line) -> bool:
    """Ask the teacher to confirm a finish that is very soon, or would `cost` children a game."""
    if finish is None:
        return True
    if finish.seconds < _VERY_SOON_SECONDS:
        cost = f"{say(line('lesson-very-soon'))} {cost}"
    question = line("lesson-finish-ask", time=as_typed(finish), minutes=ceil(finish.seconds / 60))
    return not cost or await confirm(question, cost, yes)
