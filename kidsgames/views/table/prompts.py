"""What the page says and sounds, at each moment of any game."""

from dataclasses import replace

from kidsgames.i18n import Line, line
from kidsgames.play.questions.round import Round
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
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.feast.prompts import at_the_cheer, at_the_table
from kidsgames.views.questions import prompts as questions
from kidsgames.views.table import basket
from kidsgames.views.table.look import AnyLook, Prompt, saying
from kidsgames.views.table.naming import addressing, animal, naming


def prompt(snapshot: Snapshot, look: AnyLook) -> Prompt:
    match snapshot.scene:
        case Story(picture):
            return saying(look.story(picture))
        case Explain():
            return _explaining(snapshot, look)
        case Joining():
            return _joining(snapshot)
        case WhoStarts():
            return saying(look.who_starts)
        case Resting():
            asked = line("resting", animal=animal(snapshot, snapshot.focus))
            return Prompt(asked, addressing(snapshot, snapshot.focus, asked, line("resting-you")))
        case Leaving():
            return saying(line("end-early"))
        case Peek():
            return saying(line("look-again"), "flip")
        case Reveal():
            told = look.prompt(snapshot)
            return replace(told, spoken=(*told.spoken, *basket.just_filled(snapshot)))
        case Round() as round:
            return questions.prompt(snapshot, round, look)
        case Cheer():
            return at_the_cheer(snapshot, look)
    return (
        at_the_table(snapshot, look) if snapshot.screen is ScreenKind.END else _turn(snapshot, look)
    )


def is_said_here(snapshot: Snapshot) -> bool:
    """A tablet speaks for its own child. What is for everyone is said once in each language."""
    viewer = snapshot.viewer
    if viewer.assignment is None or not viewer.plays:
        return True
    if snapshot.settings.teams:
        return viewer.seats is None
    if isinstance(snapshot.scene, Round):
        return any(corner.seat in viewer.assignment.own for corner in snapshot.corners)
    if snapshot.scene == Joining():
        return bool(viewer.assignment.own)
    is_a_turn = (
        snapshot.screen in (ScreenKind.PLAY, ScreenKind.REVEAL) and not snapshot.board.asks_everyone
    )
    is_a_turn = is_a_turn and not snapshot.cheered
    if (is_a_turn and snapshot.focus not in snapshot.computers) or snapshot.scene == Resting():
        return snapshot.focus in viewer.assignment.own
    speakers = [n for n, seat in enumerate(snapshot.seats) if seat.language is snapshot.language]
    return min(speakers, key=lambda seat: snapshot.seats[seat].computer) in viewer.assignment.own


def whose_turn(snapshot: Snapshot) -> Line:
    return line("turn", animal=animal(snapshot, snapshot.focus))


def _joining(snapshot: Snapshot) -> Prompt:
    if snapshot.viewer.seats:
        names = tuple(naming(snapshot, seat) for seat in sorted(snapshot.viewer.seats))
        return saying(line("your-tablet"), after=names)
    return saying(line("the-teams") if snapshot.settings.teams else line("own-tablets"))


def _explaining(snapshot: Snapshot, look: AnyLook) -> Prompt:
    """Practice says what a real turn would, since that names the child's own control."""
    assert snapshot.demo
    task = prompt(snapshot.demo, look)
    if (
        snapshot.settings.teams and not snapshot.practice
    ):  # each step waits, so there is time to say it
        return replace(task, beat=str(snapshot.version))
    if not snapshot.practice:
        return Prompt(
            line("watch"), (line("watch"), *look.rules(snapshot.settings).values()), task.effect
        )
    if snapshot.demo.screen is not ScreenKind.PLAY:
        return task
    return replace(task, spoken=(line("practise"), *task.spoken))


def _turn(snapshot: Snapshot, look: AnyLook) -> Prompt:
    task = look.prompt(snapshot)
    if snapshot.says_rule and (rule := look.rules(snapshot.settings).get(snapshot.game.phase)):
        task = replace(task, spoken=(rule, *task.spoken))
    if snapshot.focus in snapshot.computers and not snapshot.board.asks_everyone:
        task = saying(line("friend-plays"), task.effect)  # no orders that can't be obeyed
        if not snapshot.is_new_turn:
            return replace(task, spoken=())
    elif snapshot.viewer.own and not (
        snapshot.viewer.acts_for(snapshot.focus) or snapshot.board.asks_everyone
    ):
        return saying(whose_turn(snapshot), task.effect)
    if not snapshot.is_new_turn:
        return task
    last_round = (line("last-round"),) if snapshot.game.turns.last_round else ()
    whose = addressing(snapshot, snapshot.focus, whose_turn(snapshot), line("turn-you"))
    return replace(task, spoken=(*basket.goal(snapshot), *last_round, *whose, *task.spoken))
