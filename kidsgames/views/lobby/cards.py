"""The pieces of "Who is playing?", where each player rides in a wagon."""

from functools import cache

from kidsgames.app.games import SavedGame
from kidsgames.i18n import Language, Line, line
from kidsgames.model import Child
from kidsgames.school.seating import Player
from kidsgames.views.lobby.choices import CAKES, has_a_wall, join_name, switches
from kidsgames.views.lobby.covers import carry_on_button, carry_on_card
from kidsgames.views.lobby.lineup import Lineup
from kidsgames.views.parts import Part, badge_disc, button, part, picture, words
from kidsgames.views.static_files import static
from kidsgames.views.tools import round_button, switch_pill

_FEW_BADGES = 12


def at_the_table(
    lineup: Lineup, a_tablet_each: bool | None, half_played: SavedGame | None
) -> tuple[Part, ...]:
    """`a_tablet_each` is None if that is not on offer."""
    language, asking = lineup.language, lineup.asking
    seats = range(len(lineup.players))
    cards = [asking in (None, seat) and _player_card(lineup, seat) for seat in seats]
    if asking is not None:
        cakes = (_cake(f"cake-{age}", "card glows", age, language) for age in CAKES)
        return part("players", *cards), part("cakes", *cakes, key="cakes")
    starts = _starts(lineup, half_played)
    return (
        part("players", *cards, lineup.has_room and _free_seat(lineup)),
        part("meadow", _onlooker("gerda", "cluck"), starts, _onlooker("cat-black", "meow")),
        _for_grown_ups(lineup, a_tablet_each),
    )


def _starts(lineup: Lineup, half_played: SavedGame | None) -> Part:
    """Beside a half-played game, Start is the quieter of two pictures."""
    language = lineup.language
    if half_played is None:
        start = round_button("start", "big go glows", "ui/start", line("start"), language)
        return part("starts", start)
    anew = picture("ui/again"), words(line("new-game").text(language))
    carry_on = carry_on_card(lineup.activity, half_played, language)
    return part("starts", carry_on, button("start", "card anew", *anew), key="half-played")


@cache
def _onlooker(name: str, sound: str) -> Part:
    """An animal that watches. It is an image, so the page needn't wait for the farm's pictures."""
    image = part("", tag="img").plus({"alt": "", "src": static(f"art/farm/{name}.svg")})
    return part("figure onlooker", image, poke=sound)


def _for_grown_ups(lineup: Lineup, a_tablet_each: bool | None) -> Part:
    """The strip at the foot. Nothing in it glows, and most of it takes a hold to open."""
    language, is_open, settings = lineup.language, lineup.for_grown_ups, lineup.table_settings
    opener = switch_pill("grown-ups", "ui/door", line("more-choices"), language, hold=True)
    of_the_game = (
        switch_pill(each.name, each.art, each.caption, language, on=getattr(settings, each.name))
        for each in switches(lineup)
    )
    tablets = a_tablet_each is not None and switch_pill(
        "apart", "ui/tablets", line("a-tablet-each"), language, on=a_tablet_each
    )
    last = switch_pill("last-game", "ui/moon", line("last-game"), language, on=lineup.last_game)
    return part(
        "switches",
        opener.plus({"aria-expanded": is_open}),
        tablets,
        is_open and lineup.at_home and last,
        *of_the_game,
    )


def on_the_wall(lineup: Lineup, page: int, half_played: SavedGame | None) -> tuple[Part, Part]:
    """The wall of badges, on which each child finds their own."""
    pages, language = lineup.child_index.pages, lineup.language
    turning = (
        round_button("previous", "tool", "ui/previous", line("previous-badges"), language),
        words(pages[page][0].group or "", "name"),
        round_button("more", "tool", "ui/more", line("more-badges"), language),
    )
    badges = [_wall_badge(lineup, child) for child in pages[page]]
    done = round_button("next", "big go glows", "ui/next", line("everyone-is-here"), language)
    carry_on = carry_on_button(lineup.activity, half_played, language) if half_played else None
    return (
        part("wall", *badges, key="wall", few=len(badges) <= _FEW_BADGES),
        part("bottom wall-foot", *(turning if len(pages) > 1 else ()), carry_on, done, key="wall"),
    )


def _cake(name: str, classes: str, age: int, language: Language) -> Part:
    """An age, as a birthday cake."""
    art = picture(f"ui/cake-{min(max(age, CAKES[0]), CAKES[-1])}")
    label = line("years-old", age=age).text(language)
    return button(name, f"cake {classes}", art, words(str(age)), label=label)


def _free_seat(lineup: Lineup) -> Part:
    def adding(name: str, classes: str, art: str, label: Line) -> Part:
        return round_button(name, classes, art, label, lineup.language)

    has_wall, waiting = has_a_wall(lineup), lineup.waiting
    is_small = has_wall or bool(waiting)
    guest = adding("add", "tool" if is_small else "big", "ui/plus", line("add-child"))
    robot = adding("add-computer", "tool", "badges/computer", line("add-computer"))
    offers_robot = lineup.for_grown_ups and lineup.has_room_for_a_friend
    wall = adding("wall", "tool" if waiting else "big", "ui/badges", line("find-badge"))
    joining = (_waiting(player, lineup.language) for player in waiting[: 5 if has_wall else None])
    return part(
        "player free",
        part("waiting", has_wall and wall, not is_small and guest, *joining, few=len(waiting) < 3),
        part("wagon", part("options", is_small and guest, offers_robot and robot)),
        key="free",
    )


def _waiting(player: Player, language: Language) -> Part:
    label = line("join-player", name=_name(player)).text(language)
    face = badge_disc(player.badge), picture("ui/plus", "plus")
    return button(join_name(player), "joiner", *face, label=label)


def _name(player: Player) -> str:
    animal = line("animal", animal=player.badge.animal)
    return player.child.shown_name if player.child else animal.text(player.language)


def _player_card(lineup: Lineup, seat: int) -> Part:
    player, language, may_leave = lineup.players[seat], lineup.language, lineup.may_leave(seat)
    child, name = player.child, _name(player)
    blink = picture(f"feast/{player.badge.animal}", "lids")
    badge = badge_disc(player.badge, "figure", computer=player.computer).plus({}, blink)
    rider = part("rider", badge, key=f"{player.badge} {player.computer}")
    remove = line("remove-player", name=name)
    is_fixed = child is not None and not has_a_wall(lineup)
    label = name if is_fixed else line("change-badge", name=name).text(language)
    switch = button(
        f"language-{seat}",
        "round tool letter",
        words(line("language-letter").text(player.language)),
        label=line("language-name").text(player.language),
    )
    options = part(
        "options",
        not child and _cake(f"age-{seat}", "round tool", player.age, language),
        lineup.for_grown_ups and not child and not player.computer and switch,
        may_leave and round_button(f"remove-{seat}", "tool", "ui/remove", remove, language),
    )
    return part(
        "player",
        button(f"badge-{seat}", "portrait", rider, label=label),
        part("wagon", words(name, "name"), options),
        tint=player.badge.tint,
    )


def _wall_badge(lineup: Lineup, child: Child) -> Part:
    joined = lineup.has_joined(child)
    return button(
        f"child-{child.id}",
        "option child card glows",
        badge_disc(child.badge),
        words(child.shown_name, "name"),
        picture("ui/tick", "tick"),
        on=joined,
        live=joined or lineup.has_room,
    )
