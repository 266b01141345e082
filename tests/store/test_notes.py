import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from kidsgames.learning import SKILLS, Learner, Note
from kidsgames.learning.kinds import KINDS
from kidsgames.model import HelpChoices
from kidsgames.store import children, erasing, learners, notes, restoring, settings
from kidsgames.store.database import DATABASE, borrow
from tests.learning.children import answered
from tests.learning.children import knowing as children_knowing
from tests.store.answers import add_answers, knowing
from tests.store.samples import TODAY, add_game, bring_in, named

KEPT = Path(__file__).parent / "kept"


def learner_of(db, child):
    return learners.load(db, [child], TODAY)[child.id]


def answer_rightly(db, game, seat, child, times, skill=None):
    for number in range(times):
        question = learner_of(db, child).question(Random(number), skill)
        notes.add(db, game, seat, Note(question, question.right, TODAY + timedelta(number // 3)))


@pytest.fixture
def pair(db):
    bring_in(db, "Ada, 4\nBen, 6")
    return named(db, "Ada"), named(db, "Ben")


def test_two_open_games_both_move_one_learner(db, pair):
    ada, ben = pair
    games, expected = [(add_game(db, pair), 0), (add_game(db, [ben, ada]), 1)], Learner.aged(4)
    for number in range(40):
        question = expected.question(Random(number))
        note = Note(question, None if number % 9 else question.right, TODAY, helped=number == 18)
        notes.add(db, *games[number % 2], note)
        expected = expected.noted(note)
    assert learner_of(db, ada) == expected
    assert learner_of(db, ben) == Learner.aged(6)
    assert db.execute("SELECT count(*), count(answer) FROM questions").fetchone()[:] == (40, 5)


def test_a_start_and_a_ceiling_are_not_overruled_by_history(db, pair):
    ada, _ = pair
    game = add_game(db, pair)
    answer_rightly(db, game, 0, ada, 18, "count")
    assert learner_of(db, ada).step("count") == 5
    ada = children.enrol(db, replace(ada, help=HelpChoices(starts_at=6, counts_to=10)))
    assert learner_of(db, ada).step("count") == 2
    answer_rightly(db, game, 0, ada, 12, "count")
    assert (learner_of(db, ada).step("count"), learner_of(db, ada).secure("count")) == (3, 5)


def test_erasing_takes_a_childs_questions_and_learner(db, pair):
    game = add_game(db, pair)
    for seat, child in enumerate(pair):
        answer_rightly(db, game, seat, child, 3)
    erasing.erase(db, pair[0].id)
    for table in ("questions", "learners"):
        assert {row[0] for row in db.execute(f"SELECT child_id FROM {table}")} == {pair[1].id}
    answer_rightly(db, game, 0, pair[0], 1)  # the guest who took the seat
    assert db.execute("SELECT count(*) FROM learners").fetchone()[0] == 1


def test_the_upgrade_keeps_earlier_counts_which_prove_nothing_and_a_backup_has_the_rest(tmp_path):
    shutil.copy(KEPT / "format-3.sqlite3", tmp_path / DATABASE)
    with borrow(tmp_path) as db:
        everyone = children.everyone(db)
        assert db.execute("SELECT count(*) FROM counts").fetchone()[0] > 0
        found = learners.load(db, everyone, TODAY).values()
        assert {learner.secure(skill) for learner in found for skill in SKILLS} == {0}
        hana = everyone[-1]
        assert learner_of(db, hana).ceiling == 10
        answer_rightly(db, add_game(db, everyone[-2:]), 1, hana, 9, "give")
    (tmp_path / "scratch").mkdir()
    with borrow(restoring.check(tmp_path / DATABASE, tmp_path / "scratch").file.parent) as db:
        assert learner_of(db, hana).secure("give") == 6


def test_the_releases_answers_are_read_again_at_named_steps(tmp_path):
    shutil.copy(KEPT / "format-9.sqlite3", tmp_path / DATABASE)
    with borrow(tmp_path) as db:
        forms = db.execute("SELECT DISTINCT json_extract(value, '$.form') FROM learners")
        assert [form for (form,) in forms] == [2]
        for child in children.everyone(db):
            asked, learner = notes.latest(db, child.id, 10_000), learner_of(db, child)
            assert (learner.start, learner.ceiling) == (child.help.starts_at, child.help.counts_to)
            for skill in SKILLS:
                evidence = [each for each in asked if each.skill == skill and each.proves]
                assert learner.belief(skill).answers == min(len(evidence), 99)
                steps = KINDS[skill].steps
                for each in evidence:
                    assert KINDS[skill].case_of(each.numbers) in steps[each.step - 1].cases or (
                        skill == "track" and each.right_answer < 6
                    )


def test_reading_the_answers_again_gives_the_same_learner(db, pair):
    ada, _ = pair
    add_answers(db, ada, knowing(3), questions=40)
    before = learner_of(db, ada)
    learners.reread(db, ada.id)
    assert learner_of(db, ada) == before


def test_a_saved_child_reaches_a_step_that_was_added_later():
    stored = json.loads(learners.dump(children_knowing(5, count=3)))
    for added in ("to-6", "to-20"):
        del stored["beliefs"][0]["chances"][added]
        stored["beliefs"][0]["reached"].pop(added, None)
    learner = learners.parse(json.dumps(stored))
    assert learner.secure("count") == 3
    assert answered(learner, "count", "+++++ +++++ | +++++ +++++").secure("count") == 5


def test_a_child_with_no_age_is_not_given_one(db):
    bring_in(db, "Cy")
    assert learner_of(db, named(db, "Cy")).age is None


def test_settings_that_had_all_seven_skills_get_the_later_ones(tmp_path):
    shutil.copy(KEPT / "format-9.sqlite3", tmp_path / DATABASE)
    seven = json.dumps(["glance", "count", "give", "compare", "change", "hiding", "track"])
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db, db:
        update = "UPDATE settings SET value = json_set(value, '$.skills', json(?))"
        db.execute(f"{update} WHERE name = 'play'", (seven,))
    with borrow(tmp_path) as db:
        assert set(settings.load(db).skills) == set(SKILLS)
