"""A link that fills in "Who is playing?": /play/<game>?ages=4,7&lang=ja"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from kidsgames.i18n import Language, Line, line
from kidsgames.model import GUEST_AGE
from kidsgames.rules.game import MAX_PLAYERS
from kidsgames.school.seating import Player, with_guest
from kidsgames.settings import Wishes
from kidsgames.views.lobby.lineup import Lineup

LONGEST_MINUTES = 600
Age = Annotated[int, Field(ge=2, le=99)]

_Commas = BeforeValidator(lambda text: [each.strip() for each in text.split(",")])
_CAUSES = {
    "ages": line("bad-ages"),
    "lang": line("bad-lang"),
    "first": line("bad-first"),
    "pans": line("bad-pans"),
    "minutes": line("bad-minutes"),
    "little": line("bad-little"),
    "together": line("bad-together"),
}


class BadLink(ValueError):
    def __init__(self, cause: Line) -> None:
        super().__init__(cause.message)
        self.cause = cause


# By itself, `Language` reads an unknown code as English.
_Offered = Annotated[Language, BeforeValidator({each.value: each for each in Language}.get)]


class _Query(BaseModel):
    ages: Annotated[tuple[Age, ...], _Commas, Field(max_length=MAX_PLAYERS)] = ()
    lang: Annotated[tuple[_Offered, ...], _Commas] = ()
    first: int | None = Field(None, ge=0)
    pans: Literal["6", "12"] | None = None
    minutes: float | None = Field(None, gt=0, le=LONGEST_MINUTES)
    together: bool | None = None
    little: bool | None = None


def read_link(query: Mapping[str, str], lineup: Lineup) -> Lineup:
    """The lineup, with whatever the link fills in."""
    try:
        wish = _Query.model_validate(dict(query))
    except ValidationError as error:
        raise BadLink(_CAUSES[str(error.errors()[0]["loc"][0])]) from error
    languages, settings = wish.lang or (lineup.language,), lineup.settings
    if len(wish.ages) > settings.most_players:
        raise BadLink(line("too-many-players", most=settings.most_players))
    if len(languages) not in (1, len(wish.ages)):
        raise BadLink(_CAUSES["lang"])
    ages = wish.ages or (() if wish.first is None else (GUEST_AGE, GUEST_AGE))
    players: list[Player] = []
    for age, language in zip(ages, cycle(languages)):
        players = with_guest(players, age, language)
    short = None if wish.pans is None else wish.pans == "6"
    little = False if wish.little is None and wish.pans == "12" else wish.little
    wishes = Wishes(wish.together, short, wish.minutes, little)
    lineup = replace(lineup, language=languages[0], chosen=tuple(players), wishes=wishes)
    if wish.first is not None and wish.first >= len(lineup.players):
        raise BadLink(_CAUSES["first"])
    return replace(lineup, first=wish.first)
