"""A link that fills in "Who is playing?": /play/hens?ages=4,7&lang=ja"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from kidsgames.i18n import Language, Line, line
from kidsgames.model import GUEST_AGE
from kidsgames.play.seating import Player, with_company, with_guest
from kidsgames.rules.game import MAX_PLAYERS

_Commas = BeforeValidator(lambda text: re.split(r"\s*,\s*", text))
_CAUSES = {
    "ages": line("bad-ages"),
    "lang": line("bad-lang"),
    "first": line("bad-first"),
    "pans": line("bad-pans"),
    "minutes": line("bad-minutes"),
    "together": line("bad-together"),
}


class BadLink(ValueError):
    def __init__(self, part: str) -> None:
        super().__init__(part)
        self.cause: Line = _CAUSES[part]


class _Query(BaseModel):
    ages: Annotated[
        tuple[Annotated[int, Field(ge=2, le=99)], ...], _Commas, Field(max_length=MAX_PLAYERS)
    ] = ()
    lang: Annotated[tuple[Language, ...], _Commas] = ()
    first: int | None = Field(None, ge=0)
    pans: Literal["6", "12"] | None = None
    minutes: float | None = Field(None, gt=0, le=600)
    together: bool | None = None


@dataclass(frozen=True)
class Link:
    """None is whatever the link leaves open."""

    players: list[Player]
    first: int | None
    short: bool | None
    minutes: float | None
    together: bool | None


def read_link(query: Mapping[str, str], language: Language) -> Link:
    try:
        wish = _Query.model_validate(dict(query))
    except ValidationError as error:
        raise BadLink(str(error.errors()[0]["loc"][0])) from error
    ages, languages = wish.ages or (GUEST_AGE, GUEST_AGE), wish.lang or (language,)
    if len(languages) not in (1, len(ages)):
        raise BadLink("lang")
    players: list[Player] = []
    for index, age in enumerate(ages):
        players = with_guest(players, age, languages[index % len(languages)])
    if wish.first is not None and wish.first >= len(with_company(players)):
        raise BadLink("first")
    short = None if wish.pans is None else wish.pans == "6"
    return Link(players, wish.first, short, wish.minutes, wish.together)
