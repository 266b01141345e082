"""What a table does by itself if nobody presses anything, and after how long."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from kidsgames.learning.counting import Count, Stage
from kidsgames.learning.friends import Friend
from kidsgames.model import Seat
from kidsgames.play import chance, demo
from kidsgames.play.choices import Effect
from kidsgames.play.feeding import CALL_SECONDS, call_is_timed, callers, say_yum
from kidsgames.play.scenes import Explain, Peek, Resting, Reveal, Screen, Story
from kidsgames.play.sitting import Sitting
from kidsgames.rules import cats, hens
from kidsgames.rules.game import Move

RESTING_SECONDS = 40.0
_UNHURRIED_SECONDS = 120.0
_STORY_SECONDS = 4.5
_PEEK_SECONDS = 3.5
_WIN_SECONDS = 3.0
_VERDICT_SECONDS = 5.5
_NUMBER_SECONDS = 1.1
_PROMPT_SECONDS = 2.2
_FRIENDS_PACE = {"place": 4.0, "draw": 4.0, "look": 4.5, "flip": 2.4}
_FRIENDS_STEP = 1.8
_FRIENDS_SLIDE = 2.6


@dataclass(frozen=True)
class Alarm:
    key: Hashable
    """While this stays the same, the alarm keeps running and is not set afresh."""
    seconds: float
    effect: Effect
    idle: bool = False
    """Any press sets it afresh."""


def alarm(sitting: Sitting, rng: Random) -> Alarm | None:
    match sitting.scene:
        case Story() as story:
            return Alarm(story, _STORY_SECONDS, partial(sitting.within, story.following()))
        case Reveal() | Peek() if sitting.untimed:
            return None
        case Explain() as scene:
            seconds = demo.frame(sitting, scene).seconds
            next_frame = partial(sitting.within, Explain(scene.frame + 1))
            return Alarm(scene, seconds, next_frame) if seconds else None
        case Peek():
            return Alarm("peek", _PEEK_SECONDS, sitting.next_scene)
        case Reveal() as reveal:
            return Alarm("reveal", _reveal_seconds(sitting, reveal), sitting.next_scene)
        case Count() as count:
            return _counting(sitting, count)
    if sitting.screen is not Screen.PLAY:
        return None
    if sitting.view.phase is cats.Phase.WAIT:
        return _time_to_call(sitting, rng)
    if sitting.is_computer(sitting.game.turns.seat):
        return _friends_turn(sitting, rng)
    return Alarm("idle", _patience(sitting.player), partial(sitting.showing, Resting()), idle=True)


def _patience(seat: Seat) -> float:
    """How long a child may take before they seem to have walked away."""
    return (
        _UNHURRIED_SECONDS if seat.access.one_switch or seat.access.no_timers else RESTING_SECONDS
    )


def _reveal_seconds(sitting: Sitting, reveal: Reveal) -> float:
    if hens.Missed() in reveal.events:
        return min(sitting.seats, key=lambda seat: seat.age).help.miss_seconds
    return _WIN_SECONDS if isinstance(reveal.board, hens.HensView) else _VERDICT_SECONDS


def _counting(sitting: Sitting, count: Count) -> Alarm:
    def then(seconds: float, moved_on: Count) -> Alarm:
        return Alarm(count, seconds, partial(sitting.within, moved_on))

    match count.stage, count.to_tap:
        case Stage.TAP, []:
            return then(_NUMBER_SECONDS, replace(count, stage=Stage.ASK))
        case Stage.TAP | Stage.ASK, _:  # the child has walked away; nothing is noted
            return then(_patience(sitting.seats[count.seat]), count.together())
        case Stage.TOGETHER, [pile, *_]:
            return then(_NUMBER_SECONDS if count.tapped else _PROMPT_SECONDS, count.tap(pile))
        case Stage.TOGETHER, _:
            return then(_NUMBER_SECONDS, replace(count, stage=Stage.DONE))
    return Alarm(count, _PROMPT_SECONDS, sitting.next_scene)


def _time_to_call(sitting: Sitting, rng: Random) -> Alarm:
    """Computer friends answer halfway through, so that the children get there first."""
    no_call = partial(sitting.after, cats.NoCall())
    if sitting.game.turns.together:
        return Alarm("wait", _FRIENDS_STEP, no_call)
    friends = [seat for seat in callers(sitting) if sitting.is_computer(seat)]
    if friends:
        return Alarm("friends", CALL_SECONDS / 2, partial(_friends_answer, sitting, friends, rng))
    if not call_is_timed(sitting):  # even so, a caller who has walked away can't freeze the table
        return Alarm("untimed", _UNHURRIED_SECONDS, no_call)
    friends_took_half = any(map(sitting.is_computer, sitting.turn.yums))
    return Alarm("wait", CALL_SECONDS / 2 if friends_took_half else CALL_SECONDS, no_call)


def _friends_answer(sitting: Sitting, friends: list[int], rng: Random) -> Sitting:
    view = sitting.view
    assert isinstance(view, cats.CatsView)
    for seat in friends:
        if Friend.aged(sitting.seats[seat].age).calls(view, sitting.seen, rng):
            return sitting.after(cats.Call(seat))
        sitting = say_yum(sitting, seat)
    return sitting


def _friends_turn(sitting: Sitting, rng: Random) -> Alarm:
    view, turn, friend = sitting.view, sitting.turn, Friend.aged(sitting.player.age)
    if turn.aim:
        return Alarm("slide", _FRIENDS_SLIDE, partial(sitting.after, turn.aim))
    if isinstance(view, cats.CatsView) and view.phase is cats.Phase.FEED:

        def take_aim() -> Sitting:
            return replace(sitting, turn=replace(turn, aim=friend.aim(view, sitting.seen, rng)))

        return Alarm("aim", _NUMBER_SECONDS, take_aim)
    seconds = _FRIENDS_PACE.get(view.phase, _FRIENDS_STEP)
    return Alarm("friend", seconds, lambda: sitting.after(_friends_move(sitting, friend, rng)))


def _friends_move(sitting: Sitting, friend: Friend, rng: Random) -> Move:
    view = sitting.view
    if not isinstance(view, hens.HensView):
        drawing = view.phase is cats.Phase.DRAW
        return chance.draw(sitting.game, cats.USUAL_DRAW, rng) if drawing else cats.Hide()
    match view.phase:
        case hens.Phase.PLACE:
            return hens.Place(friend.pick_pan(view, rng))
        case hens.Phase.ROLL:
            return chance.roll(rng)
        case hens.Phase.CHOOSE:
            return hens.Choose(friend.pick_colour(sitting.seen, rng))
    return hens.Flip(friend.pick_card(view, sitting.seen, rng))
