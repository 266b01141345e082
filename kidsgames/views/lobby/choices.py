"""All that can be pressed on "Who is playing?", apart from Start, and what each leads to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kidsgames.i18n import Line, line
from kidsgames.play.questions.sentences import badge_name
from kidsgames.school.activities import QUESTIONS
from kidsgames.school.seating import Player
from kidsgames.settings import wishes_after
from kidsgames.views.games import LOOKS
from kidsgames.views.lobby.lineup import Lineup
from kidsgames.views.table.look import Switch

CAKES = range(3, 8)
_EVERY_GAMES = (
    Switch("together", "ui/together", line("together"), line("play-together")),
    Switch("short", "ui/short", line("short-game"), line("play-short")),
)


class LineupChange(NamedTuple):
    name: str
    """The button's name, which is only looked up and never parsed."""
    lineup: Lineup
    said: Line | None = None


def choices(lineup: Lineup) -> dict[str, LineupChange]:
    if lineup.wall is not None:
        offered = _on_the_wall(lineup, lineup.wall)
    elif lineup.asking is not None:
        offered = _cakes(lineup, lineup.asking)
    else:
        offered = _at_the_table(lineup)
    return {choice.name: choice for choice in offered}


def switches(lineup: Lineup) -> Sequence[Switch]:
    """A game's own switches are documented page hooks, so they are always in view."""
    if lineup.activity == QUESTIONS:
        return ()
    return (*(_EVERY_GAMES if lineup.for_grown_ups else ()), *LOOKS[lineup.activity].switches)


def has_a_wall(lineup: Lineup) -> bool:
    """Whether there is a wall of badges. A family's children wait beside the wagons instead."""
    return not lineup.child_index.is_family


def join_name(player: Player) -> str:
    return f"child-{player.child.id}" if player.child else f"guest-{player.remembered}"


def _on_the_wall(lineup: Lineup, page: int) -> Iterator[LineupChange]:
    pages = lineup.child_index.pages
    yield LineupChange("next", replace(lineup, wall=None).or_two_guests())
    yield LineupChange("previous", replace(lineup, wall=(page - 1) % len(pages)))
    yield LineupChange("more", replace(lineup, wall=(page + 1) % len(pages)))
    for child in pages[page]:
        if lineup.has_joined(child):
            yield LineupChange(f"child-{child.id}", lineup.toggled(child))
        elif lineup.has_room:
            yield _naming(f"child-{child.id}", lineup.toggled(child), -1)


def _cakes(lineup: Lineup, seat: int) -> Iterator[LineupChange]:
    answered = replace(lineup, asking=None)
    yield LineupChange(f"badge-{seat}", answered)
    for age in CAKES:
        yield LineupChange(f"cake-{age}", answered.with_age(seat, age), line("number", number=age))


def _at_the_table(lineup: Lineup) -> Iterator[LineupChange]:
    for seat in range(len(lineup.players)):
        yield from _on_a_card(lineup, seat)
    if has_a_wall(lineup):
        groups = [player.child.group for player in lineup.chosen if player.child]
        page = lineup.child_index.first_page[groups[0]] if groups else 0
        yield LineupChange("wall", replace(lineup, wall=page))
    if lineup.has_room:
        yield _naming("add", lineup.plus_guest(), -1)
        for player in lineup.waiting:
            yield _naming(join_name(player), lineup.plus(player), -1)
    yield LineupChange("grown-ups", replace(lineup, for_grown_ups=not lineup.for_grown_ups))
    if lineup.for_grown_ups and lineup.has_room_for_a_friend:
        yield _naming("add-computer", lineup.plus_friend(), -1)
    if lineup.for_grown_ups and lineup.at_home:
        yield LineupChange("last-game", replace(lineup, last_game=not lineup.last_game))
    yield LineupChange("apart", replace(lineup, a_tablet_each=not lineup.a_tablet_each))
    for switch in switches(lineup):
        on = not getattr(lineup.table_settings, switch.name)
        wishes = wishes_after(switch.name, lineup.chosen, lineup.settings, lineup.wishes)
        yield LineupChange(switch.name, replace(lineup, wishes=wishes), switch.said if on else None)


def _on_a_card(lineup: Lineup, seat: int) -> Iterator[LineupChange]:
    player = lineup.players[seat]
    if lineup.may_leave(seat):
        yield LineupChange(f"remove-{seat}", lineup.without(seat))
    if player.child and not has_a_wall(lineup):
        yield _naming(f"badge-{seat}", lineup, seat)
        return
    if player.child:
        page = lineup.child_index.first_page[player.child.group]
        yield LineupChange(f"badge-{seat}", replace(lineup, wall=page))
        return
    yield _naming(f"badge-{seat}", lineup.with_next_badge(seat), seat)
    yield LineupChange(f"age-{seat}", replace(lineup, asking=seat), line("how-old"))
    if lineup.for_grown_ups and not player.computer:
        switched = replace(player, language=player.language.other)
        yield LineupChange(f"language-{seat}", lineup.with_player(seat, switched))


def _naming(name: str, lineup: Lineup, seat: int) -> LineupChange:
    """A change after which the voice names the badge in this seat."""
    return LineupChange(name, lineup, badge_name([player.badge for player in lineup.chosen], seat))
