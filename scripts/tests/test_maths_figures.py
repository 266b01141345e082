"""The key figures of scripts/maths, from a few tables."""

from random import Random
from statistics import mean

import pytest

from kidsgames.rules.game import GameName
from scripts.maths_figures import pacing
from scripts.maths_figures.clock import Pace
from scripts.maths_figures.table import Child, Party
from scripts.model_children import Slipper


@pytest.mark.parametrize("name", GameName)
@pytest.mark.parametrize("ages", [(3, 6), (4, 5, 6, 7)])
def test_a_game_is_mostly_play_and_still_asks_enough(name, ages):
    first, later = pacing.games(name, ages, Pace(Random(0)))
    assert first.timing.to_first_move <= 45
    assert later.timing.to_first_move <= 10
    assert mean(map(pacing.share_on_questions, (first, later))) <= 0.28
    for played in (first, later):
        assert played.timing.last_move_to_cheer <= 30
        assert played.timing.most_between_moves == 1
        assert all(len(notes) >= 7 for notes in played.notes)
        assert all(sum(note.proves for note in notes) >= 4 for notes in played.notes)


@pytest.mark.parametrize("others", [0, 1])
def test_a_child_who_only_watches_is_still_asked(others):
    pace = Pace(Random(0))
    party = pacing.party_of((4,) * (1 + others), pace)
    party.children[0].only_watches = True
    own, *_ = party.play(GameName.HENS).notes
    assert len(own) >= 4
    assert all(note.answer is None for note in own)


@pytest.mark.parametrize("ages", [(7,), (3, 4, 5)])
def test_a_picnic_takes_about_three_minutes(ages):
    assert 160 <= pacing.picnic(ages, Pace(Random(0))).timing.seconds <= 225


def test_help_proves_nothing():
    rng = Random(0)
    child = Child(5, Slipper.anyone(rng), asks_for_help=True)
    (notes,) = Party([child], Pace(rng)).play(GameName.CATS).notes
    assert sum(note.right for note in notes) >= 7
    assert not any(note.proves for note in notes)
