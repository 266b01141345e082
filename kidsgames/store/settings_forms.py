"""The stored forms of kidsgames/settings.py, which outlive changes to its classes.

A new field needs a default. Any other change needs a new format, and an upgrade from the last.
"""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from kidsgames.rules.game import MAX_PLAYERS, MIN_PLAYERS
from kidsgames.settings import Settings, TableSettings
from kidsgames.store.school_forms import Column


class _Form(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class _Settings(_Form):
    format: Literal[1] = 1
    games: tuple[str, ...]
    most_players: int = Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)
    minutes: float | None
    short: bool
    together: bool | None
    as_printed: bool
    volume: float
    questions: str = "some"
    only_questions: bool = True
    skills: tuple[str, ...] | None = None


class _Wishes(_Form):
    together: bool | None = None
    short: bool | None = None
    minutes: float | None = None
    little: bool | None = None


class _TableSettings(_Form):
    together: bool
    short: bool
    as_printed: bool
    minutes: float | None
    questions: str = "some"
    skills: tuple[str, ...] | None = None
    only_questions: bool = False
    wishes: _Wishes | None = None
    little: bool = False
    teams: bool = False


SETTINGS = Column(Settings, _Settings)
TABLE_SETTINGS = Column(TableSettings, _TableSettings)
