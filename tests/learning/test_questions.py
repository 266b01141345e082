"""Every skill at every step: one right answer, balanced, and nothing given away."""

import json
from collections import Counter
from dataclasses import asdict
from functools import cache
from itertools import combinations
from random import Random

import pytest
from pydantic import TypeAdapter

from kidsgames.learning import SKILLS, Learner, Question
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.questions import THE_SAME, Arrangement
from kidsgames.learning.trays import tray
from tests.learning.children import FIRST_DAY

# The least and the most that a step's largest amount can be.
RANGES = {
    "give": [(1, 1), (2, 2), (3, 3), (4, 4), (5, 6), (7, 10), (11, 20), (21, 50)],
    "match": [(1, 3), (4, 6), (3, 6)],
    "glance": [(1, 2), (3, 3), (3, 5), (6, 10)],
    "compare": [(3, 6), (4, 6), (4, 6), (2, 6), (7, 10), (10, 20), (30, 99)],
    "count": [(1, 3), (4, 6), (6, 10), (11, 20), (21, 99)],
    "numeral": [(1, 3), (3, 5), (0, 10), (11, 20), (21, 99)],
    "share": [(2, 4), (6, 10), (3, 9), (6, 20)],
    "change": [(2, 4), (2, 5), (6, 10), (11, 18), (11, 20)],
    "hiding": [(3, 4), (5, 5), (6, 10), (10, 20)],
    "track": [(2, 5), (1, 3), (6, 10), (11, 20), (20, 99)],
}
STEPS = [(skill, step) for skill, steps in SKILLS.items() for step in range(1, steps + 1)]
every_step = pytest.mark.parametrize(("skill", "step"), STEPS)


@cache
def dealt(skill, step):
    rng = Random(step)
    return [KINDS[skill].ask(step, rng) for _ in range(270)]


def solutions(question):
    first, last = question.numbers[0], question.numbers[-1]
    if question.skill == "compare":
        if first == last:
            return [each for each in question.options if each == THE_SAME]
        wanted = (min if question.fewest else max)(question.numbers)
        return [place for place, amount in enumerate(question.numbers) if amount == wanted]
    if question.skill == "share":
        return [each for each in question.options if 0 <= first - each * last < last]
    answer = {"change": first + last, "track": first + last, "hiding": first - last}
    return [each for each in question.options if each == answer.get(question.skill, first)]


def test_the_skills_and_their_steps():
    assert json.loads(json.dumps(SKILLS)) == {skill: len(steps) for skill, steps in RANGES.items()}


@every_step
def test_there_is_one_right_answer_in_the_steps_range(skill, step):
    least, most = RANGES[skill][step - 1]
    for question in dealt(skill, step):
        assert (question.skill, question.step) == (skill, step)
        assert solutions(question) == [question.right]
        assert least <= max(*question.numbers, question.right) <= most


@every_step
def test_the_options_say_nothing_about_the_answer(skill, step):
    rows = {question.options for question in dealt(skill, step)}
    if skill == "numeral":
        places = Counter(q.options.index(q.right) for q in dealt(skill, step))
        assert {len(set(row)) for row in rows} == {5} and min(places.values()) > 270 / 8
        return
    (options,) = rows
    assert options == tuple(range(options[0], options[-1] + 1))
    if skill in ("give", "match"):
        assert options[-1] > RANGES[skill][step - 1][1]


@every_step
def test_no_answer_and_no_number_in_view_is_right_more_often_than_the_learner_allows(skill, step):
    questions, guess = dealt(skill, step), KINDS[skill].guess(step)
    rights = Counter(question.right for question in questions)
    if len(rights) > 1:
        assert max(rights.values()) <= 270 * guess + 22
    if skill in ("change", "hiding", "track") and questions[0].arrangement != "queue":
        for place in (0, 1):
            assert sum(abs(q.numbers[place]) == q.right for q in questions) <= 270 * guess + 22


@every_step
def test_a_step_is_found_again_by_its_name_and_by_its_numbers(skill, step):
    kind = KINDS[skill]
    assert kind.step_named(kind.steps[step - 1].name) == step
    for question in dealt(skill, step)[:10]:
        assert kind.step_of(question.numbers) <= step
        assert max(*question.numbers, question.right) <= question.top


@pytest.mark.parametrize("look", ["sizes", "lengths"])
def test_the_most_looks_biggest_no_more_often_than_smallest(look):
    for step in range(1, SKILLS["compare"] - 1):
        unequal = (q for q in dealt("compare", step) if q.right < len(q.numbers))
        looks = Counter(getattr(q, look)[q.right] for q in unequal)
        assert abs(looks[1] - looks[3]) < 40


def test_fewest_comes_later_and_doubles_and_tens_are_met():
    fewest = [any(q.fewest for q in dealt("compare", n + 1)) for n in range(SKILLS["compare"])]
    assert fewest == [False] * (len(fewest) - 3) + [True] * 3
    assert {(3, 3), (4, 4), (5, 5)} <= {q.numbers for q in dealt("change", 3)}
    assert all(q.numbers[0] // 10 < q.right // 10 for q in dealt("track", SKILLS["track"]))


@every_step
def test_a_question_survives_json(skill, step):
    question = dealt(skill, step)[0]
    assert TypeAdapter(Question).validate_json(json.dumps(asdict(question))) == question


@pytest.mark.parametrize("arrangement", [Arrangement.ROW, Arrangement.FIVES, Arrangement.SCATTERED])
def test_things_lie_inside_their_tray_and_apart(arrangement):
    for seed in range(60):
        things = seed % 10 + 1
        laid = tray(things, arrangement, seed)
        assert (len(laid.spots), laid) == (things, tray(things, arrangement, seed))
        assert all(
            0 <= x <= laid.width - 0.99 and 0 <= y <= laid.height - 0.99 for x, y in laid.spots
        )
        for (x, y), (u, v) in combinations(laid.spots, 2):
            assert max(abs(x - u), abs(y - v)) >= 0.99


def test_an_answer_must_be_an_option():
    question = dealt("count", 1)[0]
    with pytest.raises(ValueError, match="options"):
        Learner.aged(4).after(question, 6, FIRST_DAY)
