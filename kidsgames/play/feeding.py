"""The cat game's house rules: which titbits slide, and who may call when."""

from dataclasses import replace

from kidsgames.play.scenes import Screen
from kidsgames.play.sitting import Sitting
from kidsgames.rules.cats import CatsView, NoCall, Phase

CALL_SECONDS = 6.0


def all_slide(sitting: Sitting) -> bool:
    seat = sitting.game.turns.seat
    if sitting.is_computer(seat) or sitting.player.access.taps_cats:
        return False
    return sitting.settings.as_printed or seat in sitting.masters


def sliding(sitting: Sitting) -> list[int]:
    view = sitting.view
    if not isinstance(view, CatsView) or view.phase is not Phase.FEED:
        return []
    if sitting.screen is not Screen.PLAY:
        return []
    return view.on_board if all_slide(sitting) else view.on_board[:1]


def callers(sitting: Sitting) -> list[int]:
    """The seats that are watching the feeder, and have not yet said "Yum!"."""
    turns = sitting.game.turns
    if turns.together or sitting.view.phase not in (Phase.FEED, Phase.WAIT):
        return []
    return [seat for seat in turns.seats if seat != turns.seat and seat not in sitting.turn.yums]


def may_call(sitting: Sitting, seat: int) -> bool:
    view = sitting.view
    assert isinstance(view, CatsView)
    return view.phase is Phase.WAIT or (bool(view.fallen) and sitting.seats[seat].help.calls_early)


def say_yum(sitting: Sitting, seat: int) -> Sitting:
    sitting = replace(sitting, turn=replace(sitting.turn, yums=sitting.turn.yums | {seat}))
    return sitting if callers(sitting) else sitting.after(NoCall())


def call_is_timed(sitting: Sitting) -> bool:
    """Not while a child who needs no timer has yet to answer."""
    return not sitting.game.turns.together and not any(
        sitting.seats[seat].access.no_timers and not sitting.is_computer(seat)
        for seat in callers(sitting)
    )
