"""What a table does by itself if nobody presses anything, and after how long."""

from functools import partial
from random import Random

from kidsgames.play import feast
from kidsgames.play.choices import skipping
from kidsgames.play.questions import alarms as corners
from kidsgames.play.questions.asking import for_each_screen_group
from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import Cheer, Explain, Peek, Resting, Reveal, ScreenKind, Story
from kidsgames.play.sitting import Alarm, Sitting

RESTING_SECONDS = 40.0
UNHURRIED_SECONDS = 120.0
_STORY_SECONDS = 4.5
_PEEK_SECONDS = 3.5
_SKIPPING_SECONDS = 5.0


def alarms(sitting: Sitting, rng: Random) -> list[Alarm]:
    match sitting.scene:
        case Story() if sitting.settings.teams:
            return []
        case Story() as story:
            following = story.following()
            turn_page = partial(sitting.within, following)
            is_last = not isinstance(following, Story)
            return [Alarm(story, _STORY_SECONDS, sitting.next_scene if is_last else turn_page)]
        case Reveal() | Peek() | Cheer() if sitting.untimed:
            return []
        case Cheer():
            return [Alarm("cheer", feast.cheer_seconds(sitting.view), sitting.next_scene)]
        case Explain() as scene:
            frame = sitting.play.frame(sitting, scene)
            if frame.seconds and (frame.practice or not sitting.settings.teams):
                return [Alarm(scene, frame.seconds, partial(sitting.within, scene.following()))]
        case Peek():
            return [Alarm("peek", _PEEK_SECONDS, sitting.next_scene)]
        case Reveal():
            return [Alarm("reveal", sitting.play.reveal_seconds(sitting), sitting.next_scene)]
        case Round() as round:
            return [
                alarm
                for at in for_each_screen_group(sitting, round)
                for alarm in corners.alarms(at)
            ]
        case None if sitting.screen is ScreenKind.PLAY and sitting.settings.teams:
            alarm = sitting.play.alarm(sitting, rng)
            return [alarm] if alarm and alarm.moving else []
        case None if sitting.screen is ScreenKind.PLAY:
            return [sitting.play.alarm(sitting, rng) or _idle(sitting)]
    return []


def _idle(sitting: Sitting) -> Alarm:
    """The alarm for an idle child.

    The table asks once, and after that their turn passes by itself.
    """
    if sitting.seat in sitting.skipped and not sitting.skipped >= {*sitting.children}:
        return Alarm("skip", _SKIPPING_SECONDS, partial(skipping, sitting))
    access = sitting.player.access
    seconds = UNHURRIED_SECONDS if access.one_switch or access.no_timers else RESTING_SECONDS
    return Alarm("idle", seconds, partial(sitting.showing, Resting()), idle=True)
