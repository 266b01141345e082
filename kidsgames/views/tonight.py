"""Tonight: what a grown-up at home is told and may do. Each host draws it in its own way."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from kidsgames.app import App
from kidsgames.app.family import Member
from kidsgames.i18n import Line, line
from kidsgames.learning import Learner, words
from kidsgames.learning.report import Report
from kidsgames.model import Badge, Child
from kidsgames.school.family import DailyLimit, Day, RememberedGuest

_LIMITS = {
    "none": DailyLimit(),
    **{f"games-{n}": DailyLimit(games=n) for n in (1, 2, 3, 4, 5)},
    **{f"minutes-{n}": DailyLimit(minutes=n) for n in (10, 15, 20, 30, 45, 60, 90)},
}
_MOST_TRIED = 3


class Action(NamedTuple):
    name: str
    label: Line
    run: Callable[[], Awaitable[None]]
    confirm: Line | None = None
    """A question to ask first."""


class Section(NamedTuple):
    heading: Line
    lines: tuple[Line, ...]
    is_list: bool = False


@dataclass(frozen=True)
class Card:
    badge: Badge
    name: Line | str
    about: Line
    sections: tuple[Section, ...]
    forget: Action | None = None
    child: Child | None = None
    remembered: RememberedGuest | None = None


@dataclass(frozen=True)
class Tonight:
    app: App
    status: tuple[Line, ...]
    actions: tuple[Action, ...]
    limit: str
    """The key in `limits` that is chosen."""
    limits: dict[str, Line]
    cards: tuple[Card, ...]
    note: Line
    forget_everyone: Action | None

    title = line("tonight-title")
    limit_label = line("tonight-limit")
    limit_about = line("tonight-limit-about")

    async def choose_limit(self, key: str) -> None:
        await self.app.bedtime.set_limit(_LIMITS[key])


async def tonight(app: App) -> Tonight:
    day, is_home = await app.bedtime.today(), (await app.family.place()).is_home
    cards = tuple(_card(app, member) for member in await app.family.members())
    played = line("tonight-played", games=day.games, minutes=max(1, round(day.seconds / 60)))
    state = _state(day, await app.bedtime.is_asleep())
    everyone = Action(
        "forget-everyone",
        line("tonight-forget-all"),
        app.family.forget,
        line("tonight-forget-all-ask"),
    )
    return Tonight(
        app,
        status=(played, *state) if is_home else (line("tonight-not-at-home"),),
        actions=tuple(_actions(app, day)) if is_home else (),
        limit=next((key for key, limit in _LIMITS.items() if limit == day.limit), "none"),
        limits={key: _in_words(limit) for key, limit in _LIMITS.items()},
        cards=cards,
        note=line("sheet-caution") if cards else line("tonight-nobody"),
        forget_everyone=everyone if any(card.remembered for card in cards) else None,
    )


def _state(day: Day, is_asleep: bool) -> tuple[Line, ...]:
    if is_asleep:
        return (line("tonight-asleep"),)
    if day.is_over:
        return (line("tonight-finishing"),)
    return (line("tonight-next-is-last"),) if day.last_game_called else ()


def _actions(app: App, day: Day) -> Iterator[Action]:
    bedtime = app.bedtime
    if day.is_over:
        yield Action("one-more-game", line("tonight-one-more"), bedtime.call_one_more_game)
    elif not day.last_game_called:
        yield Action("last-game", line("tonight-last-game"), bedtime.call_last_game)
    if day.last_game_called and not (day.is_over and day.has_reached_limit):
        yield Action("cancel-last-game", line("tonight-cancel"), bedtime.cancel_last_game)


def _in_words(limit: DailyLimit) -> Line:
    if limit.games:
        return line("tonight-limit-games", games=limit.games)
    if limit.minutes:
        return line("tonight-limit-minutes", minutes=limit.minutes)
    return line("tonight-limit-none")


def _card(app: App, member: Member) -> Card:
    who, sections = member.who, tuple(_sections(member.learner))
    if isinstance(who, Child):
        age = line("tonight-no-age") if member.age is None else line("tonight-age", age=member.age)
        return Card(who.badge, who.shown_name, age, sections, child=who)
    animal = who.badge.animal
    forget = Action(
        f"forget-{who.id}",
        line("tonight-forget"),
        partial(app.family.forget, who.id),
        line("tonight-forget-ask", animal=animal),
    )
    about = line("tonight-guest", age=who.age, games=who.games)
    return Card(who.badge, line("animal", animal=animal), about, sections, forget, remembered=who)


def _sections(learner: Learner) -> Iterator[Section]:
    """A player's card. Its steps and activity come from the report, so that all pages agree."""
    report = Report.of(learner)
    can_do = tuple(words.step_name(*step) for step in report.can_do)
    tried = [each.skill for each in report.skills.values() if each.tried and not each.secure]
    trying = tuple(line("sheet-doing", skill=skill) for skill in tried[:_MOST_TRIED])
    yield Section(line("tonight-can-do"), can_do or (line("tonight-too-early"),), bool(can_do))
    if trying:
        yield Section(line("tonight-trying"), trying, is_list=True)
    step = report.at_home
    heading = line("tonight-try", **dict(words.activity_name(*step).values))
    practises = line("tonight-practises", step=words.step_key(*step))
    yield Section(heading, (words.activity(*step), practises))
