"""What can be pressed in each corner."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kidsgames.play.questions.asking import Asking
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.sitting import Effect, Sitting, TableChoice


def scope(corner: Corner) -> str:
    """The prefix that says which question a press is for, as corners share button names."""
    return f"{corner.seat}.{corner.number}/"


def choices(asking: Asking) -> Iterator[TableChoice]:
    for corner in asking.live:
        for name, effect in _presses(asking, replace(corner, touched=True)):
            yield TableChoice(scope(corner) + name, effect, corner.seat, races=True)


def _presses(asking: Asking, corner: Corner) -> Iterator[tuple[str, Effect]]:
    def becoming(changed: Corner) -> Effect:
        return partial(asking.showing, changed)

    if corner.example:
        yield "skip", becoming(corner.past_the_example())
    if not corner.is_waiting:
        return
    for pile in corner.to_tap:
        yield f"count-{pile}", partial(_tap, asking, corner, pile)
    if corner.stage is Stage.HELP:
        return
    yield "say", becoming(replace(corner, unheard=True))
    if corner.stage is Stage.READY:
        yield "next", becoming(corner.opened())
        return
    if not (corner.helped or corner.second_try):
        yield "help-me", becoming(corner.helping())
    if corner.is_giving:
        yield "next", partial(asking.answered, corner, corner.so_far)
        if corner.marked:
            yield "back", becoming(corner.taken_back())
    for tens in corner.tens_offered:
        yield f"answer-{tens}", becoming(replace(corner, tens=tens))
    if corner.tens is not None:
        yield "back", becoming(replace(corner, tens=None))
    for number in corner.answers_offered:
        yield f"answer-{number}", partial(asking.answered, corner, number)


def _tap(asking: Asking, corner: Corner, pile: int) -> Sitting:
    return asking.showing(corner.tapped(pile))
