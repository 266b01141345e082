"""When questions come during play, and at a picnic. play/feast.py has what follows the game."""

from kidsgames.learning.winnings import Occasion
from kidsgames.play.questions.maths import Situation
from kidsgames.play.questions.round import Moment, Round
from kidsgames.rules.game import MAX_PLAYERS
from kidsgames.settings import Questions

PICNIC_SECONDS = 165.0
"""No round of a picnic begins after this, so that it takes about three minutes."""
_MOST_PICNIC_ROUNDS = 28
_CLASS_PICNIC_ROUNDS = 8
_CROWD = 3
_LONG_WAIT_SECONDS = 64.0
_SPACING = {Questions.FEW: 2, Questions.SOME: 1, Questions.MANY: 0.5}


def picnic(*, teams: bool) -> list[Round]:
    """A class goes at its teacher's pace, so its picnic ends by rounds and not by time."""
    rounds = _CLASS_PICNIC_ROUNDS if teams else _MOST_PICNIC_ROUNDS
    return [Round(Moment.PICNIC, index) for index in range(rounds)]


def is_picnic_over(now: Situation) -> bool:
    return now.played >= PICNIC_SECONDS and not now.settings.teams


def after_a_move(now: Situation, *, turn_ended: bool) -> list[Round]:
    if turn_ended and _is_time_to_refill(now):
        return [Round(Moment.REFILL)]
    return [Round(Moment.TURN)] if occasions(now) else []


def occasions(now: Situation) -> list[Occasion]:
    """The occasions that may be asked about now.

    The child with the fewest questions comes first.
    """
    offered = [each for each in now.occasions if each.seat in now.children]
    if now.settings.as_printed:
        return [each for each in offered if each.won]
    if not offered or _questions_due(now) < 0 or _only_refills(now):
        return []
    maths, turns = now.maths, now.view.turns
    fewest = min(maths.tallies[seat].noted for seat in now.children)
    is_last_turn = turns.last_round and (turns.taken + 1) % turns.players == 0
    # Every other question waits a little for a win, since a win gives the most to ask about.
    may_open_a_turn = not is_last_turn and (len(maths.skills) % 2 or _questions_due(now) >= 0.5)
    return [
        each
        for each in offered
        if maths.tallies[each.seat].noted == fewest
        and turn_of(each, now) > maths.last_turn
        and (each.won or may_open_a_turn)
    ]


def turn_of(occasion: Occasion, now: Situation) -> int:
    return now.view.turns.taken - occasion.won


def _is_time_to_refill(now: Situation) -> bool:
    """Once each time round the table, or twice where three turns would be too long to sit out."""
    turns = now.view.turns
    if not now.pacing.refills or now.settings.as_printed or len(now.children) < _CROWD:
        return False
    if not _only_refills(now):
        return turns.taken % turns.players == 0 and _questions_due(now) >= 0
    is_slow = now.played / turns.taken * (turns.players - 1) > _LONG_WAIT_SECONDS
    every = turns.players // 2 if is_slow else turns.players
    spacing = max(1, _SPACING[now.settings.questions])
    return turns.taken - 1 - now.maths.last_turn >= every * spacing


def _only_refills(now: Situation) -> bool:
    """At a full table a turn's own question would only make the others wait longer."""
    return now.pacing.refills and len(now.children) == MAX_PLAYERS


def _questions_due(now: Situation) -> float:
    """How far the questions lag behind the moves. Below 0 it is too soon for another."""
    spacing = now.pacing.moves * _SPACING[now.settings.questions]
    return now.moves / spacing - now.maths.interruptions - 0.5
