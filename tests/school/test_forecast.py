"""The forecast of who gets a game before the finish, against lessons that are played through."""

from datetime import UTC, datetime
from itertools import count, pairwise
from random import Random

import pytest

from kidsgames.i18n import Language
from kidsgames.rules.game import GameName
from kidsgames.school import queueing, timing
from kidsgames.school.forecast import forecast
from kidsgames.school.lesson import Finish, Lesson


class Run:
    """A lesson in which every game takes all of its time."""

    def __init__(self, children, tablets, left, seats=4):
        lesson = Lesson(GameName.HENS, Language.EN, seats, line=tuple(range(children)))
        self.lesson, self.left = queueing.filled(lesson, range(tablets)), left
        self.begins = dict.fromkeys(range(tablets), left - timing.GATHERING)
        self.got, self.ids = {}, count()

    def next_event(self):
        def when(party):
            if party.table:
                return min(party.leaves - timing.CHEERING, self.left)
            return self.begins[party.tablet]

        party = max(self.lesson.parties, key=when, default=None)
        return (party, when(party)) if party else (None, -1)

    def until(self, left):
        while (event := self.next_event())[1] >= left:
            party, self.left = event
            if party.table or not timing.can_begin(self.left):
                lesson = queueing.dismissed(self.lesson, party)
                self.lesson = queueing.filled(
                    lesson, [party.tablet] * bool(party.table), left=self.left
                )
                self.begins[party.tablet] = self.left - timing.GATHERING
            else:
                turn = timing.turn_of(self.lesson, party, self.left)
                self.got = dict.fromkeys(party.children, turn.is_game) | self.got
                self.lesson = queueing.begun(self.lesson, party, str(next(self.ids)), turn)
            self.lesson = timing.making_room(self.lesson, self.left)
        self.left = left
        return self

    def cost_of(self, seconds):
        finish = Finish(datetime(2026, 10, 15, tzinfo=UTC), seconds)
        return cost(timing.finishing_by(self.lesson, finish, self.left), seconds)


def cost(lesson, left):
    """How many children get nothing, and how many get no game."""
    foretold = forecast(lesson, left)
    return len(foretold.nothing), len(foretold.nothing) + len(foretold.only_questions)


def some_class(rng):
    return rng.randint(2, 40), rng.randint(1, 7), rng.randint(1, 45) * 60 + 7, rng.randint(2, 4)


def test_a_lesson_goes_as_it_was_forecast():
    rng = Random(1)
    for children, *others in (some_class(rng) for _ in range(300)):
        run = Run(children, *others)
        foretold, got = cost(run.lesson, run.left), run.until(0).got
        assert foretold == (children - len(got), children - sum(got.values())), (children, others)


def test_a_later_finish_is_never_forecast_as_worse():
    rng = Random(2)
    for size in (some_class(rng) for _ in range(60)):
        run = Run(*size)
        run.until(run.left * rng.choice([1, rng.random()]))
        costs = [run.cost_of(seconds) for seconds in range(0, 2400, 60)]
        extended = [(cost(run.lesson, run.left), run.cost_of(run.left + s)) for s in (1, 60, 300)]
        for before, after in (*pairwise(costs), *extended):
            assert after[0] <= before[0] and after[1] <= before[1], (size, run.left)


@pytest.mark.parametrize("more", [60, 300])
def test_more_time_keeps_a_game_for_those_in_line(more):
    run = Run(28, 6, 1800).until(1700)
    assert cost(run.lesson, 1700) == run.cost_of(1700 + more) == (0, 0)
