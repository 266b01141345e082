"""What can be pressed now. A page lights up exactly these, and the table accepts no others."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from kidsgames.play import class_game
from kidsgames.play.questions import choices as corners
from kidsgames.play.questions.asking import for_each_screen_group
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.scenes import (
    Cheer,
    Explain,
    Joining,
    Leaving,
    Peek,
    Resting,
    Reveal,
    ScreenKind,
    Story,
    WhoStarts,
)
from kidsgames.play.sitting import Sitting, TableChoice
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import Skip, Stop
from kidsgames.rules.record import Record


def choices(sitting: Sitting, viewer: Viewer, rng: Random) -> dict[str, TableChoice]:
    """In a class game a team's tablet makes its moves, and the teacher does all the rest."""
    offered = [*_moves(sitting, viewer, rng)]
    if not (sitting.settings.teams and viewer.seats):
        offered += (*_on_this_screen(sitting, viewer), *_on_any_screen(sitting))
        offered += class_game.steps(sitting, rng) if sitting.settings.teams else ()
    return {c.name: c for c in offered if viewer.acts_for_all or viewer.may_press_for(c.seat)}


def _moves(sitting: Sitting, viewer: Viewer, rng: Random) -> Iterator[TableChoice]:
    match sitting.scene:
        case Explain() as scene:
            yield from sitting.play.frame(sitting, scene).choices
        case Round() as round:
            for asking in for_each_screen_group(sitting, round):
                yield from corners.choices(asking)
        case None if sitting.screen is ScreenKind.PLAY:
            yield from sitting.play.choices(sitting, viewer, rng)


def _on_any_screen(sitting: Sitting) -> Iterator[TableChoice]:
    for seat in sitting.stand_ins | sitting.skipped:
        for name in (f"score-{seat}", f"wake-{seat}"):  # Questions hide the score buttons.
            yield TableChoice(name, partial(_wake, sitting, seat), seat, races=True)
    if not sitting.game.turns.over and not isinstance(sitting.scene, Leaving):
        yield TableChoice("leave", partial(sitting.showing, Leaving()), races=True)


def _on_this_screen(sitting: Sitting, viewer: Viewer) -> Iterator[TableChoice]:
    go_on = TableChoice("next", sitting.next_scene)
    match sitting.scene:
        case Story() | Explain():
            yield go_on
            if isinstance(sitting.scene, Story) and not sitting.settings.teams:
                yield TableChoice("story", sitting.next_scene)
        case Round(Moment.FEAST) if sitting.cheered:
            yield TableChoice("skip", partial(_leave_the_feast, sitting))
        case Reveal() | Peek() | Cheer() if sitting.untimed:
            yield go_on
        case Joining() if viewer.assignment is None or viewer.assignment.leads:
            yield go_on
        case WhoStarts():
            yield go_on
            for seat in sitting.game.turns.seats:
                yield TableChoice(f"first-{seat}", partial(_start_with, sitting, seat))
        case Resting():
            yield go_on
            yield TableChoice("skip", partial(skipping, sitting))
            yield TableChoice("stand-in", partial(_stand_in, sitting))
        case Leaving():
            yield from (go_on, TableChoice("stop", partial(sitting.after, Stop())))
            if sitting.settings.teams or len(sitting.people) > 1:
                yield TableChoice("more-tablets", partial(sitting.showing, Joining()))
        case None if sitting.screen is ScreenKind.PLAY:
            yield from _asides(sitting)


def _asides(sitting: Sitting) -> Iterator[TableChoice]:
    seat = sitting.seat
    if sitting.is_computer(seat) or not sitting.play.may_interrupt(sitting.view):
        return
    yield TableChoice("help", partial(sitting.showing, Explain()), seat)
    scores = sitting.view.scores
    if any(scores) if sitting.settings.together else scores[seat]:
        for name in (f"score-{seat}", *["basket"] * sitting.settings.together):
            yield TableChoice(name, partial(sitting.showing, Round(Moment.RECOUNT)), seat)


def skipping(sitting: Sitting) -> Sitting:
    gone = {sitting.seat}
    return replace(sitting, quiet=sitting.quiet | gone, skipped=sitting.skipped | gone).after(
        Skip()
    )


def _leave_the_feast(sitting: Sitting) -> Sitting:
    return replace(sitting, waiting=sitting.waiting[:1]).next_scene()


def _start_with(sitting: Sitting, first: int) -> Sitting:
    game = replace(sitting.game, turns=replace(sitting.game.turns, first=first))
    return replace(sitting, game=game, record=Record(game)).next_scene()


def _stand_in(sitting: Sitting) -> Sitting:
    stand_ins, skipped = sitting.stand_ins | {sitting.seat}, sitting.skipped - {sitting.seat}
    return replace(sitting, stand_ins=stand_ins, skipped=skipped).next_scene()


def _wake(sitting: Sitting, seat: int) -> Sitting:
    return replace(sitting, stand_ins=sitting.stand_ins - {seat})
