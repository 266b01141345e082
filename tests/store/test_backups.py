import asyncio
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from kidsgames.store import backups, children, copies, files, games, kiosk, pins, restoring, tablets
from kidsgames.store.backups import KEPT, Reason
from kidsgames.store.database import DATABASE, MIGRATIONS, Database, StoreError, borrow
from kidsgames.store.files import Damaged, Newer
from tests.store.samples import add_game, bring_in

NOW = datetime(2026, 10, 15, 9).astimezone()


@pytest.fixture
def folder(tmp_path):
    with borrow(tmp_path / "data") as db:
        bring_in(db, "Ada, 4")
    return tmp_path / "data"


def names_in(file):
    with files.reading(file) as db:
        return [child.name for child in children.everyone(db)]


def execute(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def first_format(file):
    script = MIGRATIONS[0].read_text("utf-8")
    execute(file, f"{script}; PRAGMA user_version = 1")


def test_each_day_of_use_has_one_backup_and_the_last_few_are_kept(folder):
    for day in range(KEPT + 2):
        for hour in (0, 1):
            with borrow(folder) as db:
                pins.save(db, "another")
            backups.refresh_daily(folder, NOW + timedelta(days=day, hours=hour))
    made = [(backup.made.day, backup.made.hour) for backup in backups.listed(folder)]
    assert made == [(NOW.day + day, 10) for day in range(KEPT + 1, 1, -1)]


def test_a_server_left_on_without_use_makes_none(folder):
    with closing(Database(folder)) as database:
        for day in range(3):
            backups.refresh_daily(folder, NOW + timedelta(days=day))
        assert len(backups.listed(folder)) == 1
        asyncio.run(database.run(bring_in, "Ben, 5"))
        backups.refresh_daily(folder, NOW + timedelta(days=3))
    assert [names_in(backup.file) for backup in backups.listed(folder)] == [["Ada", "Ben"], ["Ada"]]


def test_a_migration_is_preceded_by_a_backup(tmp_path):
    first_format(tmp_path / DATABASE)
    Database(tmp_path).close()
    (backup,) = backups.listed(tmp_path)
    assert (backup.reason, files.check(backup.file)) == (Reason.MIGRATION, 1)
    assert files.check(tmp_path / DATABASE) == len(MIGRATIONS)


def test_a_newer_database_is_refused_untouched(folder):
    execute(folder / DATABASE, "PRAGMA user_version = 999")
    before = (folder / DATABASE).read_bytes()
    with pytest.raises(Newer):
        Database(folder)
    assert (folder / DATABASE).read_bytes() == before


def test_a_backup_to_take_away_holds_nothing_that_lets_anyone_in(folder, tmp_path):
    with borrow(folder) as db:
        pins.save(db, "secret-hash")
        tablets.allow(db, "secret-device", "Sun", NOW)
        kiosk.save(db, replace(kiosk.load(db), network=True, public=True))
        game = add_game(db, children.everyone(db) * 2)
        db.execute("UPDATE games SET tablet = 'secret-device'")
    backups.export(folder, tmp_path / "backup")
    assert b"secret" not in (tmp_path / "backup").read_bytes() + backups.export_in_memory(folder)
    with files.reading(tmp_path / "backup") as db:
        assert (kiosk.load(db).network, kiosk.load(db).public) == (False, True)

    with closing(Database(folder)) as database:
        checked = restoring.check(tmp_path / "backup", tmp_path)
        asyncio.run(restoring.restore(database, checked, NOW))
        (carry_on,) = asyncio.run(database.run(games.unfinished, "secret-device"))
    assert carry_on.id == game


def test_our_files_are_their_owners_only(folder):
    def open_to_others():
        return [path.name for path in folder.rglob("*") if path.stat().st_mode & 0o077]

    backups.keep(folder, Reason.DAILY, NOW)
    execute(folder / DATABASE, "UPDATE children SET animal = 'louse'")
    with closing(Database(folder)):
        assert open_to_others() == []
    for path in folder.rglob("*"):
        path.chmod(path.stat().st_mode | 0o044)
    with closing(Database(folder)):
        assert open_to_others() == []


def test_a_restore_keeps_what_it_replaces_and_leaves_the_door_as_it_is(folder, tmp_path):
    with borrow(folder) as db:
        pins.save(db, "forgotten")
        tablets.allow(db, "lost", "Lost", NOW)
    copies.write(folder / DATABASE, tmp_path / "backup")
    with borrow(folder) as db:
        bring_in(db, "Ben, 5")
        pins.save(db, "current")
        tablets.revoke(db, "lost")
        tablets.allow(db, "new", "New", NOW)
    with closing(Database(folder)) as database:
        checked = restoring.check(tmp_path / "backup", tmp_path)
        kept = asyncio.run(restoring.restore(database, checked, NOW))
        assert asyncio.run(database.run(pins.load)) == "current"
        assert [tablet.id for tablet in asyncio.run(database.run(tablets.allowed))] == ["new"]
    assert (names_in(folder / DATABASE), names_in(kept)) == (["Ada"], ["Ada", "Ben"])


def test_a_backup_in_an_older_format_is_upgraded_in_a_copy(tmp_path):
    first_format(tmp_path / "old")
    assert files.check(restoring.check(tmp_path / "old", tmp_path).file) == len(MIGRATIONS)
    assert files.check(tmp_path / "old") == 1


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("PRAGMA user_version = 999", Newer),
        ("PRAGMA user_version = 0", Damaged),
        ("DROP TABLE counts", Damaged),
        ("UPDATE children SET animal = 'dragon'", Damaged),
        ("INSERT INTO players VALUES ('no such game', 0, 1)", Damaged),
        ("CREATE TRIGGER extra AFTER INSERT ON games BEGIN DELETE FROM pin; END", Damaged),
    ],
)
def test_a_backup_is_checked(folder, tmp_path, script, error):
    backups.export(folder, tmp_path / "backup")
    execute(tmp_path / "backup", script)
    with pytest.raises(error):
        restoring.check(tmp_path / "backup", tmp_path)


def test_a_backup_that_fails_leaves_the_earlier_one(folder, tmp_path):
    backups.export(folder, tmp_path / "backup")
    (folder / DATABASE).write_bytes(b"not a database" * 99)
    with pytest.raises(StoreError, match="cannot back up"):
        backups.export(folder, tmp_path / "backup")
    assert names_in(tmp_path / "backup") == ["Ada"]


def test_a_long_read_holds_up_no_save(folder):
    begun, saved = threading.Event(), threading.Event()

    def long_read(db):
        children.everyone(db)
        begun.set()
        return saved.wait(60), len(children.everyone(db))

    async def both(database):
        reading = asyncio.ensure_future(database.read(long_read))
        await asyncio.to_thread(begun.wait, 60)
        await database.run(bring_in, "Ben, 5")
        saved.set()
        return await reading

    with closing(Database(folder)) as database:
        assert asyncio.run(both(database)) == (True, 1)


@pytest.mark.parametrize("years", [-10, 10])
def test_a_week_with_the_clock_wrong_by_years_confuses_no_backup(folder, years):
    for start in (NOW, NOW + timedelta(days=365 * years), NOW + timedelta(days=14)):
        made = [backups.keep(folder, Reason.DAILY, start + timedelta(day)) for day in range(KEPT)]
        assert [backup.file for backup in backups.listed(folder)] == made[::-1]
        assert backups.last_good(folder).file == made[-1]


def test_a_backup_that_claims_to_be_enormous_is_damaged(tmp_path):
    """Found by fuzzing: SQLite runs out of memory on it."""
    with pytest.raises(Damaged):
        restoring.check(Path(__file__).parent / "kept" / "enormous.sqlite3", tmp_path)
