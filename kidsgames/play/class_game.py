"""The class game goes at the teacher's pace: where a timer would ring, they press Next."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from kidsgames.play.questions.asking import Asking, for_each_screen_group
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import Explain, Scene, ScreenKind, Story
from kidsgames.play.sitting import Sitting, TableChoice


def steps(sitting: Sitting, rng: Random) -> Iterator[TableChoice]:
    match sitting.scene:
        case Story() | Explain() as scene:
            is_last = isinstance(scene, Explain) and not sitting.play.frame(sitting, scene).seconds
            if not is_last:
                yield TableChoice("next", partial(_turned_to, sitting, scene.following()))
                yield TableChoice("skip", sitting.next_scene)
            if before := scene.preceding():
                yield TableChoice("back", partial(_turned_to, sitting, before))
        case Round():
            yield TableChoice("next", partial(_led_on, sitting))
        case None if sitting.screen is ScreenKind.PLAY:
            alarm = sitting.play.alarm(sitting, rng)
            if alarm and not alarm.moving:
                yield TableChoice("next", alarm.effect)


def _turned_to(sitting: Sitting, scene: Scene) -> Sitting:
    return replace(sitting.within(scene), version=sitting.version + 1)


def _led_on(sitting: Sitting) -> Sitting:
    """Move the teams that are furthest behind one step on. After the answers, the round ends."""
    steps: list[tuple[Callable[[Corner], bool], Callable[[Asking, Corner], Sitting]]] = [
        (lambda each: bool(each.example), lambda at, each: at.showing(each.past_the_example())),
        (lambda each: each.stage is Stage.READY, lambda at, each: at.showing(each.opened())),
        (lambda each: each.stage is Stage.TEACH, lambda at, each: at.showing(each.explaining())),
        (
            lambda each: each.second_try and each.is_waiting,
            lambda at, each: at.showing(each.solved()),
        ),
        (lambda each: each.is_waiting, lambda at, each: at.answered(each, None)),
        (lambda each: True, lambda at, each: at.showing(each.heard())),
    ]
    asking = _asking(sitting)
    if all(corner.stage is Stage.SOLVED for corner in asking.corners):
        return sitting.next_scene()
    for is_behind, step in steps:
        if behind := list(filter(is_behind, asking.live)):
            for corner in behind:
                sitting = step(_asking(sitting), corner)
            break
    return sitting


def _asking(sitting: Sitting) -> Asking:
    """A class shares one board and one voice, so it has one screen group."""
    assert isinstance(sitting.scene, Round)
    return for_each_screen_group(sitting, sitting.scene)[0]
