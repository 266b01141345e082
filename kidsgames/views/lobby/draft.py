"""The choices so far, written in the page's own address, where a reload finds them again."""

from dataclasses import replace
from typing import Annotated
from urllib.parse import urlencode

from pydantic import BaseModel, Field, ValidationError

from kidsgames.i18n import Language
from kidsgames.model import Badge
from kidsgames.rules.game import MAX_PLAYERS
from kidsgames.school.seating import Player
from kidsgames.settings import NO_WISHES, Wishes
from kidsgames.views.lobby.lineup import Lineup
from kidsgames.views.lobby.link import LONGEST_MINUTES, Age


class _Guest(BaseModel):
    badge: Badge
    age: Age
    language: Language
    computer: bool = False
    remembered: int | None = None


class _Draft(BaseModel):
    players: Annotated[list[int | _Guest], Field(max_length=MAX_PLAYERS)]
    """A saved child goes by number, so that a browser's history holds no name."""
    language: Language
    wishes: Wishes = NO_WISHES
    first: Annotated[int, Field(ge=0)] | None = None
    wall: Annotated[int, Field(ge=0)] | None = None
    a_tablet_each: bool = False
    last_game: bool = False
    for_grown_ups: bool = False


def query_of(lineup: Lineup) -> str:
    draft = _Draft(
        players=[
            each.child.id if each.child else _Guest.model_validate(each, from_attributes=True)
            for each in lineup.chosen
        ],
        language=lineup.language,
        wishes=lineup.wishes,
        first=lineup.first,
        wall=lineup.wall,
        a_tablet_each=lineup.a_tablet_each,
        last_game=lineup.last_game,
        for_grown_ups=lineup.for_grown_ups,
    )
    return "?" + urlencode({"draft": draft.model_dump_json(exclude_defaults=True)})


def read_draft(text: str, blank: Lineup) -> Lineup | None:
    """Returns None if the text is not a draft that `query_of` wrote."""
    try:
        draft = _Draft.model_validate_json(text)
    except ValidationError:
        return None
    if draft.wishes.minutes is not None and not 0 < draft.wishes.minutes <= LONGEST_MINUTES:
        return None
    lineup = replace(blank, language=draft.language, wishes=draft.wishes, wall=draft.wall)
    lineup = replace(lineup, a_tablet_each=draft.a_tablet_each, last_game=draft.last_game)
    lineup = replace(lineup, for_grown_ups=draft.for_grown_ups)
    for each in draft.players:
        if isinstance(each, _Guest):
            guest = Player(each.badge, each.age, each.language, each.computer and blank.is_game)
            guest = replace(guest, remembered=each.remembered)
            lineup = replace(lineup, chosen=(*lineup.chosen, guest))
        elif (child := blank.child_index.by_id.get(each)) and not lineup.has_joined(child):
            lineup = lineup.toggled(child)
    if len(lineup.chosen) == len(draft.players) and draft.first in range(len(lineup.players)):
        lineup = replace(lineup, first=draft.first)
    return lineup.refreshed(blank)
