"""What is said at the cheer, and when everyone sits down to eat."""

from kidsgames.i18n import Line, line
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.table import basket
from kidsgames.views.table.look import AnyLook, Prompt
from kidsgames.views.table.naming import addressing, animal, naming
from kidsgames.views.table.scenery import VARIANTS, one_of


def at_the_cheer(snapshot: Snapshot, look: AnyLook) -> Prompt:
    """One short line goes with the hopping, so that the cheer isn't kept waiting."""
    if not crowned(snapshot):
        return Prompt(result(snapshot), (result(snapshot),))
    hop = line("sunset") if snapshot.day_gone == 1 else line("hop-along")
    lead = next(iter(basket.outcome(snapshot)), hop)
    return Prompt(lead, (lead, *acclaim(snapshot, look)))


def at_the_table(snapshot: Snapshot, look: AnyLook) -> Prompt:
    call = one_of(snapshot, [look.feast(variant) for variant in VARIANTS])
    return Prompt(call, (line("well-played"), call), "tune")


def crowned(snapshot: Snapshot) -> tuple[int, ...]:
    """By the rules all share a win at 0-0, but there is nothing to cheer."""
    return snapshot.game.winners if any(snapshot.game.scores) else ()


def result(snapshot: Snapshot) -> Line:
    winners = crowned(snapshot)
    if not winners:
        return line("well-played")
    if snapshot.settings.together:
        return line("all-win")
    if len(winners) > 1:
        return line("tie") if len(winners) == 2 else line("tie-of-many")
    return line("wins", animal=animal(snapshot, winners[0]))


def acclaim(snapshot: Snapshot, look: AnyLook) -> tuple[Line, ...]:
    """Those who share a win are named first."""
    winners, said = crowned(snapshot), result(snapshot)
    if not winners:
        return (said,)
    if snapshot.settings.together:
        return said, look.cheer
    if len(winners) == 1:
        return *addressing(snapshot, winners[0], said, line("wins-you")), look.cheer
    return *(naming(snapshot, seat) for seat in winners), said, look.cheer
