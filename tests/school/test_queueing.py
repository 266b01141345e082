"""Who plays next, whatever happens in the room, and who gets a turn before the finish."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from kidsgames.i18n import Language
from kidsgames.rules.game import GameName
from kidsgames.school import dealing, queueing
from kidsgames.school.forecast import forecast
from kidsgames.school.grouping import Pupil
from kidsgames.school.lesson import Lesson, PastLesson

TABLETS = range(5)


def started(children, tablets, seats=4):
    pupils = dict.fromkeys(range(children), Pupil(5))
    plan = dealing.deal(Lesson(GameName.HENS, Language.EN, seats), pupils, range(tablets))
    return queueing.among(replace(plan, waited=plan.line), pupils)


def begun(lesson, party, table="table"):
    return queueing.changed(lesson, party, replace(party, table=table))


class Room:
    """Keeps its own account of who is there and who has played."""

    def __init__(self, rng):
        self.rng, self.ids, self.left = rng, count(100), None
        self.group, self.away = set(range(rng.randint(1, 20))), set()
        self.online, self.games = set(range(rng.randint(1, 4))), Counter()
        self.lesson = started(len(self.group), len(self.online), rng.randint(2, 4))

    def tick(self, child, party):
        change = queueing.arrived if child in self.away else queueing.departed
        self.away ^= {child}
        return change(self.lesson, child)

    def enrol(self, child, party):
        self.group.add(next(self.ids))
        return queueing.among(self.lesson, self.group)

    def erase(self, child, party):
        if len(self.group) > 2:
            self.group -= {child, min(self.group)}
        self.away &= self.group
        return queueing.among(self.lesson, self.group)

    def switch_a_tablet(self, child, party):
        self.online ^= {self.rng.choice(TABLETS)}
        return self.lesson

    def set_a_finish(self, child, party):
        self.left = self.rng.choice([None, None, None, 600, 150, 50, 0])
        return self.lesson

    def move(self, child, party):
        tablet = self.rng.choice([None, *self.online])
        return queueing.moved(self.lesson, party, tablet) if party else self.lesson

    def use_again(self, child, party):
        return replace(self.lesson, set_aside=frozenset())

    def play_on(self, child, party):
        if party is None:
            return self.lesson
        if party.table:
            self.games.update(party.children)
            return queueing.dismissed(self.lesson, party)
        if any(self.games[each] for each in party.children):
            assert all(self.games[each] for each in self.lesson.line), "a second game came first"
        return begun(self.lesson, party, str(next(self.ids)))

    def something_happens(self):
        rare = [self.enrol, self.erase, self.set_a_finish, self.move, self.use_again]
        event = self.rng.choice(
            [*rare, *[self.tick, self.switch_a_tablet] * 3, *[self.play_on] * 9]
        )
        party = self.rng.choice(self.lesson.parties or [None])
        lesson = event(self.rng.choice(sorted(self.group)), party)
        gone = set(TABLETS) - self.online
        self.lesson = queueing.filled(
            lesson, self.online, gone=gone, long_gone=gone, left=self.left
        )


@pytest.mark.parametrize("seed", range(4))
def test_nobody_is_lost_or_seated_twice_and_first_games_come_before_second(seed):
    rng = Random(seed)
    for room in (Room(rng) for _ in range(25)):
        for _ in range(80):
            room.something_happens()
            lesson = room.lesson
            placed = [
                *(child for party in lesson.parties for child in party.children),
                *lesson.line,
            ]
            playing = {child for party in lesson.parties if party.table for child in party.children}
            tablets = [party.tablet for party in lesson.parties if party.tablet is not None]
            assert sorted(placed) == sorted(room.group - (room.away - playing))
            assert lesson.away == room.away
            assert lesson.turns == {c: n for c, n in room.games.items() if c in room.group}
            assert len(tablets) == len(set(tablets))
            assert all(0 < len(party.children) <= lesson.seats for party in lesson.parties)
            assert all(party.tablet in room.online for party in lesson.gathering)
            if room.online - lesson.set_aside - set(tablets):
                assert all(party.tablet in room.online for party in lesson.parties)
                assert not (lesson.line and room.left is None)
                assert not (lesson.yet_to_play and (room.left or 0) >= 60)
            foretold = forecast(lesson, room.left)
            assert not any(room.games[child] for each in foretold for child in each)
        assert PastLesson.of(lesson, None).turns.keys() >= room.group - room.away


def test_a_seat_that_the_teacher_left_empty_is_only_for_a_late_child():
    plan = dealing.reseated(queueing.departed(started(5, 1), 4), 0, None)
    lesson = queueing.filled(replace(plan, waited=plan.line), [0])
    assert (lesson.party_at(0).children, lesson.line) == ((1, 2, 3), (0,))
    assert queueing.arrived(lesson, 4).party_at(0).children == (1, 2, 3, 4)


def test_a_game_moved_to_a_tablet_just_taken_waits_and_its_old_one_stays_free():
    lesson = started(12, 2)
    lesson = begun(lesson, lesson.party_at(0))
    lesson = queueing.filled(queueing.moved(lesson, lesson.party_at(0), 1), [0, 1])
    assert [party.tablet for party in lesson.parties] == [None, 1]
    assert queueing.filled(lesson, [2]).party_at(2).children == (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("children", "tablets", "minutes", "only_questions", "nothing"),
    [
        (18, 4, 1, 0, 18),
        (18, 4, 3, 16, 2),
        (18, 4, 8, 2, 0),
        (18, 4, 12, 0, 0),
        (28, 6, 15, 0, 0),
        (28, 1, 10, 20, 8),
    ],
)
def test_short_of_time_children_get_the_questions_sooner_than_nothing(
    children, tablets, minutes, only_questions, nothing
):
    foretold = forecast(started(children, tablets), minutes * 60)
    assert (len(foretold.only_questions), len(foretold.nothing)) == (only_questions, nothing)
