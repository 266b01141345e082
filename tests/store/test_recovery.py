"""After damage the server starts from the newest sound state, and says what was lost."""

import asyncio
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from filelock import FileLock

from kidsgames.store import backups, damage, files, kiosk, pins, restoring, revisions, tablets
from kidsgames.store.backups import Reason
from kidsgames.store.damage import Damage, Extent
from kidsgames.store.database import DATABASE, Database, borrow
from kidsgames.store.errors import Damaged
from tests.store.answers import add_answers, knowing
from tests.store.crashes import at_every_step
from tests.store.samples import bring_in, named
from tests.store.test_backups import NOW, names_in
from tests.store.test_damage import count, started


def answer(db, questions):
    add_answers(db, named(db, "Ada"), knowing(2), questions)


def access_in(folder):
    with borrow(folder) as db:
        return pins.load(db), tablets.allowed(db), kiosk.load(db)


@pytest.fixture
def folder(tmp_path):
    with borrow(tmp_path / "data") as db:
        bring_in(db, "Ada, 4")
        answer(db, 60)
        pins.save(db, "hash")
        for number in range(12):
            tablets.allow(db, f"tablet {number}", "", NOW)
        kiosk.save(db, replace(kiosk.load(db), network=True, public=True))
    backups.keep(tmp_path / "data", Reason.DAILY, NOW)
    return tmp_path / "data"


def cut_in_half(data):
    return data[: len(data) // 2]


@pytest.mark.parametrize(
    "spoil",
    [
        cut_in_half,
        lambda data: b"not a database" * 99,
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
        lambda data: data.replace(b"CREATE TABLE", b"CREATE \xffABLE"),
        lambda data: b"",
    ],
)
def test_the_last_good_backup_takes_over_with_its_pin_and_tablets(folder, spoil):
    access = access_in(folder)
    with borrow(folder) as db:
        bring_in(db, "Ben, 5")
        answer(db, 14)
    backups.keep(folder, Reason.DAILY, NOW + timedelta(1)).write_bytes(b"spoilt too" * 99)
    (folder / DATABASE).write_bytes(spoilt := spoil((folder / DATABASE).read_bytes()))
    names, found = started(folder)
    assert (names, count(folder, "questions"), access_in(folder)) == (["Ada"], 60, access)
    assert (found.extent, found.lost_children, found.lost_answers) == (Extent.WHOLE, 1, 14)
    assert found.back_to <= found.lost_until
    assert (folder / "backups" / found.kept_as).read_bytes() == spoilt
    assert started(folder) == (names, found)


def test_a_deleted_database_loses_nothing_that_was_backed_up(folder):
    (folder / DATABASE).unlink()
    names, found = started(folder)
    assert (names, found.kept_as, found.is_complete) == (["Ada"], None, True)


def test_an_empty_database_that_stood_in_for_a_damaged_one_is_no_good_backup(folder):
    with borrow(folder) as db:
        db.execute("DELETE FROM children")
        damage.remember(db, Damage(None, backups.listed(folder)[0].file.name))
    backups.keep(folder, Reason.DAILY, NOW + timedelta(1))
    (folder / DATABASE).unlink()
    assert started(folder)[0] == ["Ada"]


def crashed_with_74_answers(folder, *, backed_up):
    with closing(Database(folder)) as database:
        asyncio.run(database.run(answer, 14))
        if backed_up:
            backups.refresh_daily(folder, NOW)
        return shutil.copytree(folder, folder.with_name("crashed"))


@pytest.mark.parametrize(
    "spoil", [lambda wal: wal.unlink(), lambda wal: wal.write_bytes(wal.read_bytes()[::-1])]
)
@pytest.mark.parametrize(("backed_up", "kept"), [(True, 74), (False, 60)])
def test_a_lost_wal_file_is_made_good_or_told(folder, spoil, backed_up, kept):
    crashed = crashed_with_74_answers(folder, backed_up=backed_up)
    spoil(files.journals(crashed / DATABASE)[0])
    _, found = started(crashed)
    assert (count(crashed, "questions"), found.lost_answers) == (kept, 74 - kept)
    assert (found.extent, found.is_complete) == (Extent.LATEST, backed_up)


def test_a_crash_that_loses_nothing_is_no_damage(folder):
    crashed = crashed_with_74_answers(folder, backed_up=True)
    assert (started(crashed), count(crashed, "questions")) == ((["Ada"], None), 74)


def test_no_backup_is_replaced_by_an_older_state(folder, tmp_path):
    crashed = crashed_with_74_answers(folder, backed_up=True)
    files.journals(crashed / DATABASE)[0].unlink()
    (newest,) = backups.listed(crashed)
    backups.keep(crashed, Reason.DAILY, NOW)
    assert backups.last_good(crashed) == newest
    with pytest.raises(Damaged, match="lacks changes"):
        backups.export(crashed, tmp_path / "backup")


def test_a_restore_is_not_taken_for_a_loss(folder, tmp_path):
    checked = restoring.check(backups.listed(folder)[0].file, tmp_path)
    with closing(Database(folder)) as database:
        asyncio.run(database.run(bring_in, "Ben, 5"))
        asyncio.run(restoring.restore(database, checked, NOW))
    assert started(folder) == (["Ada"], None)


@pytest.mark.parametrize("names", [["Ada"], []])
def test_a_kill_during_recovery_loses_no_notice(folder, names):
    if not names:
        shutil.rmtree(folder / backups.FOLDER)
    (folder / revisions.MARKER).unlink()
    (folder / DATABASE).write_bytes(cut_in_half((folder / DATABASE).read_bytes()))
    with at_every_step(folder) as killed:
        Database(folder).close()
    for each in killed:
        left, found = started(each)
        assert (left, found.extent) == (names, Extent.WHOLE)
        assert not list(each.glob(".kidsgames-*"))


def test_the_server_checkpoints_but_never_while_a_command_writes(folder):
    """SQLite before 3.51.3 may lose a commit that races with another process's checkpoint."""

    def write_a_lot(db):
        rows = [(str(number), "x" * 9000) for number in range(600)]
        db.executemany("INSERT OR REPLACE INTO growth VALUES (?, ?)", rows)

    size = (folder / DATABASE).stat().st_size
    with closing(Database(folder)) as database:
        with borrow(folder):
            assert not acquires(folder / "write.lock")
        with FileLock(folder / "write.lock"):
            asyncio.run(database.run(write_a_lot))
        with borrow(folder) as db:
            write_a_lot(db)
        assert (folder / DATABASE).stat().st_size == size
        asyncio.run(database.run(bring_in, "Ben, 5"))
        assert (folder / DATABASE).stat().st_size > size
    assert names_in(folder / DATABASE) == ["Ada", "Ben"]


def acquires(file):
    try:
        with FileLock(file, timeout=0):
            return True
    except TimeoutError:
        return False
