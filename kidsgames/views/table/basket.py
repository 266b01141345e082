"""Together's goal: a basket with a hollow for each thing that it needs, and what is said of it."""

from dataclasses import replace
from functools import lru_cache

from kidsgames.i18n import Language, Line, line
from kidsgames.play.basket import Basket
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, button, part, picture, words

_FIVE = 5


def basket(snapshot: Snapshot) -> Part | None:
    shown = _as_shown(snapshot.demo or snapshot)
    if shown is None:
        return None
    secret = bool(snapshot.corners)
    return _drawn(
        shown, secret, _is_first_turn(snapshot), "basket" in snapshot.choices, snapshot.language
    )


def goal(snapshot: Snapshot) -> tuple[Line, ...]:
    if not (snapshot.basket and _is_first_turn(snapshot)):
        return ()
    return (line("fill-basket") if snapshot.day_gone is None else line("fill-basket-by-sunset"),)


def just_filled(snapshot: Snapshot) -> tuple[Line, ...]:
    """The line to add at the reveal that fills the basket."""
    before = _as_shown(snapshot)
    filled = before and before.needs and snapshot.basket and not snapshot.basket.needs
    return (line("basket-full"),) if filled else ()


def outcome(snapshot: Snapshot) -> tuple[Line, ...]:
    """The line for the cheer. A basket that falls short is still praised."""
    if not (snapshot.basket and snapshot.basket.holds):
        return ()
    return (line("basket-enough") if snapshot.basket.needs else line("basket-full"),)


def _as_shown(snapshot: Snapshot) -> Basket | None:
    """The basket without the win that is being revealed, which has yet to fly into it."""
    return snapshot.basket and replace(snapshot.basket, holds=sum(snapshot.board.view.scores))


def _is_first_turn(snapshot: Snapshot) -> bool:
    return snapshot.is_new_turn and not snapshot.game.turns.taken


@lru_cache(maxsize=128)
def _drawn(basket: Basket, secret: bool, new: bool, live: bool, language: Language) -> Part:
    """The hollows come in fives, so that what is missing can be seen without counting."""
    hollows = [part("hollow", filled=place < basket.holds) for place in range(basket.size)]
    fives = [part("five", *hollows[at : at + _FIVE]) for at in range(0, basket.size, _FIVE)]
    told = line("basket", holds="?" if secret else basket.holds, size=basket.size)
    return button(
        "basket",
        "basket",
        part("wicker", *fives),
        words("?" if secret else str(basket.holds), "numeral", size=basket.size),
        not basket.needs and picture("ui/star", "rosette"),
        live=live,
        label=told.text(language),
        needs=None if secret else basket.needs,
        wide=len(fives) > 2,
        new=new,
    )
