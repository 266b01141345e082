"""The tilting board, with five cats and the titbits."""

from functools import cache
from math import cos, sin, tau
from random import Random

from kidsgames.i18n import Language, line
from kidsgames.play.cats.calling import CALL_SECONDS
from kidsgames.play.cats.tray import Tray
from kidsgames.play.scenes import ScreenKind
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.cats import USUAL_DRAW, Cat
from kidsgames.views.cats.controls import bag
from kidsgames.views.cats.prompts import verdict_of
from kidsgames.views.cats.verdict import under_the_board
from kidsgames.views.parts import Child, Part, button, part, picture
from kidsgames.views.table.figures import EYES
from kidsgames.views.tools import round_button

# On a board of radius 1. Mouths away from the rim leave room to steer between and behind them.
_MOUTHS_AT = 0.64
_TITBITS_AT = 0.2


def board(snapshot: Snapshot[Tray]) -> tuple[Child, ...]:
    verdict, language = verdict_of(snapshot), snapshot.language
    calling = (
        snapshot.screen is ScreenKind.PLAY
        and snapshot.board.asks_everyone
        and snapshot.board.call_is_timed
    )
    return (
        verdict is not None and under_the_board(snapshot, verdict),
        part("lid", _tray(snapshot), lifted=bool(verdict)),
        calling and part("countdown", variables={"seconds": CALL_SECONDS}),
        # The bag is on the board, since among the controls a second tap would land on "hide".
        "draw" in snapshot.choices and bag("draw", "glows", USUAL_DRAW, language),
        "peek" in snapshot.choices
        and round_button("peek", "peek glows quiet", "cats/peek", line("peek"), language),
    )


def _tray(snapshot: Snapshot[Tray]) -> Part:
    tray, view = snapshot.board, snapshot.board.view
    steerable = "steer" in snapshot.choices and not tray.aim
    feeder, eager = snapshot.seats[snapshot.focus], tray.stay_face_up and "hide" in snapshot.choices
    by_hand = feeder.help.by_hand and (steerable or eager)
    # Beside the pad the cats are a second way, which the hand doesn't point at.
    taps = "glows" if steerable and feeder.access.taps_a_cat else "glows quiet" if by_hand else None
    deal = f"{snapshot.id}/{view.turns.taken}/{len(view.titbits)}"
    twist = Random(deal).random()
    return part(
        "tray",
        *_cats(taps, snapshot.language),
        *(_titbit(snapshot, titbit, twist) for titbit in range(len(view.titbits))),
        deal=deal,
        empty=not view.titbits,
        all_slide=tray.all_slide,
        aim=tray.aim,
        driving=tray.driving,
        steerable=steerable,
        by_hand=by_hand,
    )


@cache
def _cats(taps: str | None, language: Language) -> tuple[Part, ...]:
    def one(cat: Cat, x: float, y: float) -> Part:
        label = line("feed-cat", cat=cat).text(language)
        return part(
            "cat figure",
            picture(f"cats/body-{cat}{'-lying' if cat is Cat.BLACK else ''}", "body"),
            picture(f"cats/cat-{cat}"),
            part("muzzle"),
            EYES,
            picture(f"cats/cat-{cat}-munch", "munch"),
            part("mouth", testid=f"mouth-{cat}"),
            taps and button(f"cat-{cat}", taps, label=label, local=True),
            variables={"x": x, "y": y},
            cat=cat,
            poke="purr",
            x=x,
            y=y,
        )

    return tuple(one(cat, *_on_circle(_MOUTHS_AT, n / len(Cat))) for n, cat in enumerate(Cat))


def _titbit(snapshot: Snapshot[Tray], titbit: int, twist: float) -> Part:
    view = snapshot.board.view
    x, y = _on_circle(_TITBITS_AT, twist + titbit / len(view.titbits))
    kind = view.titbits[titbit]
    name = line("titbit", cat=kind) if kind else line("hidden-titbit", number=titbit + 1)
    return part(
        "titbit",
        part("sides"),
        role="img",
        label=name.text(snapshot.language),
        testid=f"titbit-{titbit}",
        x=x,
        y=y,
        colour=kind,
        fallen=next((feed.cat for feed in view.fallen if feed.titbit == titbit), None),
        slides=titbit in snapshot.board.sliding,
    )


def _on_circle(radius: float, turns: float) -> tuple[float, float]:
    return round(radius * sin(turns * tau), 3), round(-radius * cos(turns * tau), 3)
