from functools import reduce

import pytest

from kidsgames.learning.counting import Count, Stage
from kidsgames.learning.counting_range import range_after
from kidsgames.model import Counted, CountingRange, Outcome


def count(things, top=5, luck=0, **more):
    return Count.of(0, things, top=top, luck=luck, **more)


def test_things_are_numbered_in_the_order_they_are_tapped_and_only_once():
    tapped = reduce(Count.tap, [2, 2, 0], count(3))
    assert [tapped.number_on(pile) for pile in range(3)] == [2, None, 1]
    assert (tapped.so_far, tapped.to_tap) == (2, [1])


def test_past_the_range_it_goes_in_tens_then_fives_then_ones():
    along = count(27, top=10)
    assert along.piles == (10, 10, 5, 1, 1)
    assert along.tap(4) == along
    along = reduce(Count.tap, [1, 0, 2, 4, 3], along)
    assert [along.number_on(pile) for pile in along.tapped] == [10, 20, 25, 26, 27]
    assert along.answer(27)[1].outcome is Outcome.ALONG


def test_counting_on_starts_from_the_old_score():
    on = count(2, start=7).tap(0)
    assert (on.so_far, on.total) == (8, 9)
    assert on.answer(9)[1] == Counted(0, 2, Outcome.ALONE)


@pytest.mark.parametrize("things", range(1, 49))
def test_one_of_three_answers_is_right_and_its_place_varies(things):
    offers = [count(things, luck=luck).answers for luck in range(3)]
    assert all(len(set(answers)) == 3 and min(answers) >= 1 for answers in offers)
    assert {answers.index(things) for answers in offers} == set(range(min(3, things)))


def test_a_wrong_answer_leads_to_counting_together():
    again, counted = reduce(Count.tap, range(3), count(3)).answer(4)
    assert (again.stage, again.tapped, again.total) == (Stage.TOGETHER, (), 3)
    assert counted == Counted(0, 3, Outcome.MISSED)


@pytest.mark.parametrize(
    ("top", "history", "expected"),
    [
        (5, "5 4", 5),
        (5, "5 4 5", 10),
        (5, "5 1 4 2 5", 10),
        (5, "1 2 3 3 3", 5),
        (5, "5 5 5? 5", 5),
        (5, "2? 3? 2?", 3),
        (5, "2? 3? 1 2?", 5),
        (5, "9? 9? 9?", 5),
        (3, "2? 2? 2?", 3),
        (30, "30 29 28", 30),
        (5, "5 5 5 9 9 9", 20),
    ],
)
def test_the_range_moves_after_three_of_a_kind(top, history, expected):
    """In a history, a question mark is a wrong answer."""
    counts = [
        Counted(0, int(word.strip("?")), Outcome.MISSED if "?" in word else Outcome.ALONE)
        for word in history.split()
    ]
    assert range_after(CountingRange(top), counts).top == expected
