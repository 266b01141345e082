"""The time that a table leaves the voice, against the clips that it plays."""

from dataclasses import replace
from random import Random

import pytest

from kidsgames.assets import LOCALES
from kidsgames.i18n import Language
from kidsgames.learning import SKILLS
from kidsgames.model import TableSettings
from kidsgames.play.alarms import alarms
from kidsgames.play.games import dealt
from kidsgames.play.questions.asking import for_each_screen_group
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.round import Moment
from kidsgames.play.questions.voice import Voice
from kidsgames.play.snapshot import take_snapshot
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import GameName
from kidsgames.school.seating import seats_for, with_guest
from kidsgames.views.games import LOOKS
from kidsgames.views.table.prompts import prompt
from tests.questions import asking

BYTES_A_SECOND = 5000
PAUSE = 0.2


def seconds_to_spare(sitting, language):
    spoken = prompt(
        take_snapshot(sitting, Viewer("view"), Random(0)), LOOKS[sitting.game.name]
    ).spoken
    names = (each.clip(language).partition("/")[2] for each in spoken)
    sizes = [(LOCALES / language / "voice" / f"{name}.mp3").stat().st_size for name in names]
    speech = sum(sizes) / BYTES_A_SECOND + PAUSE * (len(sizes) - 1)
    return alarms(sitting, Random(0))[0].seconds - speech


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", GameName)
def test_no_question_is_cut_off_or_followed_by_a_long_silence(game, language):
    players = with_guest(with_guest([], 5, language), 5, language)
    seats, spare = seats_for(players, TableSettings()), {}
    for skill, steps in SKILLS.items():
        for step in range(1, steps + 1):
            table = dealt("id", game, seats, TableSettings(), 0, Random(step))
            sitting = asking(table, skill, (step, step))
            sitting = sitting.within(replace(sitting.scene, moment=Moment.READY))
            spare[skill, step, "everyone"] = seconds_to_spare(sitting, language)
            round = replace(sitting.scene, voices=(Voice(busy=False),) * 2)
            (rested,) = for_each_screen_group(sitting, round)
            for stage in {round.corners[0].stage, Stage.ASK}:
                told = rested.telling(round.corners[0].at(stage))
                spare[skill, step, stage] = seconds_to_spare(told, language)
    assert {key: seconds for key, seconds in spare.items() if not 0 <= seconds <= 2} == {}
