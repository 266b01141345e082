"""The children's animals at the table: first for the cheer, and last of all to eat."""

from kidsgames.i18n import line
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.feast.path import hopping_seconds, path
from kidsgames.views.feast.prompts import acclaim, crowned, result
from kidsgames.views.parts import Part, part, picture, words
from kidsgames.views.table.look import AnyLook, Diner
from kidsgames.views.tools import good_night_button, round_button

_BITES = 3
_STARS = tuple(picture("ui/star", "star").plus({"--n": star}) for star in range(10))


def cheer(snapshot: Snapshot, look: AnyLook) -> Part:
    """Everyone hops to their score, and only then are the winners crowned."""
    won = bool(crowned(snapshot))
    cue = acclaim(snapshot, look)[0].clip(snapshot.language)
    return part(
        "ending",
        _result(snapshot, look).plus({"data-cue": cue, "data-sound": "end"}),
        _party(snapshot, look, eating=False),
        won and path(snapshot),
        *(_STARS if won else ()),
        variables={"diners": len(_seats(snapshot)), "hopping": hopping_seconds(snapshot)},
        act="cheer",
    )


def meal(snapshot: Snapshot, look: AnyLook) -> Part:
    label = line("play-again")
    return part(
        "ending",
        _result(snapshot, look),
        _party(snapshot, look, eating=True),
        snapshot.may_play_again
        and round_button("again", "big go glows again", "ui/again", label, snapshot.language),
        bool(snapshot.last_game) and good_night_button(snapshot.language),
        variables={"diners": len(_seats(snapshot))},
        act="meal",
        together=snapshot.settings.together,
    )


def _seats(snapshot: Snapshot) -> list[int]:
    """At a picnic, computer friends merely fill the rules' seats."""
    unseen = snapshot.computers if snapshot.settings.only_questions else ()
    return [seat for seat in snapshot.game.turns.seats if seat not in unseen]


def _result(snapshot: Snapshot, look: AnyLook) -> Part:
    shout = bool(crowned(snapshot)) and words(look.cheer.text(snapshot.language))
    said = words(result(snapshot).text(snapshot.language), "result")
    return part("cheer", said, shout, testid="cheer")


def _party(snapshot: Snapshot, look: AnyLook, *, eating: bool) -> Part:
    first, second = (_host(each, eating=eating) for each in look.hosts)
    diners = (_diner(snapshot, seat, eating=eating) for seat in _seats(snapshot))
    return part("party", first, part("feast", *diners), second)


def _diner(snapshot: Snapshot, seat: int, *, eating: bool) -> Part:
    badge = snapshot.seats[seat].badge
    faces = picture(f"feast/{badge.animal}"), picture(f"badges/{badge.animal}", "hungry")
    crown = seat in crowned(snapshot) and part(
        "winner", picture("ui/crown"), testid=f"winner-{seat}"
    )
    return part(
        "diner",
        picture(f"feast/shirt-{badge.tint}", "shirt"),
        part("badge chews", *faces, crown, computer=seat in snapshot.computers),
        *_helping(f"{snapshot.name}/ask/thing", eating=eating),
        variables={"seat": seat},
        poke="crunch",
    )


def _host(who: Diner, *, eating: bool) -> Part:
    poses = part("chews", picture(who.pleased, "pleased"), picture(who.hungry, "hungry"))
    return part(
        "diner at-the-end",
        part("dances", poses),
        *_helping(who.food, eating=eating),
        poke=who.effect,
    )


def _helping(food: str, *, eating: bool) -> tuple[Part, ...]:
    """One plate's food. Every plate is as full as the next, whatever the score."""
    if not eating:
        return (picture("feast/plate", "platter"),)
    eaten = (
        part("morsel", picture(food), variables={"bite": bite}, eaten=True)
        for bite in range(_BITES)
    )
    return picture("feast/plate", "platter"), part("morsel", picture(food)), *eaten
