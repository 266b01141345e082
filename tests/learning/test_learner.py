import json
import pickle
from dataclasses import asdict, replace
from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest
from pydantic import TypeAdapter

from kidsgames.learning import SKILLS, Learner, Note
from kidsgames.learning.choosing import best_of, from_game, next_skill
from kidsgames.learning.questions import Origin
from kidsgames.model import HelpChoices, Skill
from tests.learning.children import FIRST_DAY, answered, knowing, miss

ONLY_THE_FIRST = Learner.aged(3).as_chosen(HelpChoices(counts_to=3))


def giving(learner, gives, questions=14):
    """The learner of a child who gives `gives(wanted)`, and the numbers that were asked for."""
    rng, wanted = Random(1), []
    for number in range(questions):
        question = learner.question(rng, "give")
        learner = learner.after(question, gives(question.right), FIRST_DAY + timedelta(number // 7))
        wanted.append(question.right)
    return learner, wanted


@pytest.mark.parametrize(
    ("marks", "secure"),
    [
        ("+ | +", 0),
        ("+++++ +++++", 0),
        ("+++ | +++", 1),
        ("++++ | ++++ -", 1),
        ("+++ | +++ ----", 0),
        ("-+-- | +-+-", 0),
        ("----- -- | ++++++ | ++++++", 1),
    ],
)
def test_what_is_secure(marks, secure):
    assert answered(ONLY_THE_FIRST, "count", marks).secure("count") == secure


def test_neither_age_nor_other_skills_make_a_step_secure():
    able = knowing(7, give=8, glance=4, hiding=4)
    assert able.step("count") > Learner.aged(3).step("count")
    assert answered(able, "count", "- | -+").secure("count") == able.secure("count") == 0


@pytest.mark.parametrize(
    ("gives", "secure"),
    [
        (lambda wanted: 1, 0),
        (lambda wanted: min(wanted, 2), 1),
        (lambda wanted: wanted if wanted <= 2 else 9, 2),
        (lambda wanted: min(wanted, 3), 2),
        (lambda wanted: wanted if wanted <= 4 else 9, 4),
    ],
)
def test_a_child_knows_a_number_only_if_they_dont_give_it_for_others(gives, secure):
    assert giving(Learner.aged(3), gives)[0].secure("give") == secure


@pytest.mark.parametrize("age", [3, 4, 5, None])
def test_a_child_who_knows_two_numbers_gets_small_ones_and_no_numerals(age):
    learner, rng = Learner.aged(age), Random(1)
    for number in range(80):
        question = learner.question(rng)
        assert question.right <= 5
        assert question.skill in ("give", "match", "glance", "compare", "count")
        assert question.arrangement != "numerals"
        answer = question.right if max(question.numbers) <= 2 else miss(question)
        learner = learner.after(question, answer, FIRST_DAY + timedelta(number // 7))
    assert (learner.secure("give"), learner.secure("count"), learner.reads) == (2, 0, 0)


def test_skills_open_in_order_and_a_six_year_old_begins_with_all():
    at_once = {"give", "match", "glance", "compare"}
    opening = [set(), {"count"}, {"numeral"}, {"share", "change"}, {"hiding", "track"}]
    for gives, more in enumerate(opening, 1):
        at_once |= more
        assert set(knowing(3, give=gives).open_skills) == at_once & {*SKILLS}
    assert set(Learner.aged(6).open_skills) == {*SKILLS}
    assert not knowing(6, give=2).is_open("hiding")


def test_a_grown_up_can_open_or_close_any_skill():
    choices = HelpChoices(opened=(Skill.TRACK,), closed=(Skill.GIVE,))
    learner = Learner.aged(3).as_chosen(choices)
    asked = {learner.question(Random(seed)).skill for seed in range(60)}
    assert "track" in asked and "give" not in asked
    assert learner.instead_of(Skill.GIVE) in learner.open_skills
    assert Learner.aged(3).as_chosen(HelpChoices(closed=tuple(Skill))).open_skills == ("give",)


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("knows", [0, 1, 3])
def test_the_same_numbers_never_come_twice_running(skill, knows):
    learner, rng, numbers = Learner.aged(4), Random(1), []
    for _ in range(25):
        question = learner.question(rng, skill)
        answer = question.right if question.step <= knows else miss(question)
        learner = learner.after(question, answer, FIRST_DAY)
        numbers.append(question.numbers)
    assert all(this != that for this, that in pairwise(numbers))


@pytest.mark.parametrize(
    "note",
    [
        lambda q, day: Note(q, q.right, day, helped=True),
        lambda q, day: Note(q, None, day),
        lambda q, day: Note(replace(q, origin=Origin.GAME), q.right, day),
    ],
)
def test_help_silence_and_answers_that_were_given_away_prove_nothing_either_way(note):
    for start in (Learner.aged(5), knowing(5, count=3)):
        learner, rng = start, Random(1)
        for day in range(20):
            question = learner.question(rng, "count")
            learner = learner.noted(note(question, FIRST_DAY + timedelta(day)))
        assert learner.belief("count").chances == start.belief("count").chances
        assert (learner.secure("count"), learner.has_met("count")) == (start.secure("count"), True)


def test_a_child_who_gives_no_answer_gets_easier_questions():
    learner, steps = Learner.aged(7), []
    for _ in range(5):
        question = learner.question(Random(1), "count")
        steps.append(question.step)
        learner = learner.noted(Note(question, None, FIRST_DAY))
    assert steps == [4, 3, 2, 1, 1]


@pytest.mark.parametrize("ceiling", [3, 5, 6, 10, 20, 30])
def test_no_history_takes_a_child_above_the_ceiling(ceiling):
    learner, rng = knowing(7, 8, **SKILLS).as_chosen(HelpChoices(counts_to=ceiling)), Random(1)
    for _ in range(60):
        question = learner.question(rng)
        example = learner.example(rng, question.skill)
        assert max(*question.numbers, question.right, *example.numbers) <= ceiling
        learner = learner.after(question, question.right, FIRST_DAY)


def test_numbers_cut_down_to_a_ceiling_prove_no_step():
    assert answered(ONLY_THE_FIRST, "track", "+++++ | +++++").secure("track") == 0


def test_a_new_start_moves_the_child_once():
    choices = HelpChoices(starts_at=6)
    learner = knowing(7, count=5).as_chosen(choices)
    assert [learner.question(Random(1), skill).step for skill in ("count", "give")] == [2, 5]
    assert learner.secure("count") == 5
    assert answered(learner, "count", "+").as_chosen(choices).step("count") == 3


def test_a_teachers_word_sets_a_step_and_later_answers_move_it():
    learner = knowing(5, count=4).observed("count", 2, FIRST_DAY)
    assert (learner.secure("count"), learner.step("count")) == (2, 2)
    assert learner.belief("count").observed
    later = answered(learner, "count", "+++++ | +++++").belief("count")
    assert later.secure > 2 and not later.observed


def test_a_learner_is_as_small_after_a_year_as_after_a_month():
    learner, rng, sizes = Learner.aged(6), Random(1), []
    for number in range(600):
        question = learner.question(rng)
        answer = question.right if rng.random() < 0.9 else rng.choice(question.options)
        learner = learner.after(question, answer, FIRST_DAY + timedelta(number // 2))
        if number in (99, 599):
            sizes.append(len(text := json.dumps(asdict(learner))))
    assert sizes[1] < min(4000, 1.1 * sizes[0])
    assert (
        TypeAdapter(Learner).validate_json(text) == learner == pickle.loads(pickle.dumps(learner))
    )


def asked_of_a_table(questions, ages=(6, 7), **how):
    learners, asked, rng = [Learner.aged(age) for age in ages], [], Random(1)
    for _ in range(questions):
        asked.append(next_skill(learners, rng, asked=asked, **how))
    return asked


def test_a_table_gets_every_skill_that_is_open_to_anyone_before_any_comes_again():
    assert set(asked_of_a_table(len(Skill))) == set(Skill)
    assert set(asked_of_a_table(9, ages=(3, 4))) == set(Learner.aged(3).open_skills)
    assert set(asked_of_a_table(len(Skill), ages=(3, 7))) == set(Skill)
    assert set(asked_of_a_table(12, untimed=True)) == set(Skill) - {"glance"}
    assert set(asked_of_a_table(4, allowed=[Skill.GIVE, Skill.TRACK])) == {"give", "track"}
    assert asked_of_a_table(1, allowed=[Skill.GLANCE], untimed=True) == ["count"]


def test_a_focus_opens_a_skill_unless_the_child_is_known_not_to_be_ready():
    focus, beginner = [Skill.TRACK], knowing(5, give=2)
    assert Learner.aged(5).instead_of(Skill.TRACK, focus) == "track"
    assert Learner.aged(5).instead_of(Skill.TRACK) != "track"
    assert beginner.instead_of(Skill.TRACK, focus) in {*beginner.open_skills} - {"glance"}


def test_the_games_numbers_are_evidence_weighed_by_how_easily_they_are_guessed():
    def chance_after(guess, numbers=(4, 3)):
        question = from_game(Skill.CHANGE, numbers, Random(1), guess)
        assert question.right in question.options
        learner = Learner.aged(5).after(question, question.right, FIRST_DAY)
        return sum(learner.belief("change").chances[3:])

    blank = chance_after(None)
    assert chance_after(0.2) > chance_after(0.5) > blank == chance_after(0.2, numbers=(9, 1))


def test_of_a_turns_questions_the_one_that_suits_the_child_is_taken():
    rng = Random(1)
    give, add = from_game(Skill.GIVE, (2,), rng, 0.3), from_game(Skill.CHANGE, (6, 3), rng, 0.3)
    beginner = knowing(3, give=1)
    assert best_of(replace(beginner, last=None), [give, add], rng) == give
    assert best_of(beginner.after(give, 2, FIRST_DAY), [give, add], rng) is None
    assert best_of(Learner.aged(7), [give, add], rng) == add
