"""What a round does by itself: a speech ends, a lid shuts, or a child has had long enough."""

from collections.abc import Iterator
from functools import partial

from kidsgames.play.questions.asking import Asking
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.sentences import seconds_to_say
from kidsgames.play.sitting import Alarm, Effect

GLANCE_SECONDS = 1.5
_SPARE_SECONDS = 0.15
"""After each speech, since a clip has to reach the tablet before it can play."""
_THINKING_SECONDS = 12.0
_SECONDS_A_THING = 0.7
_MOST_THINGS = 20
_PRESSING_SECONDS = 10.0
"""The pointing hand appears after eight seconds, so this leaves time to follow it."""
_AWAY_SECONDS = 4.0
_UNHURRIED = 6
"""How many times as long a child has who uses a switch, or plays without timers."""


def alarms(asking: Asking) -> Iterator[Alarm]:
    voice, sitting = asking.voice, asking.sitting
    if voice.cues:
        languages = {sitting.seats[seat].language for seat in voice.seats}
        seconds = seconds_to_say(voice.lines, languages) + _SPARE_SECONDS
        yield Alarm(("voice", asking.corners[0].seat, voice.beat), seconds, asking.spoken)
    for corner in asking.live:
        if corner.stage is Stage.LOOK:
            yield Alarm(corner, GLANCE_SECONDS, partial(asking.showing, corner.at(Stage.ASK)))
        elif corner.is_waiting and not corner.unheard and not sitting.settings.teams:
            is_away = _holds_up_the_others(asking, corner)
            away = _AWAY_SECONDS, partial(asking.given_up, corner)
            seconds, effect = away if is_away else _timeout(asking, corner)
            access = sitting.seats[corner.seat].access
            patience = _UNHURRIED if access.one_switch or access.no_timers else 1
            yield Alarm((corner, is_away), seconds * patience, effect)


def _holds_up_the_others(asking: Asking, corner: Corner) -> bool:
    """A child who let their last question go by is not waited for, unless everyone did."""
    quiet, corners = asking.sitting.quiet, asking.round.corners
    if corner.seat not in quiet or all(each.seat in quiet for each in corners):
        return False
    return asking.takes_turns or all(each.is_finished or each.seat in quiet for each in corners)


def _timeout(asking: Asking, corner: Corner) -> tuple[float, Effect]:
    """A corner's timeout, which runs from the child's last touch or the end of their question."""
    if corner.stage is Stage.READY:
        return _PRESSING_SECONDS, partial(asking.showing, corner.opened())
    if corner.stage is Stage.HELP:
        return _PRESSING_SECONDS, partial(asking.answered, corner, None)
    # What lies on the plate is an answer, though the child forgot the green button.
    answer = corner.so_far if corner.is_giving and corner.marked else None
    things = min(sum(map(abs, corner.question.numbers)), _MOST_THINGS)
    thinking = _THINKING_SECONDS + _SECONDS_A_THING * things
    seconds = _PRESSING_SECONDS if corner.second_try else thinking
    return seconds, partial(asking.answered, corner, answer)
