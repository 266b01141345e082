"""Finishing on time: the last round, then the stop, with time left for the counting."""

from dataclasses import replace
from datetime import timedelta

from kidsgames.play.clock import Clock
from kidsgames.play.scenes import ScreenKind
from kidsgames.play.sitting import Sitting
from kidsgames.rules.game import Stop, TimeUp
from kidsgames.school import timing
from kidsgames.school.lesson import Finish
from kidsgames.times import Now

_JUMP_SECONDS = 30


def hurried(sitting: Sitting, left: float) -> Sitting:
    """Hurry a game that has `left` seconds. If there is no need, the same object is returned."""
    turns = sitting.game.turns
    if left <= 0:
        sitting = stopped(sitting)
        while sitting.scene:
            sitting = sitting.next_scene()
    if left <= 0 or sitting.settings.only_questions:
        return sitting
    if left <= timing.STOP:
        return stopped(sitting)
    is_late = left <= timing.last_round(turns.players) and not turns.last_round
    return sitting.after(TimeUp()) if is_late and sitting.screen is ScreenKind.PLAY else sitting


def stopped(sitting: Sitting) -> Sitting:
    return sitting if sitting.game.turns.over else sitting.after(Stop())


class Countdown:
    """Counts down on the monotonic clock, so that a change to the time of day can't move it."""

    def __init__(self, finish: Finish, clock: Clock, now: Now) -> None:
        self.finish, self._clock, self._now = finish, clock, now
        # If the time of day was set back during a restart, the lesson gets no longer.
        self._due = clock.now() + min((finish.at - now()).total_seconds(), finish.seconds)

    @property
    def left(self) -> float:
        return self._due - self._clock.now()

    def corrected(self) -> Finish:
        """Return the finish, with its time of day updated if the computer's clock has jumped."""
        at = self._now() + timedelta(seconds=self.left)
        if self.left > 0 and abs((at - self.finish.at).total_seconds()) > _JUMP_SECONDS:
            self.finish = replace(self.finish, at=at, seconds=self.left)
        return self.finish
