"""How a table is getting on, as the teacher's live page shows it."""

from collections.abc import Mapping, Sequence

from kidsgames.learning.asked import Asked
from kidsgames.learning.standing import NextStep, stuck
from kidsgames.play.questions.moments import PICNIC_SECONDS
from kidsgames.play.scenes import Resting, ScreenKind
from kidsgames.play.sitting import Sitting


def how_far(sitting: Sitting) -> float:
    """A game's progress from 0 to 1, by its winnings or its time limit, whichever is further."""
    view, settings = sitting.view, sitting.settings
    if view.turns.over:
        return 1
    limit = PICNIC_SECONDS if settings.only_questions else settings.seconds
    return min(1, max(sitting.play.how_far(view), sitting.played / limit if limit else 0))


def resting(sitting: Sitting) -> frozenset[int]:
    """The seats that keep the table waiting, have gone quiet, or have a computer friend playing."""
    waited_for = {sitting.game.turns.seat} if isinstance(sitting.scene, Resting) else set()
    return sitting.stand_ins | sitting.quiet | waited_for


def resting_children(sitting: Sitting) -> set[int]:
    """The saved children in those seats, unless the game has reached its last screen."""
    seats = () if sitting.screen is ScreenKind.END else resting(sitting)
    return {child for seat in seats if (child := sitting.seats[seat].child) is not None}


def stuck_on(asked: Mapping[int, Sequence[Asked]]) -> dict[int, NextStep | None]:
    """The step at which each stuck child is stuck, or None if they have stopped answering."""
    return {
        child: None
        if all(each.silent for each in own[-2:])
        else NextStep(own[-1].skill, own[-1].step)
        for child, own in asked.items()
        if stuck(own)
    }


def ever_stuck_on(asked: Mapping[int, Sequence[Asked]]) -> dict[int, NextStep | None]:
    """Everyone whom `stuck_on` named at any point, with the last step that it named."""
    found: dict[int, NextStep | None] = {}
    for child, own in asked.items():
        for end in range(1, len(own) + 1):
            if now := stuck_on({child: own[:end]}):
                found[child] = now[child] or found.get(child)
    return found
