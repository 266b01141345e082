"""What holds for both games."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kidsgames.rules.cats import Cat, Draw
from kidsgames.rules.game import BadSetup, GameName, IllegalMove, Skip, Stop, TimeUp
from kidsgames.rules.hens import Place
from kidsgames.rules.record import parse_record
from tests.rules.games import after, candidates, opening, random_record

pytestmark = pytest.mark.parametrize("name", GameName)
seeds = st.integers(0, 10_000)


def test_turns_pass_to_the_next_seat_from_the_first(name):
    game = opening(name, players=3, first=2)
    assert [after(game, *[Skip()] * n).turns.seat for n in range(4)] == [2, 0, 1, 2]


@pytest.mark.parametrize(("players", "first"), [(1, 0), (5, 0), (2, 2), (2, -1)])
def test_there_are_two_to_four_seats(name, players, first):
    with pytest.raises(BadSetup):
        opening(name, players, first)


def test_time_up_lets_the_round_finish(name):
    game = after(opening(name, players=3, first=1), Skip(), TimeUp(), Skip())
    assert not game.turns.over
    assert after(game, Skip()).turns.over


def test_time_up_on_the_first_seat_gives_everyone_one_more_turn(name):
    game = after(opening(name), TimeUp(), Skip())
    assert not game.turns.over
    assert after(game, Skip()).turns.over


def test_a_second_time_up_changes_nothing(name):
    game = after(opening(name), TimeUp())
    assert after(game, TimeUp()) == game


def test_the_other_games_moves_are_illegal(name):
    with pytest.raises(IllegalMove):
        opening(name).play(Draw((Cat.PINK,) * 3) if name is GameName.HENS else Place(0))


@given(seeds)
def test_house_moves_are_legal_in_every_phase_and_win_nothing(name, seed):
    for game, _ in random_record(name, seed, 40).steps():
        for move in (Skip(), TimeUp(), Stop()):
            assert after(game, move).view().scores == game.view().scores
        assert after(game, Stop()).view().phase == "over"


@given(seeds)
def test_no_move_is_legal_after_the_end(name, seed):
    game = random_record(name, seed, 60).replay()
    game = game if game.turns.over else after(game, Stop())
    for move in [*candidates(game, Random(seed)), Skip(), TimeUp(), Stop()]:
        with pytest.raises(IllegalMove, match="over"):
            game.play(move)


@given(seeds)
def test_the_highest_scores_win_or_together_everyone(name, seed):
    game = random_record(name, seed).replay()
    if not game.turns.over:
        assert game.view().winners == ()
        game = after(game, Stop())
    scores = game.view().scores
    best = [seat for seat, score in enumerate(scores) if score == max(scores)]
    assert list(game.view().winners) == (list(range(len(scores))) if game.turns.together else best)


@given(seeds)
def test_a_record_replays_to_the_same_state(name, seed):
    record = random_record(name, seed)
    reread = parse_record(json.loads(json.dumps(record.to_json())))
    assert reread == record
    assert reread.replay() == record.replay()
