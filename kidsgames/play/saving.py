"""A sitting as it is saved, and as it resumes."""

from dataclasses import replace

from kidsgames.learning.counting import Count
from kidsgames.play.scenes import Peek, Scene, WhoStarts
from kidsgames.play.sitting import Sitting, Turn
from kidsgames.store.games import Progress, SavedGame


def saved(sitting: Sitting) -> SavedGame:
    return SavedGame(
        id=sitting.id,
        seats=sitting.seats,
        settings=sitting.settings,
        record=sitting.record,
        counts=sitting.counts,
        over=sitting.game.turns.over,
        progress=Progress(
            version=sitting.version,
            played=sitting.played,
            unpresented=sum(not _answered(scene) for scene in sitting.aftermath),
            hints_spent=sitting.turn.hints_spent,
            peeked=sitting.turn.peeked,
            masters=sitting.masters,
            stand_ins=sitting.stand_ins,
        ),
    )


def resumed(game: SavedGame) -> Sitting:
    progress = game.progress
    sitting = Sitting(
        game.id,
        game.seats,
        game.settings,
        game.record,
        game.record.opening,
        version=progress.version + 1,  # a page from before the restart must be stale
        played=progress.played,
        counts=game.counts,
        turn=Turn(progress.hints_spent, progress.peeked),
        masters=progress.masters,
        stand_ins=progress.stand_ins,
    )
    steps = list(game.record.steps())
    scenes: tuple[Scene, ...] = (WhoStarts(),)
    if steps:
        before, last = steps[-1]
        seen = sitting.seen.after(event for _, step in steps for event in step.events)
        sitting = replace(sitting, game=last.game, seen=seen)
        scenes = sitting.scenes_after(before.view(), last.events)
    return replace(sitting, aftermath=scenes[max(0, len(scenes) - progress.unpresented) :])


def reopened(sitting: Sitting) -> Sitting:
    """Opened again while still in memory: no introduction, and an unfinished count restarts."""
    if sitting.aside and sitting.aside != Peek():  # a child has only one more look
        sitting = sitting.next_scene()
    if isinstance(sitting.scene, Count):
        sitting = sitting.within(sitting.scene.restarted())
    return sitting


def _answered(scene: Scene) -> bool:
    return isinstance(scene, Count) and not scene.unanswered
