import pytest

from kidsgames.rules.game import GameName
from kidsgames.settings import TableSettings
from scripts.fair_chance import HELD_TO_TARGET, Match, simulate
from scripts.full_baskets import Party, share_filled


@pytest.mark.parametrize("match", HELD_TO_TARGET, ids=str)
def test_the_chick_gives_a_four_year_old_a_better_chance(match):
    helped, alone = (simulate(match, helped=h, games=60) for h in (True, False))
    assert helped.share > max(0.35, alone.share + 0.1)


def test_equals_win_about_half_their_games():
    assert 0.35 < simulate(Match(7, 7), helped=True, games=60).share < 0.65


@pytest.mark.parametrize("game", GameName)
@pytest.mark.parametrize("minutes", [5, 15])
def test_three_year_olds_nearly_always_fill_the_basket(game, minutes):
    settings = TableSettings(together=True, little=True, minutes=minutes)
    assert share_filled(Party(game, (3, 3), settings), games=20) >= 0.9
