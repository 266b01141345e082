"""Who will get no game before the lesson's finish, if every game takes all of its time."""

from typing import NamedTuple

from kidsgames.school import timing
from kidsgames.school.activities import QUESTIONS
from kidsgames.school.lesson import Lesson


class Forecast(NamedTuple):
    only_questions: list[int]
    """Children who get the questions in place of the lesson's game."""
    nothing: list[int]


def forecast(lesson: Lesson, left: float | None) -> Forecast:
    if left is None:
        return Forecast([], [])
    lesson = timing.making_room(lesson, left)
    gets_game: dict[int, bool] = {}
    later_turns: list[tuple[float, bool]] = []
    for party, later in timing.parties_after(lesson, left).items():
        if party.table:
            later_turns += _turns(lesson, later, min(left, party.leaves) - timing.CHANGE_OVER)
        elif turns := _turns(lesson, 1 + later, left - timing.GATHERING):
            gets_game |= dict.fromkeys(party.children, turns[0][1])
            later_turns += turns[1:]
    waiting = lesson.yet_to_play
    for number, (_, is_game) in enumerate(sorted(later_turns, reverse=True)):
        called = waiting[number * lesson.seats : (number + 1) * lesson.seats]
        gets_game |= dict.fromkeys(called, is_game)
    gathering = [child for party in lesson.gathering for child in party.children]
    unplayed = [child for child in (*gathering, *waiting) if child not in lesson.turns]
    return Forecast(
        [c for c in unplayed if gets_game.get(c) is False and lesson.game != QUESTIONS],
        [child for child in unplayed if child not in gets_game],
    )


def _turns(lesson: Lesson, parties: int, left: float) -> list[tuple[float, bool]]:
    """The turns that fit at one tablet: the time left as each begins, and whether it is a game."""
    turns = []
    for later in reversed(range(parties)):
        if not timing.can_begin(left):
            break
        turn = timing.turn_before(later, lesson, left)
        turns.append((left, turn.is_game))
        left = turn.leaves - timing.CHANGE_OVER
    return turns
