"""A small run of each figure in docs/simulations.md, held to its target with a little slack."""

from random import Random
from statistics import mean

import pytest

from scripts.maths_figures import evidence
from scripts.model_children import Knower, Repeater


def test_model_children_give_as_the_real_ones_did():
    child = Knower(2, Random(1))
    given = [child.gives(3) for _ in range(2000)]
    assert mean(each == 3 for each in given) == pytest.approx(0.36, abs=0.03)
    assert mean(each <= 2 for each in given) == pytest.approx(0.03, abs=0.015)
    assert mean(each >= 8 for each in given) == pytest.approx(0.18, abs=0.03)


@pytest.mark.parametrize("model", [Knower, Repeater])
def test_children_are_placed_by_what_they_can_give(model):
    found = evidence.giving(250, model)
    assert found.exact >= 0.68 and found.too_high <= 0.1
    assert 0.68 <= found.right <= 0.85 and found.found >= 0.85


def test_a_child_who_slips_is_placed_and_is_mostly_right():
    found = evidence.placing(15)
    assert found.exact >= 0.65 and found.too_high <= 0.04 and 0.7 <= found.right <= 0.85


@pytest.mark.parametrize("habit", ["always one", "not the last right answer", "only watching"])
def test_a_habit_is_not_called_secure(habit):
    assert evidence.called_secure(habit, 6) <= 0.03


def test_a_child_who_learns_is_moved_up_and_a_need_is_soon_named():
    assert evidence.moved_up(60)[0] >= 0.7
    assert evidence.need_named(20) >= 0.9
