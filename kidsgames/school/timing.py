"""Sharing out the time to a lesson's finish, so that as many children as possible get a turn.

All times are in seconds. `left` is the time to the finish, or None if there is no finishing time.
The lengths are estimates.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from kidsgames.rules.game import MIN_PLAYERS
from kidsgames.school.activities import QUESTIONS
from kidsgames.school.lesson import Finish, Lesson, Party

STOP = 50
"""How long before its end a game must be over, to leave time for the counting and the cheer."""
CHEERING = 30
"""How long a game's last screen stays up before the next children are called."""
GATHERING = 30
"""How long the children take to find their tablet and press Start."""
CHANGE_OVER = CHEERING + GATHERING
_ONE_PLAYERS_MOVE = 45
_SHORTEST_GAME = 260
_FEWEST_QUESTIONS = 45
# A slot is a party's time at a tablet, with the change-over before it.
_GAME_SLOT = _SHORTEST_GAME + CHANGE_OVER
_QUESTIONS_SLOT = 180
_SHORTEST_SLOT = 120


class Turn(NamedTuple):
    is_game: bool
    """If not, the party gets the questions by themselves."""
    leaves: float
    """The time that is kept for later parties at the same tablet."""
    later: int


def last_round(players: int) -> float:
    """How long before its end a game's last round must begin."""
    return max(players, MIN_PLAYERS) * _ONE_PLAYERS_MOVE + STOP


def can_begin(left: float | None) -> bool:
    return left is None or left >= _FEWEST_QUESTIONS


def worth_calling(lesson: Lesson, left: float | None) -> list[int]:
    """The children to call, in order. The last minutes are only for those who have not played."""
    if left is None or left >= _QUESTIONS_SLOT + GATHERING:
        return lesson.in_turn
    return lesson.yet_to_play if can_begin(left - GATHERING / 2) else []


def turn_of(lesson: Lesson, party: Party, left: float | None) -> Turn:
    """What a party gets if it begins now."""
    if left is None:
        return Turn(lesson.game != QUESTIONS, 0, 0)
    return turn_before(parties_after(lesson, left).get(party, 0), lesson, left)


def turn_before(later: int, lesson: Lesson, left: float) -> Turn:
    """What a party gets if `later` parties are to follow it at its tablet.

    If equal shares are too short for games, it gets a game that leaves the others time for the
    questions. If even that doesn't fit, they all get the questions.
    """
    share = (left + CHANGE_OVER) / (later + 1)
    if lesson.game != QUESTIONS:
        if share >= _GAME_SLOT:
            return Turn(True, later * share, later)
        if left - later * _QUESTIONS_SLOT >= _SHORTEST_GAME:
            return Turn(True, later * _QUESTIONS_SLOT, later)
    leaves = left + CHANGE_OVER - max(share, _SHORTEST_SLOT)
    return Turn(False, leaves, later) if _slots_in(leaves) else Turn(False, 0, 0)


def finishing_by(lesson: Lesson, finish: Finish | None, left: float | None) -> Lesson:
    """Share the time out again for a new finish. `left` is the time to the old one.

    A game that was about to end gets no new last round at the expense of children in line.
    Otherwise a later finish would leave more children out.
    """
    needs = {
        party.table: min(last_round(len(party.children)), max(0, left - party.leaves))
        for party in lesson.parties
        if party.table and left is not None
    }
    lesson = replace(lesson, parties=_keeping_no_time(lesson), finish=finish)
    return making_room(lesson, finish.seconds if finish else None, needs)


def making_room(lesson: Lesson, left: float | None, needs: Mapping[str, float] = {}) -> Lesson:
    """Have games under way keep time for the line, unless they already do.

    Each keeps its last round for itself, or the seconds that `needs` gives for its table.
    """
    if left is None or not lesson.yet_to_play:
        return replace(lesson, parties=_keeping_no_time(lesson), planned={})
    after = parties_after(lesson, left, needs)

    def keeping_time(party: Party) -> Party:
        later, spare = after.get(party, 0), _spare(party, left, needs)
        if party.table is None or party.leaves or not later:
            return party
        share = (left + CHANGE_OVER) / (later + 1)
        has_room_for_games = spare >= later * _GAME_SLOT
        slot = max(share, _GAME_SLOT + GATHERING) if has_room_for_games else _QUESTIONS_SLOT
        return replace(party, leaves=min(spare, later * slot))

    planned = {p.tablet: later for p, later in after.items() if p.table and p.tablet is not None}
    parties = tuple(map(keeping_time, lesson.parties))
    return replace(lesson, parties=parties, planned={**lesson.planned, **planned})


def parties_after(lesson: Lesson, left: float, needs: Mapping[str, float] = {}) -> dict[Party, int]:
    """For each party at a tablet, how many parties of children who have not played follow it.

    A tablet that has kept time for some takes those. The rest are dealt round the other tablets,
    and then round them all, for as long as a tablet has time for one more.
    """
    in_use = {p: p.tablet for p in lesson.parties if p.children and p.tablet is not None}
    plans = [lesson.planned.get(tablet) for tablet in in_use.values()]
    room = [_slots_in(_spare(party, left, needs)) for party in in_use]
    kept = [min(plan or 0, most) for plan, most in zip(plans, room, strict=True)]
    unplanned = [most if plan is None else 0 for plan, most in zip(plans, room, strict=True)]
    waiting, later = -(-len(lesson.yet_to_play) // lesson.seats), [0] * len(in_use)
    for limits in (kept, unplanned, room):
        while takers := [n for n, limit in enumerate(limits) if later[n] < limit][:waiting]:
            waiting -= len(takers)
            for n in takers:
                later[n] += 1
    return dict(zip(in_use, later, strict=True))


def _keeping_no_time(lesson: Lesson) -> tuple[Party, ...]:
    return tuple(replace(party, leaves=0) for party in lesson.parties)


def _spare(party: Party, left: float, needs: Mapping[str, float]) -> float:
    """The most time that this party can leave for others."""
    if party.table is None:
        return left + CHANGE_OVER - _SHORTEST_SLOT
    if party.leaves:
        return min(left, party.leaves)
    return left - needs.get(party.table, last_round(len(party.children)))


def _slots_in(seconds: float) -> int:
    """How many parties can still get a few questions. The last one needs no time to leave."""
    return max(0, int((seconds - CHANGE_OVER - _FEWEST_QUESTIONS) // _SHORTEST_SLOT) + 1)
