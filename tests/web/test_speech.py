"""Every line of every question has a clip, and the voice is left the time that it takes."""

from dataclasses import replace
from random import Random

import pytest

from kidsgames.i18n import Language, line
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.winnings import Occasion, count_of, questions_about
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.sentences import seconds_to_say
from kidsgames.rules.game import GameName


def every_question():
    """With whether it comes from the game."""
    rng = Random(0)
    for kind in KINDS.values():
        for number, step in enumerate(kind.steps, 1):
            for case in rng.sample(list(step.cases), min(80, len(step.cases))):
                question = kind.about(case, number, rng)
                yield question, False
                if question.skill == "compare" and question.top >= 10:
                    yield replace(question, fewest=True), False
    for score in range(1, 49):
        yield count_of(score, rng), True
        for things in range(1, min(score, 4) + 1):
            for won in (True, False):
                occasion = Occasion(0, things, won, score, rival=5)
                yield from ((each, True) for each in questions_about(occasion, rng, untimed=False))


@pytest.mark.parametrize("game", GameName)
def test_every_line_of_every_question_is_recorded(game):
    lines = set()
    for question, from_game in every_question():
        corner = Corner(0, 1, game, question, from_game=from_game).begun()
        lines |= {*corner.lines, *corner.at(Stage.ASK).lines}
        corner = corner.teaching()
        while not corner.second_try:
            lines, corner = lines | {*corner.lines}, corner.heard()
    for language in Language:
        clips = {each.clip(language).partition("/")[2] for each in lines}
        assert not clips - {file.stem for file in (language.folder / "voice").glob("*.mp3")}


def test_a_speech_is_timed_by_its_clips_in_each_language():
    short, long = [line("number", number=2)], [line("hop-for-each", game="hens")]
    english, both = [Language.EN], [Language.EN, Language.JA]
    assert 0.4 < seconds_to_say(short, english) < 1 < 2 < seconds_to_say(long, english) < 3.5
    assert seconds_to_say(long, both) > 2 * seconds_to_say(long, english)
