"""The class game goes at the teacher's pace: where a timer would ring, they press Next."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from kidsgames.play.choice import Choice
from kidsgames.play.questions.asking import Asking, for_each_screen_group
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import Explain, Scene, Screen, Story
from kidsgames.play.sitting import Sitting


def steps(sitting: Sitting, rng: Random) -> Iterator[Choice]:
    match sitting.scene:
        case Story() | Explain() as scene:
            is_last = isinstance(scene, Explain) and not sitting.play.frame(sitting, scene).seconds
            if not is_last:
                yield Choice("next", partial(_turned_to, sitting, scene.following()))
                yield Choice("skip", sitting.next_scene)
            if before := scene.preceding():
                yield Choice("back", partial(_turned_to, sitting, before))
        case Round():
            yield Choice("next", partial(_led_on, sitting))
        case None if sitting.screen is Screen.PLAY:
            alarm = sitting.play.alarm(sitting, rng)
            if alarm and not alarm.moving:
                yield Choice("next", alarm.effect)


def _turned_to(sitting: Sitting, scene: Scene) -> Sitting:
    return replace(sitting.within(scene), version=sitting.version + 1)


def _led_on(sitting: Sitting) -> Sitting:
    """The teams that are furthest behind go one step on. After the answers, the round ends."""
    asking = _asking(sitting)
    steps: list[tuple[Callable[[Corner], bool], Callable[[Asking, Corner], Sitting]]] = [
        (lambda each: each.stage is Stage.READY, lambda at, each: at.showing(each.opened())),
        (lambda each: each.stage is Stage.TEACH, lambda at, each: at.showing(_all_counted(each))),
        (lambda each: each.example, Asking.moved_on),
        (lambda each: each.stage is Stage.ASK, lambda at, each: at.answered(each, None)),
        (lambda each: each.stage is Stage.HELP, lambda at, each: at.showing(each.at(Stage.TEACH))),
        (lambda each: True, Asking.moved_on),
    ]
    for is_behind, step in steps:
        if behind := list(filter(is_behind, asking.live)):
            for corner in behind:
                sitting = step(_asking(sitting), replace(corner, touched=True))
            return sitting
    return asking.ended()


def _all_counted(corner: Corner) -> Corner:
    rest = (pile for pile in range(len(corner.counting.piles)) if pile not in corner.marked)
    return replace(corner, marked=(*corner.marked, *rest)).counted()


def _asking(sitting: Sitting) -> Asking:
    """A class is in one place, with one voice."""
    assert isinstance(sitting.scene, Round)
    return for_each_screen_group(sitting, sitting.scene)[0]
