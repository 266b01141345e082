from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kidsgames.rules.cats import Call, Cat, Draw, Feed, Hide, NoCall
from kidsgames.rules.game import IllegalMove, Skip
from tests.rules.games import after, opening, random_record

BLACK, WHITE, ORANGE, BLUE, PINK = Cat
GAME = opening("cats", players=3)
DEALT = (Draw((BLACK, PINK, BLUE)), Hide())
ALL_RIGHT = (Feed(2, BLUE), Feed(0, BLACK), Feed(1, PINK))
ONE_WRONG = (Feed(0, BLACK), Feed(1, WHITE), Feed(2, BLUE))


def with_bowls(*bowls):
    return replace(GAME, bowls=bowls)


def test_titbits_enter_the_bowl_in_the_order_they_fell():
    assert after(GAME, *DEALT, *ALL_RIGHT, NoCall()).bowls == ((BLUE, BLACK, PINK), (), ())


def test_with_no_call_the_feeder_keeps_even_wrong_ones():
    assert after(GAME, *DEALT, *ONE_WRONG, NoCall()).view().scores == (3, 0, 0)


def test_a_right_call_takes_what_has_fallen_and_the_rest_goes_back():
    game = after(GAME, *DEALT, *ONE_WRONG[:2], Call(2))
    assert (game.bowls, game.supply.total(), game.turns.seat) == (((), (), (BLACK, PINK)), 33, 1)


def test_a_false_caller_returns_the_titbit_that_came_last():
    game = after(with_bowls((), (WHITE, ORANGE), ()), *DEALT, ALL_RIGHT[0], Call(1))
    assert game.bowls == ((BLUE,), (WHITE,), ())
    assert game.supply[ORANGE] == 7


def test_an_empty_bowl_pays_nothing():
    assert after(GAME, *DEALT, *ALL_RIGHT, Call(1)).view().scores == (3, 0, 0)


def test_skipping_returns_fallen_titbits_too():
    assert after(GAME, *DEALT, *ALL_RIGHT, Skip()).supply == GAME.supply


def test_together_only_right_titbits_are_kept():
    game = after(opening("cats", together=True), *DEALT, *ONE_WRONG, NoCall())
    assert (game.bowls[0], game.supply[PINK]) == ((BLACK, BLUE), 7)


def test_the_last_round_stays_the_last_after_a_penalty():
    game = after(with_bowls((WHITE,) * 6, (), ()), *DEALT, *ALL_RIGHT, NoCall())
    game = after(game, *DEALT, *ALL_RIGHT, Call(0))
    assert (game.view().scores, game.turns.over) == ((8, 3, 0), False)
    assert after(game, Skip()).turns.over


def test_nine_in_the_last_seats_bowl_ends_the_game_at_once():
    game = after(with_bowls((), (), (WHITE,) * 6), Skip(), Skip(), *DEALT, *ALL_RIGHT, NoCall())
    assert game.view().winners == (2,)


def test_a_short_supply_gains_one_of_each_colour_for_good():
    game = replace(GAME, box=(BLACK,) * 3)
    assert after(game, Draw((BLACK,) * 3)).box == game.box
    assert after(game, Draw((BLACK,) * 4), Skip()).supply == Counter([*game.box, *Cat])


@pytest.mark.parametrize(
    ("game", "move", "cause"),
    [
        (GAME, Draw((BLACK, PINK)), "three or four"),
        (GAME, Draw((BLACK,) * 5), "three or four"),
        (with_bowls((PINK,) * 5, (), ()), Draw((PINK,) * 3), "only 2 pink"),
        (after(GAME, DEALT[0]), Feed(0, BLACK), "feed is not allowed in the look phase"),
        (after(GAME, *DEALT), Feed(3, BLACK), "no titbit 3"),
        (after(GAME, *DEALT), Call(1), "at least one fallen"),
        (after(GAME, *DEALT, ALL_RIGHT[0]), ALL_RIGHT[0], "already fallen"),
        (after(GAME, *DEALT, ALL_RIGHT[0]), NoCall(), "not allowed in the feed phase"),
        (after(GAME, *DEALT, *ALL_RIGHT), Call(0), "feeder may not"),
        (after(GAME, *DEALT, *ALL_RIGHT), Call(3), "no player 3"),
        (after(opening("cats", together=True), *DEALT, *ONE_WRONG), Call(1), "nobody may call"),
    ],
)
def test_illegal_moves(game, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        game.play(move)


@given(st.integers(0, 10_000))
def test_titbits_are_conserved_colour_by_colour(seed):
    of_each = 7
    for before, step in random_record("cats", seed).steps():
        game = step.game
        of_each += not before.titbits and before.supply.total() < len(game.titbits)
        held = Counter(game.titbits) + Counter(kind for bowl in game.bowls for kind in bowl)
        assert held + game.supply == dict.fromkeys(Cat, of_each)


@given(st.integers(0, 10_000))
def test_once_hidden_the_view_is_the_same_whatever_was_drawn(seed):
    rng = Random(seed)
    for game, _ in random_record("cats", seed, 80).steps():
        if game.phase == "look":
            assert game.view().titbits == game.titbits
        else:
            others = tuple(rng.choice(list(Cat)) for _ in game.titbits)
            assert replace(game, titbits=others).view() == game.view()
