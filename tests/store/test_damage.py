"""A bad database costs as little as it can, and never pushes out a good backup."""

import asyncio
import shutil
from contextlib import closing

import pytest

from kidsgames.settings import Settings
from kidsgames.store import backups, children, damage, files, games, kiosk, observations, restoring
from kidsgames.store.backups import Reason
from kidsgames.store.damage import Extent
from kidsgames.store.database import DATABASE, Database, StoreError, borrow
from kidsgames.store.errors import BadRows
from kidsgames.store.row_rules import RULES
from kidsgames.store.settings_forms import SETTINGS
from tests.store.answers import add_answers, knowing
from tests.store.samples import add_game, bring_in, named
from tests.store.test_backups import NOW, execute, names_in

CLASS = ["Ada", "Ben", "Cy"]
LOUSE = "UPDATE children SET animal = 'louse' WHERE name = 'Ben'"
FOR_NOBODY = SETTINGS.write(Settings(most_players=2)).replace(":2,", ":0,")


@pytest.fixture
def folder(tmp_path):
    with borrow(tmp_path / "data") as db:
        bring_in(db, "Ada, 4\nBen, 5\nCy, 6")
        game = add_game(db, children.everyone(db), [(1, 3, "alone", "2026-10-01")])
        for number in range(3):
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, number, '{"type": "skip"}'))
    return tmp_path / "data"


def started(folder):
    """The names, and what a grown-up is told."""
    with closing(Database(folder)) as database:
        notices = asyncio.run(database.run(damage.load))
        return names_in(folder / DATABASE), notices[-1] if notices else None


def count(folder, table):
    with files.reading(folder / DATABASE) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_every_table_says_what_a_sound_row_is():
    assert sorted(RULES) == files.tables()


def replace_it(file):
    file.unlink()
    file.write_text("something else")


@pytest.mark.parametrize(
    "mishap",
    [
        lambda file: file.unlink(),
        lambda file: files.journals(file)[0].unlink(),
        lambda file: [each.unlink() for each in file.parent.glob(f"{DATABASE}*")],
        replace_it,
    ],
)
@pytest.mark.parametrize("then", ["run", "read", "stop"])
def test_a_file_that_goes_while_the_server_runs_is_written_again(folder, mishap, then):
    with closing(Database(folder)) as database:
        asyncio.run(database.run(bring_in, "Dee, 4"))
        mishap(folder / DATABASE)
        if then == "run":
            asyncio.run(database.run(bring_in, "Eli, 4"))
            assert names_in(folder / DATABASE)[-1] == "Eli"
        elif then == "read":
            assert len(asyncio.run(database.read(children.everyone))) == 4
    names, found = started(folder)
    assert (names[:4], found.extent) == ([*CLASS, "Dee"], Extent.NOTHING)


def test_with_its_folder_gone_nothing_is_called_saved(folder):
    with closing(Database(folder)) as database:
        shutil.rmtree(folder)
        with pytest.raises(StoreError, match="the data folder has gone"):
            asyncio.run(database.run(bring_in, "Dee, 4"))
    assert not folder.exists()


def test_a_bad_row_replaces_no_backup(folder):
    good = backups.keep(folder, Reason.DAILY, NOW)
    execute(folder / DATABASE, LOUSE)
    with pytest.raises(BadRows):
        backups.keep(folder, Reason.DAILY, NOW)
    assert [backup.file for backup in backups.listed(folder)] == [good]


def test_a_bad_value_is_taken_from_the_backup_and_the_rest_of_its_row_is_kept(folder):
    backups.keep(folder, Reason.DAILY, NOW)
    with borrow(folder) as db:
        badge = named(db, "Ben").badge
    execute(folder / DATABASE, f"{LOUSE}; UPDATE children SET call_me = 'Benny' WHERE id = 2")
    names, found = started(folder)
    assert (names, found.extent, found.mended, found.lost) == (CLASS, Extent.ROWS, 1, 0)
    with borrow(folder) as db:
        assert (named(db, "Ben").badge, named(db, "Ben").call_me) == (badge, "Benny")
    assert count(folder, "counts") == 1
    assert b"louse" in (folder / "backups" / found.kept_as).read_bytes()


@pytest.mark.parametrize(
    ("script", "names", "games_left"),
    [
        (LOUSE, ["Ada", "Cy"], 1),
        ("UPDATE children SET name = CAST(x'42ff6e' AS TEXT) WHERE id = 2", ["Ada", "Cy"], 1),
        ("UPDATE children SET typed_age = 'five' WHERE id = 2", ["Ada", "Cy"], 1),
        ("UPDATE counts SET outcome = 'alore'", CLASS, 1),
        ("UPDATE counts SET counted_at = '2026-10-0q'", CLASS, 1),
        ("INSERT INTO comments VALUES (99, 'Of nobody', NULL)", CLASS, 1),
        ("INSERT INTO settings VALUES ('play', '{\"games\": [\"rats\"]}')", CLASS, 1),
        (f"INSERT INTO settings VALUES ('play', '{FOR_NOBODY}')", CLASS, 1),
        ("INSERT INTO lesson VALUES (1, '{}')", CLASS, 1),
        ("INSERT INTO learners VALUES (1, '{}')", CLASS, 1),
        ("UPDATE kiosk SET loudest = 'loud'", CLASS, 1),
        ("UPDATE games SET seats = replace(seats, 'bear', 'pear')", CLASS, 0),
        ("UPDATE moves SET move = '{' WHERE number = 1", CLASS, 0),
    ],
)
def test_with_no_backup_a_bad_row_costs_that_row(folder, tmp_path, script, names, games_left):
    execute(folder / DATABASE, script)
    left, found = started(folder)
    assert (left, count(folder, "games")) == (names, games_left)
    assert (found.extent, found.lost_children) == (Extent.ROWS, 3 - len(names))
    restoring.check(backups.keep(folder, Reason.DAILY, NOW), tmp_path)
    with borrow(folder) as db:
        assert kiosk.load(db).local_name.endswith(".local")


A_COMPARISON = "id = (SELECT min(id) FROM questions WHERE skill = 'compare')"


@pytest.mark.parametrize(
    ("table", "change"),
    [
        ("questions", f"answer = 4 WHERE {A_COMPARISON}"),
        ("questions", f"right_answer = 3 WHERE {A_COMPARISON}"),
        ("questions", f"numbers = '[1]' WHERE {A_COMPARISON}"),
        ("questions", "numbers = '7' WHERE id = 1"),
        ("questions", "skill = 'bount' WHERE id = 1"),
        ("questions", "origin = 'stop' WHERE id = 1"),
        ("questions", "day = '2026-19-01' WHERE id = 1"),
        ("learners", "value = json_set(value, '$.beliefs[0].held_at', 'nine')"),
        ("learners", "value = json_set(value, '$.beliefs[0].best_days[0][1]', 4000000)"),
        ("observations", "day = '2026-10-41'"),
        ("observations", "child_id = 99"),
    ],
)
def test_a_bad_note_on_a_childs_maths_is_found_and_mended(folder, table, change):
    def rows():
        with files.reading(folder / DATABASE) as db:
            return [*map(tuple, db.execute(f"SELECT * FROM {table}"))]

    with borrow(folder) as db:
        add_answers(db, named(db, "Ada"), knowing(2), questions=7)
        observations.add(db, 1, NOW.date(), None, "Counted spoons")
    backups.keep(folder, Reason.DAILY, NOW)
    sound = rows()
    execute(folder / DATABASE, f"UPDATE {table} SET {change}")
    _, found = started(folder)
    assert (rows(), found.mended, found.lost) == (sound, 1, 0)


@pytest.mark.parametrize(
    "script", [LOUSE, "UPDATE children SET name = CAST(x'ff' AS TEXT) WHERE id = 2"]
)
def test_a_row_that_goes_bad_while_the_server_runs_is_mended_when_it_is_met(folder, script):
    backups.keep(folder, Reason.DAILY, NOW)
    with closing(Database(folder)) as database:
        execute(folder / DATABASE, script)
        assert [child.name for child in asyncio.run(database.read(children.everyone))] == CLASS


def test_a_fault_of_our_own_is_not_taken_for_damage(folder):
    with closing(Database(folder)) as database, pytest.raises(ValueError, match="ours"):
        asyncio.run(database.run(lambda _: int("ours")))
    assert started(folder) == (CLASS, None)


def test_a_game_that_cannot_be_replayed_costs_that_game(folder):
    with borrow(folder) as db:
        db.execute("""UPDATE moves SET move = '{"type": "hide"}'""")
        assert games.unfinished(db, "tablet") == []


def test_someones_own_view_is_no_damage(folder):
    execute(folder / DATABASE, "CREATE VIEW names AS SELECT name FROM children")
    assert started(folder) == (CLASS, None)


def test_a_restore_leaves_no_large_journal(folder, tmp_path):
    backup = restoring.check(backups.keep(folder, Reason.DAILY, NOW), tmp_path)
    with closing(Database(folder)) as database:
        asyncio.run(restoring.restore(database, backup, NOW))
        assert files.journals(folder / DATABASE)[0].stat().st_size == 0
