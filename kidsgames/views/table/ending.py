"""The end, in three acts: everyone eats, everyone hops, and only then are the winners cheered."""

from kidsgames.i18n import line
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, part, picture, words
from kidsgames.views.table.look import AnyLook, Reveller
from kidsgames.views.table.path import measures, path
from kidsgames.views.table.prompts import acclaim, crowned, result
from kidsgames.views.tools import round_button

_FEAST_SECONDS = 4.2
_BITES = 3
_STARS = tuple(picture("ui/star", "star").plus({"--n": star}) for star in range(10))


def ending(snapshot: Snapshot, look: AnyLook) -> Part:
    language, won = snapshot.language, bool(crowned(snapshot))
    cheer = part(
        "cheer",
        words(result(snapshot).text(language), "result"),
        won and words(look.cheer.text(language)),
        testid="cheer",
        cue=acclaim(snapshot, look)[0].clip(language),
        sound="end",
    )
    host, guest = (_reveller(each) for each in look.revellers)
    # With only questions, computer friends merely fill the rules' seats.
    unseen = snapshot.computers if snapshot.settings.only_questions else ()
    diners = [_diner(snapshot, seat) for seat in snapshot.game.turns.seats if seat not in unseen]
    return part(
        "ending",
        cheer,
        part("party", host, part("feast", *diners), guest),
        won and path(snapshot),
        snapshot.may_play_again
        and round_button("again", "big go glows again", "ui/again", line("play-again"), language),
        *(_STARS if won else ()),
        variables={"diners": len(diners), "eating": _FEAST_SECONDS, **measures(snapshot)},
        together=snapshot.settings.together,
    )


def _diner(snapshot: Snapshot, seat: int) -> Part:
    badge = snapshot.seats[seat].badge
    faces = picture(f"feast/{badge.animal}"), picture(f"badges/{badge.animal}", "hungry")
    crown = seat in crowned(snapshot) and part(
        "winner", picture("ui/crown"), testid=f"winner-{seat}"
    )
    return part(
        "diner",
        picture(f"feast/shirt-{badge.tint}", "shirt"),
        part("badge chews", *faces, crown, computer=seat in snapshot.computers),
        *_helping(f"{snapshot.name}/ask/thing"),
        variables={"seat": seat},
        poke="crunch",
    )


def _reveller(who: Reveller) -> Part:
    poses = part("chews", picture(who.pleased, "pleased"), picture(who.hungry, "hungry"))
    return part("diner reveller", part("dances", poses), *_helping(who.food), poke=who.effect)


def _helping(food: str) -> tuple[Part, ...]:
    """Every plate is as full as the next, whatever the score."""
    eaten = (
        part("morsel", picture(food), variables={"bite": bite}, eaten=True)
        for bite in range(_BITES)
    )
    return picture("feast/plate", "platter"), part("morsel", picture(food)), *eaten
