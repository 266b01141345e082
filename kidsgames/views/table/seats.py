"""Everyone's badge and score."""

from functools import lru_cache
from typing import NamedTuple

from kidsgames.i18n import Language, line
from kidsgames.model import Badge, Seat
from kidsgames.play.scenes import ScreenKind
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, badge_disc, button, part, words
from kidsgames.views.table.basket import basket
from kidsgames.views.table.look import AnyLook


def seats(snapshot: Snapshot, look: AnyLook) -> Part:
    together = snapshot.settings.together
    cards = (_seat(snapshot, seat, look) for seat in snapshot.game.turns.seats)
    return part("seats", *cards, basket(snapshot), together=together)


def name_of(seat: "Seat | _Card", language: Language) -> str:
    return seat.name or line("animal", animal=seat.badge.animal).text(language)


def where_winnings_go(snapshot: Snapshot, seat: int) -> str:
    """The page hook that things won fly to."""
    return "basket" if snapshot.settings.together else f"score-{seat}"


class _Card(NamedTuple):
    """All that one seat shows. Most moves change none of it."""

    seat: int
    badge: Badge
    name: str | None
    language: Language
    score: int
    shown: int | None
    """The score, less a win that is still on its way. None when playing together."""
    computer: bool
    resting: bool
    offered: bool
    up: bool
    cheers: bool
    here: bool


def _seat(snapshot: Snapshot, seat: int, look: AnyLook) -> Part:
    shown, own, offered = (
        snapshot.demo or snapshot,
        snapshot.seats[seat],
        f"score-{seat}" in snapshot.choices,
    )
    card = _Card(
        seat,
        own.badge,
        own.name,
        snapshot.language,
        score=snapshot.game.scores[seat],
        shown=None if snapshot.settings.together else shown.board.view.scores[seat],
        computer=seat in shown.computers,
        resting=seat in shown.computers and not own.computer,
        offered=offered,
        up=seat == shown.focus and snapshot.screen is not ScreenKind.END,
        # A child who is waiting can tap their badge to cheer, which the table never hears of.
        cheers=not offered and seat != snapshot.focus and seat not in snapshot.computers,
        here=seat in (snapshot.viewer.seats or ()),
    )
    drawn, controls = _drawn(card), look.seat_controls(shown, seat)
    return drawn._replace(children=(controls, *drawn.children[1:])) if controls else drawn


@lru_cache(maxsize=1024)
def _drawn(card: _Card) -> Part:
    """A seat's card. Its first child is left empty, for the game's own controls."""
    label = name_of(card, card.language)
    if card.shown is not None:
        label = line("score", name=label, number=card.shown).text(card.language)
    badge = button(
        f"score-{card.seat}",
        "score glows" if card.resting else "score",
        badge_disc(card.badge, computer=card.computer),
        card.shown is not None and _tally(card.shown),
        live=card.offered or card.cheers,
        label=label,
        score=card.score,
        local=card.cheers,
        resting=card.resting,
    )
    tag = words(card.name, "name") if card.name else None
    return part("seat", None, badge, tag, up=card.up, here=card.here)


@lru_cache(maxsize=128)
def _tally(score: int) -> Part:
    """A shut box for each full ten, a ten-frame for the rest, and the numeral."""
    tens = max(0, score - 1) // 10
    boxes = tens > 0 and part("boxes-of-ten", *[part("box-of-ten")] * tens)
    frames = part("frames", boxes, part("ten", variables={"filled": score - 10 * tens}))
    return part("tally", frames, words(str(score), "numeral"))
