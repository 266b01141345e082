"""backup, restore and reset-pin."""

import errno
import os
import subprocess
import tempfile
from contextlib import closing

import pytest
from typer.testing import CliRunner

from kidsgames.cli import app
from kidsgames.store import backups, children, erasing, opening, pins
from kidsgames.store.database import DATABASE, Database, borrow
from kidsgames.times import local_now
from tests.store.crashes import at_every_step
from tests.store.samples import bring_in
from tests.store.test_backups import execute, names_in


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def refusal(*arguments):
    result = run(*arguments)
    assert result.exit_code == 1
    return result.stderr


def contents(folder):
    with borrow(folder) as db:
        return [child.name for child in children.everyone(db)], pins.load(db)


@pytest.fixture
def folder(tmp_path):
    with borrow(tmp_path / "my data #1 50%25") as db:
        bring_in(db, "そら 4")
        pins.save(db, "hash")
    return tmp_path / "my data #1 50%25"


def test_a_backup_of_a_running_server_restores_on_another_machine(folder, tmp_path):
    file = tmp_path / "backup"
    with closing(Database(folder)):
        assert run("--data-dir", folder, "backup", file).exit_code == 0
        assert "a server is running" in refusal("restore", file, "--data-dir", folder)
    assert run("restore", file, "--data-dir", tmp_path / "new").exit_code == 0
    assert contents(tmp_path / "new") == (["そら"], None)


def test_a_file_that_is_no_backup_is_neither_restored_nor_overwritten(folder, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear families")
    assert "not a kidsgames backup" in refusal("restore", letter, "--data-dir", folder)
    assert "No such file" in refusal("restore", tmp_path / "missing", "--data-dir", folder)
    assert "not a backup" in refusal("backup", letter, "--data-dir", folder)
    assert "database itself" in refusal("backup", folder / DATABASE, "--data-dir", folder)
    assert "cannot back up" in refusal("backup", tmp_path / "no/such", "--data-dir", folder)
    assert (letter.read_text(), contents(folder)) == ("Dear families", (["そら"], "hash"))


def test_only_our_own_backup_is_overwritten(folder, tmp_path):
    execute(recipes := tmp_path / "recipes", "CREATE TABLE cakes (name); PRAGMA user_version = 1")
    Database(tmp_path / "other").close()
    for file in (recipes, tmp_path / "other" / DATABASE):
        before = file.read_bytes()
        assert "not a backup" in refusal("backup", file, "--data-dir", folder)
        assert file.read_bytes() == before
    for _ in range(2):
        assert run("backup", tmp_path / "file", "--data-dir", folder).exit_code == 0


def test_erased_children_come_back_only_with_the_flag(folder, tmp_path):
    run("backup", tmp_path / "file", "--data-dir", folder)
    with borrow(folder) as db:
        erasing.erase(db, 1)
    assert "left out: 1" in run("restore", tmp_path / "file", "--data-dir", folder).stdout
    assert contents(folder) == ([], "hash")
    run("restore", tmp_path / "file", "--data-dir", folder, "--with-erased")
    assert contents(folder) == (["そら"], "hash")


def test_a_kill_during_a_restore_leaves_no_copy(folder, tmp_path, monkeypatch):
    run("backup", tmp_path / "file", "--data-dir", folder)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no temporary folder"))
    with at_every_step(folder) as killed:
        assert run("restore", tmp_path / "file", "--data-dir", folder).exit_code == 0
    for each in killed:
        assert list(each.rglob(".kidsgames-*"))
        Database(each).close()
        assert (list(each.rglob(".kidsgames-*")), contents(each)) == ([], (["そら"], "hash"))


def test_on_a_damaged_database_a_command_offers_one_that_mends_it(folder):
    backups.keep(folder, backups.Reason.DAILY, local_now())
    (folder / DATABASE).write_bytes(b"damaged" * 99)
    offered = refusal("reset-pin", "--data-dir", folder).partition("run: ")[2]
    subprocess.run(offered, shell=True, check=True, cwd="/", env={"PATH": os.defpath})
    assert contents(folder) == (["そら"], "hash")
    assert next(folder.glob("backups/damaged-*.sqlite3")).read_bytes() == b"damaged" * 99


def test_a_server_that_finds_its_disk_full_offers_a_rescue(folder, tmp_path, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(opening, "as_found", no_room)
    cause, _, offered = refusal("--data-dir", folder).partition("another disk: ")
    assert "the disk is full" in cause
    subprocess.run(offered, shell=True, check=True, cwd=tmp_path, env={"PATH": os.defpath})
    assert names_in(tmp_path / "FILE") == ["そら"]


def test_reset_pin_loses_nothing_else(folder):
    assert run("reset-pin", "--data-dir", folder).exit_code == 0
    assert contents(folder) == (["そら"], None)


@pytest.mark.parametrize("command", [["reset-pin"], ["backup", "file"]])
def test_a_mistyped_folder_is_told_and_not_made(tmp_path, command):
    assert "no kidsgames data" in refusal(*command, "--data-dir", tmp_path / "typo")
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize("command", [["reset-pin"], ["backup", "file"]])
def test_a_missing_database_beside_backups_is_damage(folder, command):
    kept = backups.keep(folder, backups.Reason.DAILY, local_now())
    (folder / DATABASE).unlink()
    assert kept.name in refusal(*command, "--data-dir", folder)
    assert not (folder / DATABASE).exists()


def test_a_bad_row_does_not_stop_a_backup(folder, tmp_path):
    with borrow(folder) as db:
        bring_in(db, "Ben, 5")
        db.execute("UPDATE children SET animal = 'louse' WHERE name = 'Ben'")
    assert run("backup", tmp_path / "file", "--data-dir", folder).exit_code == 0
    assert run("restore", tmp_path / "file", "--data-dir", tmp_path / "new").exit_code == 0
    assert contents(tmp_path / "new") == (["そら"], None)
