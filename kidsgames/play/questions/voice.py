"""A screen has one voice. Corners wait for it in turn, and those with the same lines share it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from kidsgames.i18n import line
from kidsgames.play.questions import sentences
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Moment, Round, Voice
from kidsgames.play.sitting import Sitting

_WELCOMES = {
    Moment.REFILL: line("refill-begin"),
    Moment.SCORE: line("count-scores"),
    Moment.FEAST: line("feast-begin"),
    Moment.PICNIC: line("picnic-begin"),
}


def next_speech(
    last: Voice, round: Round, live: Sequence[Corner], sitting: Sitting, *, has_company: bool
) -> Voice:
    waiting = [corner for corner in live if corner.unheard]
    if not waiting:
        return replace(last, cues=frozenset())
    first = min(waiting, key=lambda corner: _urgency(corner, last))
    served = [corner for corner in waiting if _speech(corner) == _speech(first)]
    to = tuple(corner.seat for corner in served)
    # Names are needed only where it isn't plain who is meant.
    is_plain = round.is_on_the_board or len(to) > 1
    is_named = has_company and not (is_plain or to == last.seats or first.marked)
    badges = [seat.badge for seat in sitting.seats]
    names = [sentences.badge_name(badges, seat) for seat in to] if is_named else []
    is_opening = not (last.beat or round.index) and round.moment in _WELCOMES
    welcome = [_WELCOMES[round.moment]] if is_opening else []
    if welcome and round.moment is Moment.SCORE and sitting.basket:
        welcome = [line("count-basket")]
    cues = frozenset(corner.cue for corner in served)
    return Voice((*welcome, *names, *first.lines), to, cues, last.beat + 1)


def _speech(corner: Corner) -> Hashable:
    """Two children's counting is shared only if they are counting the same things."""
    return corner.stage, corner.lines, corner.is_counting and corner.question.numbers


def _urgency(corner: Corner, last: Voice) -> int:
    """Teaching that has begun is heard whole. Then come a child's touches, and their questions."""
    is_taught = corner.stage in (Stage.TEACH, Stage.EXPLAIN) or corner.second_try or corner.told
    if corner.seat in last.seats and (is_taught or corner.example):
        return 0
    if corner.stage is Stage.HELP or (corner.is_giving and corner.marked):
        return 1
    return {Stage.READY: 2, Stage.ASK: 2, Stage.SOLVED: 4}.get(corner.stage, 3)
