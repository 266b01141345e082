"""What the voice calls each player."""

from collections.abc import Sequence

from kidsgames.i18n import Line, line
from kidsgames.model import Badge
from kidsgames.play.snapshot import Snapshot


def animal(snapshot: Snapshot, seat: int) -> str:
    return snapshot.seats[seat].badge.animal


def badge_name(badges: Sequence[Badge], seat: int) -> Line:
    """The animal, with its colour where two share it."""
    badge = badges[seat]
    if sum(other.animal is badge.animal for other in badges) > 1:
        return line("tinted-animal", animal=badge.animal, tint=badge.tint)
    return line("animal", animal=badge.animal)


def naming(snapshot: Snapshot, seat: int) -> Line:
    """Every spoken name comes from here."""
    return badge_name([each.badge for each in snapshot.seats], seat)


def addressing(snapshot: Snapshot, seat: int, named: Line, unnamed: Line) -> tuple[Line, ...]:
    """A name with its colour is a sentence by itself, and the `unnamed` form follows it.

    That takes one more clip for each message, where naming every badge in it would take 48.
    """
    name = naming(snapshot, seat)
    return (named,) if name.message == "animal" else (name, unnamed)
