from datetime import timedelta

import pytest

from kidsgames.model import Skill
from kidsgames.store import corrections, erasing, learners, notes, observations, questions, reports
from tests.store.answers import add_answers, knowing
from tests.store.samples import TODAY, bring_in, named
from tests.store.term import play_a_term


@pytest.fixture
def ada(db):
    bring_in(db, "Ada, 5\nBen, 5")
    return named(db, "Ada")


def beliefs(db, child):
    return {each.skill: each for each in learners.load(db, [child], TODAY)[child.id].beliefs}


def giving(db, child):
    return reports.of(db, [child], TODAY)[child.id].skills[Skill.GIVE]


@pytest.mark.parametrize("step", [0, 2, 8])
def test_an_observation_sets_a_step_until_it_is_removed(db, ada, step):
    add_answers(db, ada, knowing(5))
    before = giving(db, ada)
    corrections.observe(db, ada.id, TODAY - timedelta(100), Skill.GIVE, "", step)
    seen = giving(db, ada)
    assert (before.secure, seen.secure, seen.observed) == (5, step, True)
    assert list(seen.reached) == sorted(seen.reached)
    assert seen.need == (None if step == 8 else (Skill.GIVE, step + 1))
    corrections.remove_observation(db, ada.id, *observations.of(db, ada.id))
    assert giving(db, ada) == before


def test_later_answers_move_a_step_that_a_teacher_set(db, ada):
    corrections.observe(db, ada.id, TODAY, Skill.GIVE, "", 2)
    add_answers(db, ada, knowing(5))
    assert (giving(db, ada).secure, giving(db, ada).observed) == (5, False)


def test_a_forgotten_game_is_as_if_never_played_and_observations_keep_their_places(db, ada):
    def see(step):
        corrections.observe(db, ada.id, TODAY, Skill.GIVE, "", step)

    ben = named(db, "Ben")
    (impostor,) = play_a_term(db, ada, 7, weeks=1, beside=ben)
    note = next(map(questions.note_in, db.execute("SELECT * FROM questions")))
    notes.add(db, impostor, 1, note)
    see(1)
    own = play_a_term(db, ada, 3, weeks=3)
    see(3)
    own += play_a_term(db, ada, 3.5, weeks=1)
    as_saved = beliefs(db, ada)
    learners.reread(db, ada.id)
    assert beliefs(db, ada) == as_saved

    *_, listed = corrections.games_of(db, ada.id)
    assert (listed.id, listed.activity, listed.asked, listed.beside) == (
        impostor,
        "cats",
        14,
        ("Ben",),
    )
    corrections.forget_game(db, ada.id, impostor)
    assert [game.id for game in corrections.games_of(db, ada.id)] == own[::-1]
    assert [each.questions_before for each in observations.of(db, ada.id)] == [42, 0]
    assert sum(each.asked for each in beliefs(db, ada).values()) == 56
    assert len(notes.latest(db, ben.id, 9)) == 1


def test_a_comment_replaces_only_the_one_that_it_was_made_from(db, ada):
    assert reports.change_comment(db, ada.id, "", "First") == "First"
    assert reports.save_enjoys(db, ada.id, Skill.COUNT)
    assert reports.change_comment(db, ada.id, "", "From another tab") == "First"
    assert reports.change_comment(db, ada.id, "First", "Second") == "Second"
    (record,) = reports.load(db, lambda child: child == ada, TODAY)
    assert (record.comment, record.enjoys) == ("Second", Skill.COUNT)


def test_nothing_is_said_to_be_saved_for_an_erased_child(db, ada):
    erasing.erase(db, ada.id)
    assert reports.change_comment(db, ada.id, "", "Late") is None
    assert not reports.save_enjoys(db, ada.id, "hens")
    assert not corrections.observe(db, ada.id, TODAY, Skill.GIVE, "Late", 1)
    corrections.forget_game(db, ada.id, "any")
    assert db.execute("SELECT count(*) FROM learners").fetchone()[0] == 0
