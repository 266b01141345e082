"""The pieces of "Who is playing?", where each player rides in a wagon."""

from functools import cache

from kidsgames.i18n import Language, Line, line
from kidsgames.model import Child
from kidsgames.views.lobby.choices import CAKES, switches
from kidsgames.views.lobby.lineup import Lineup
from kidsgames.views.parts import Part, badge_disc, button, part, picture, words
from kidsgames.views.static_files import static
from kidsgames.views.table.look import Switch
from kidsgames.views.tools import round_button

_FEW_BADGES = 12


def at_the_table(lineup: Lineup, a_tablet_each: bool | None = None) -> tuple[Part, Part]:
    """`a_tablet_each` is None if that is not on offer."""
    language, asking = lineup.language, lineup.asking
    seats = range(len(lineup.players))
    cards = [asking in (None, seat) and _player_card(lineup, seat) for seat in seats]
    if asking is not None:
        cakes = (_cake(f"cake-{age}", "card glows", age, language) for age in CAKES)
        return part("players", *cards), part("cakes", *cakes, key="cakes")
    start = round_button("start", "big go glows", "ui/start", line("start"), language)
    options = (_switch(lineup, switch) for switch in switches(lineup))
    tablets = _option(
        "apart", "ui/tablets", line("a-tablet-each").text(language), on=bool(a_tablet_each)
    )
    return (
        part("players", *cards, lineup.has_room and _free_seat(lineup)),
        part("bottom", *options, a_tablet_each is not None and tablets, start),
    )


@cache
def onlookers() -> Part:
    """As images, so that the page doesn't wait for the whole farm's pictures."""

    def onlooker(name: str, sound: str) -> Part:
        image = part("", tag="img").plus({"alt": "", "src": static(f"art/farm/{name}.svg")})
        return part("figure", image, poke=sound)

    return part("onlookers", onlooker("gerda", "cluck"), onlooker("cat-black", "meow"))


def on_the_wall(lineup: Lineup, page: int) -> tuple[Part, Part]:
    """Each child finds their own badge."""
    pages, language = lineup.child_index.pages, lineup.language
    turning = (
        round_button("previous", "tool", "ui/previous", line("previous-badges"), language),
        words(pages[page][0].group or "", "name"),
        round_button("more", "tool", "ui/more", line("more-badges"), language),
    )
    badges = [_wall_badge(lineup, child) for child in pages[page]]
    done = round_button("next", "big go glows", "ui/next", line("everyone-is-here"), language)
    return (
        part("wall", *badges, key="wall", few=len(badges) <= _FEW_BADGES),
        part("bottom wall-foot", *(turning if len(pages) > 1 else ()), done, key="wall"),
    )


def _cake(name: str, classes: str, age: int, language: Language) -> Part:
    """An age, as a birthday cake."""
    art = picture(f"ui/cake-{min(max(age, CAKES[0]), CAKES[-1])}")
    label = line("years-old", age=age).text(language)
    return button(name, f"cake {classes}", art, words(str(age)), label=label)


def _switch(lineup: Lineup, switch: Switch) -> Part:
    on = getattr(lineup.table_settings, switch.name)
    return _option(switch.name, switch.art, switch.caption.text(lineup.language), on=on)


def _option(name: str, art: str, caption: str, *, on: bool) -> Part:
    face = picture(art), words(caption), picture("ui/tick", "tick")
    return button(name, "option card", *face, on=on)


def _free_seat(lineup: Lineup) -> Part:
    def adding(name: str, classes: str, art: str, label: Line) -> Part:
        return round_button(name, classes, art, label, lineup.language)

    saved, friend = bool(lineup.child_index.pages), lineup.has_room_for_a_friend
    guest = adding("add", "tool" if saved else "big", "ui/plus", line("add-child"))
    robot = friend and adding("add-computer", "tool", "badges/computer", line("add-computer"))
    return part(
        "player free",
        adding("wall", "big", "ui/badges", line("find-badge")) if saved else guest,
        part("wagon", part("options", saved and guest, robot)),
        key="free",
    )


def _player_card(lineup: Lineup, seat: int) -> Part:
    player, language, may_leave = lineup.players[seat], lineup.language, lineup.may_leave(seat)
    child, animal = player.child, line("animal", animal=player.badge.animal)
    name = child.shown_name if child else animal.text(player.language)
    blink = picture(f"feast/{player.badge.animal}", "lids")
    badge = badge_disc(player.badge, "figure", computer=player.computer).plus({}, blink)
    rider = part("rider", badge, key=f"{player.badge} {player.computer}")
    change, remove = line("change-badge", name=name), line("remove-player", name=name)
    switch = button(
        f"language-{seat}",
        "round tool letter",
        words(line("language-letter").text(player.language)),
        label=line("language-name").text(player.language),
    )
    options = part(
        "options",
        not child and _cake(f"age-{seat}", "round tool", player.age, language),
        not child and not player.computer and switch,
        may_leave and round_button(f"remove-{seat}", "tool", "ui/remove", remove, language),
    )
    return part(
        "player",
        button(f"badge-{seat}", "portrait", rider, label=change.text(language)),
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
