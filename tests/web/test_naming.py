from dataclasses import replace
from random import Random

import pytest

from kidsgames.i18n import Language
from kidsgames.model import BADGES
from kidsgames.play.alarms import alarms
from kidsgames.play.choices import choices
from kidsgames.play.snapshot import take_snapshot
from kidsgames.rules.game import GameName
from kidsgames.views.games import LOOKS
from kidsgames.views.table.prompts import prompt
from tests.play.test_whole_games import VIEW, sitting_of


@pytest.mark.parametrize("name", GameName)
def test_all_through_a_game_two_rabbits_are_called_with_their_colours(name):
    rng, said = Random(1), set()
    sitting = sitting_of(name, (5, 6, 7), rng, short=True)
    pink, bear, blue = sitting.seats
    sitting = replace(sitting, seats=(pink, bear, replace(blue, badge=BADGES[12])))
    while True:
        spoken = prompt(take_snapshot(sitting, VIEW, rng), LOOKS[name]).spoken
        said |= {each.text(Language.EN) for each in spoken}
        if sitting.screen == "end":
            break
        offered = [*choices(sitting, VIEW, rng).items()]
        effects = [each.effect for key, each in offered if key not in ("stop", "leave")]
        sitting = rng.choice(effects + [alarm.effect for alarm in alarms(sitting, rng)])()
    assert {text for text in said if "Rabbit" in text} == {"Pink Rabbit!", "Blue Rabbit!"}
    assert "Bear's turn!" in said
