"""The key figures of scripts/maths, from a few tables."""

from random import Random
from statistics import mean

import pytest

from kidsgames.rules.game import GameName
from scripts.maths_figures import lengths
from scripts.maths_figures.clock import Pace
from scripts.maths_figures.table import Child, Party
from scripts.model_children import Slipper


@pytest.mark.parametrize(("short", "questions"), [(False, 12), (True, 10)])
def test_every_child_is_asked_enough(short, questions):
    fewest = lengths.fewest([(3,), (7, 7), (4, 5, 6, 7)], short=short)
    assert fewest.questions >= questions
    assert fewest.skills >= 5


def test_four_children_neither_wait_long_nor_are_hurried():
    _, later = lengths.games(GameName.CATS, (4, 4, 4, 4), slowness=1, tables=1)
    assert max(each.timing.longest_wait for each in later) <= 90
    assert mean(each.timing.seconds for each in later) <= 10 * 60
    notes = [note for each in later for notes in each.notes for note in notes]
    assert all(note.answer is not None for note in notes if not note.helped)


def test_quick_children_leave_room_for_a_slow_turn():
    """Their turns most often go by with no round, and the worst wait is half as long again."""
    _, later = lengths.games(GameName.CATS, (7, 7, 7, 7), slowness=1, tables=1)
    assert mean(each.timing.longest_wait for each in later) <= 60


@pytest.mark.parametrize("ages", [(7,), (3, 4, 5)])
def test_only_the_questions_take_about_three_minutes(ages):
    assert all(150 <= each.timing.seconds <= 220 for each in lengths.only_the_questions(ages, 1))


def test_help_proves_nothing():
    rng = Random(0)
    child = Child(5, Slipper.anyone(rng), asks_for_help=True)
    (notes,) = Party([child], Pace(rng)).play(GameName.CATS).notes
    assert sum(note.right for note in notes) >= 12
    assert not any(note.proves for note in notes)
