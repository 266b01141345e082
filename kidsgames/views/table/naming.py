"""What the voice calls each player."""

from kidsgames.i18n import Line
from kidsgames.play.questions.sentences import badge_name
from kidsgames.play.snapshot import Snapshot


def animal(snapshot: Snapshot, seat: int) -> str:
    return snapshot.seats[seat].badge.animal


def naming(snapshot: Snapshot, seat: int) -> Line:
    """Every spoken name comes from here."""
    return badge_name([each.badge for each in snapshot.seats], seat)


def addressing(snapshot: Snapshot, seat: int, named: Line, unnamed: Line) -> tuple[Line, ...]:
    """A name with its colour is a sentence by itself, and the `unnamed` form follows it.

    That takes one more clip for each message, where naming every badge in it would take 48.
    """
    name = naming(snapshot, seat)
    return (named,) if name.message == "animal" else (name, unnamed)
