"""How a table is set up, and who decides it.

A grown-up's `Settings`, the players' `Wishes` and the players' ages give the `TableSettings` of one
game. store/settings_forms.py has their stored forms.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Protocol

from kidsgames.model import Skill
from kidsgames.rules.game import MAX_PLAYERS, GameName

DEFAULT_MINUTES = 15
_VERY_YOUNG = 3
"""Up to this age a child plays Together by default, and a table of them gets the little board."""


class Questions(StrEnum):
    """How many questions a game asks."""

    FEW = "few"
    SOME = "some"
    MANY = "many"


@dataclass(frozen=True)
class Settings:
    """What a grown-up has chosen for every new game."""

    games: tuple[GameName, ...] = tuple(GameName)
    most_players: int = MAX_PLAYERS
    minutes: float | None = DEFAULT_MINUTES
    short: bool = False
    together: bool | None = None
    """None leaves it to the players' ages."""
    as_printed: bool = False
    volume: float = 1.0
    questions: Questions = Questions.SOME
    only_questions: bool = True
    """Whether the first page offers the number picnic: questions with no game."""
    skills: tuple[Skill, ...] = tuple(Skill)
    """The skills asked at the number picnic. The games ask every skill that is open to a child."""


@dataclass(frozen=True)
class Wishes:
    """What the players chose themselves, or a link chose for them. None leaves it to Settings."""

    together: bool | None = None
    short: bool | None = None
    minutes: float | None = None
    little: bool | None = None


NO_WISHES = Wishes()


@dataclass(frozen=True)
class TableSettings:
    """What one table plays with. It is fixed when the game starts."""

    together: bool = False
    short: bool = False
    as_printed: bool = False
    minutes: float | None = DEFAULT_MINUTES
    questions: Questions = Questions.SOME
    skills: tuple[Skill, ...] = tuple(Skill)
    only_questions: bool = False
    """Whether this is a number picnic, which borrows a game's scenery but plays no game."""
    wishes: Wishes | None = None
    """What the players chose, kept for Play again. A game from the first release has None."""
    little: bool = False
    """A smaller board, in a game that has one."""
    teams: bool = False
    """The class game: each seat is a team, and the teacher takes the place of every timer."""

    @property
    def seconds(self) -> float | None:
        """The time limit, if there is one."""
        return None if self.as_printed or self.minutes is None else self.minutes * 60

    @property
    def wishes_for_play_again(self) -> Wishes:
        """The wishes to reuse. A game with none stored is played the same way again."""
        return self.wishes or Wishes(self.together, self.short)


class _Player(Protocol):
    @property
    def age(self) -> int: ...

    @property
    def computer(self) -> bool: ...


def settings_for(
    players: Sequence[_Player], settings: Settings, wishes: Wishes = NO_WISHES
) -> TableSettings:
    """The players' wishes go before a grown-up's settings, and those before the players' ages."""
    young = [player.age <= _VERY_YOUNG for player in players if not player.computer]
    together = any(young) if settings.together is None else settings.together
    little = bool(young) and all(young) and not settings.as_printed
    return TableSettings(
        together=together if wishes.together is None else wishes.together,
        short=settings.short if wishes.short is None else wishes.short,
        little=little if wishes.little is None else wishes.little,
        minutes=wishes.minutes or settings.minutes,
        as_printed=settings.as_printed,
        questions=settings.questions,
        wishes=wishes,
    )


def settings_for_questions(settings: Settings) -> TableSettings:
    """The settings for a number picnic, to which nothing that shapes a game applies."""
    return TableSettings(only_questions=True, skills=settings.skills, wishes=NO_WISHES)


def wishes_after(
    name: str, players: Sequence[_Player], settings: Settings, wishes: Wishes
) -> Wishes:
    """The wishes after a press on the switch for `name`, such as "together".

    A switch that is put back is no wish, so it follows the settings and the ages again.
    """
    wanted = not getattr(settings_for(players, settings, wishes), name)
    is_usual = wanted == getattr(settings_for(players, settings), name)
    change: dict[str, Any] = {name: None if is_usual else wanted}
    return replace(wishes, **change)
