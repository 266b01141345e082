"""What has been shown to the whole table. The chick and computer friends know no more."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from kidsgames.rules.cats import Cat, Drawn
from kidsgames.rules.game import Event
from kidsgames.rules.hens import HensView, Shown


@dataclass(frozen=True)
class Seen:
    cards: tuple[Shown, ...] = ()
    """Each card once, the most recently shown last."""
    titbits: tuple[Cat, ...] = ()

    def after(self, events: Iterable[Event]) -> Self:
        seen = self
        for event in events:
            if isinstance(event, Shown):
                seen = replace(seen, cards=(*(s for s in seen.cards if s != event), event))
            elif isinstance(event, Drawn):
                seen = replace(seen, titbits=event.titbits)
        return seen


def hint(view: HensView, seen: Seen) -> int | None:
    """The card the chick points at: of those that match, the one shown longest ago."""
    face_down = view.face_down
    return next(
        (s.card for s in seen.cards if s.colour is view.wanted and s.card in face_down), None
    )
