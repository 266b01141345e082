"""At every step of every skill, nothing on the page or in the voice tells the answer."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from kidsgames.i18n import Language
from kidsgames.model import Skill
from kidsgames.play.games import dealt
from kidsgames.play.questions.corner import Stage
from kidsgames.play.snapshot import take_snapshot
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import GameName
from kidsgames.school.seating import seats_for, with_guest
from kidsgames.settings import TableSettings
from kidsgames.views.games import LOOKS
from kidsgames.views.parts import Part
from kidsgames.views.questions.corners import corners
from kidsgames.views.table.prompts import prompt
from tests.learning.test_questions import STEPS, every_step
from tests.questions import asking

SEATS = seats_for(with_guest([], 5, Language.EN), TableSettings())
DEALS = 12
PLACES = {1, 2, 3}  # a screen reader's names for the dishes


def about_to_answer(skill, step, seed):
    """The question, its corner, and what is said, once all that can be touched has been."""
    game, rng = list(GameName)[seed % 2], Random(seed)
    sitting = asking(dealt("id", game, SEATS, TableSettings(), 0, rng), skill, [step])
    (corner,) = sitting.scene.corners
    said = [*corner.lines]
    corner = corner.at(Stage.ASK)
    corner = replace(corner, marked=tuple(corner.to_tap))
    round = replace(sitting.scene, corners=(corner,))
    snapshot = take_snapshot(sitting.within(round), Viewer("view"), rng)
    said += prompt(snapshot, LOOKS[game]).spoken
    return corner.question, corners(snapshot, round, LOOKS[game]), said


def is_a(part, kind):
    return kind in part.attributes.get("class", "").split()


def parts(whole, but=None):
    if not is_a(whole, but):
        yield whole
        for child in whole.children:
            if isinstance(child, Part):
                yield from parts(child, but)


def numbers_in(texts):
    return {int(number) for text in texts for number in re.findall(r"\d+", text)}


def given(question):
    """What the question itself has to tell."""
    match question.skill, question.numbers:
        case Skill.GLANCE | Skill.COUNT | Skill.MATCH | Skill.SHARE, _:
            return set()
        case Skill.TRACK, (stands_on, 1) if stands_on and question.top == 5:
            return {*range(1, stands_on + 1)}
        case Skill.COMPARE, numbers:
            return PLACES | {*numbers} if question.arrangement == "numerals" else PLACES
    return {*map(abs, question.numbers)}


@every_step
def test_no_number_is_written_or_said_but_the_questions_own(skill, step):
    for seed in range(DEALS):
        question, corner, said = about_to_answer(skill, step, seed)
        shown = list(parts(corner, but="answers"))
        written = [child for part in shown for child in part.children if isinstance(child, str)]
        labels = [part.attributes.get("aria-label", "") for part in shown]
        spoken = [each.text(Language.EN) for each in said]
        assert spoken
        assert numbers_in(written + labels + spoken) <= given(question), question


@pytest.mark.parametrize(("skill", "step"), [each for each in STEPS if each[0] != Skill.COMPARE])
def test_the_answers_look_the_same_whichever_is_right(skill, step):
    """In compare, they are the dishes themselves. A glance's whole corner is the same.

    A row to twenty shows only the half that holds the answer, and stones follow the badge.
    """
    looks = defaultdict(set)
    for seed in range(0, DEALS, 2):
        question, corner, _ = about_to_answer(skill, step, seed)
        (row,) = (part for part in parts(corner) if is_a(part, "answers"))
        looks[question.options].add(repr(corner if skill is Skill.GLANCE else row))
    assert all(len(options) >= 3 and len(each) == 1 for options, each in looks.items())
    assert len(looks) <= 2 or skill in (Skill.TRACK, Skill.NUMERAL)


@pytest.mark.parametrize("step", range(1, 6))
def test_a_numeral_is_heard_but_is_written_only_on_its_card(step):
    rng = Random(step)
    sitting = asking(dealt("id", GameName.HENS, SEATS, TableSettings(), 0, rng), "numeral", [step])
    snapshot, (corner,) = take_snapshot(sitting, Viewer("view"), rng), sitting.scene.corners
    told = prompt(snapshot, LOOKS[GameName.HENS])
    assert numbers_in(each.text(Language.EN) for each in told.spoken) == {corner.own.right}
    assert not numbers_in(each.text(Language.EN) for each in (*told.preamble, told.shown))
    shown = corners(snapshot, sitting.scene, LOOKS[GameName.HENS])
    assert not any(is_a(part, "hands") for part in parts(shown))
