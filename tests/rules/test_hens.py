from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kidsgames.rules.game import BadSetup, IllegalMove, Skip
from kidsgames.rules.hens import DECK, Choose, Colour, Face, Flip, Missed, Place, Roll, Shown, Won
from tests.rules.games import after, opening, random_record

GAME = opening("hens", pans=(1, 2, 3))
SEEKING_TWO_RED = after(GAME, Place(1), Roll(Face.RED))


def test_an_egg_wins_the_pan_at_once():
    game = after(GAME, Place(2), Roll(Face.EGG))
    assert (game.view().scores, game.turns.seat, game.phase) == ((3, 0), 1, "place")


def test_a_hen_lets_the_player_choose():
    game = after(GAME, Place(0), Roll(Face.HEN))
    assert game.phase == "choose"
    assert after(game, Choose(Colour.BLUE), Flip(2)).view().scores == (1, 0)


def test_a_right_card_stays_up_until_the_pan_is_won():
    one = after(SEEKING_TWO_RED, Flip(4))
    assert (one.view().cards[4], one.view().found, one.turns.seat) == (Colour.RED, 1, 0)
    step = one.play(Flip(8))
    assert step.events == (Shown(8, Colour.RED), Won(0, 2))
    assert step.game.view().cards == (None,) * 16


def test_a_wrong_card_is_shown_and_the_pan_stays():
    step = after(SEEKING_TWO_RED, Flip(4)).play(Flip(1))
    assert step.events == (Shown(1, Colour.YELLOW), Missed())
    view = step.game.view()
    assert (view.turns.seat, view.free_pans, view.cards) == (1, [0, 1, 2], (None,) * 16)


def test_skipping_turns_the_cards_down():
    assert after(SEEKING_TWO_RED, Flip(4), Skip()).view().cards == (None,) * 16


def test_the_last_pan_ends_the_game_in_mid_round():
    view = after(opening("hens", players=4, pans=(2,)), Place(0), Roll(Face.EGG)).view()
    assert (view.phase, view.winners) == ("over", (0,))


@pytest.mark.parametrize(
    ("game", "move", "cause"),
    [
        (GAME, Place(3), "no pan 3"),
        (GAME, Place(-1), "no pan -1"),
        (after(GAME, Place(0), Roll(Face.EGG)), Place(0), "pan 0 is already taken"),
        (GAME, Flip(0), "flip is not allowed in the place phase"),
        (SEEKING_TWO_RED, Choose(Colour.RED), "choose is not allowed"),
        (SEEKING_TWO_RED, Flip(16), "no card 16"),
        (SEEKING_TWO_RED, Flip(-1), "no card -1"),
        (after(SEEKING_TWO_RED, Flip(4)), Flip(4), "card 4 is already face up"),
    ],
)
def test_illegal_moves(game, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        game.play(move)


@pytest.mark.parametrize(
    "setup",
    [
        {"pans": ()},
        {"pans": (1,) * 13},
        {"pans": (0,)},
        {"pans": (5,)},
        {"cards": DECK[:12]},
        {"cards": (Colour.RED, *DECK[:-1])},
    ],
)
def test_bad_setups(setup):
    with pytest.raises(BadSetup):
        opening("hens", **setup)


@given(st.integers(0, 10_000))
def test_eggs_are_conserved_and_cards_never_move(seed):
    record = random_record("hens", seed)
    eggs = sum(pan.eggs for pan in record.opening.pans)
    for _, step in record.steps():
        view = step.game.view()
        assert sum(view.scores) + sum(view.pans[pan].eggs for pan in view.free_pans) == eggs
        assert step.game.cards == record.opening.cards


@given(st.integers(0, 10_000))
def test_the_view_is_the_same_whatever_lies_face_down(seed):
    rng = Random(seed)
    for game, _ in random_record("hens", seed, 80).steps():
        cards = [c if i in game.found else rng.choice(DECK) for i, c in enumerate(game.cards)]
        assert replace(game, cards=tuple(cards)).view() == game.view()
