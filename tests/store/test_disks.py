"""Full disks, network drives, and a Mac's cache."""

import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from kidsgames.store import backups, disks, files, restoring
from kidsgames.store.database import DATABASE, Database, borrow
from kidsgames.store.errors import DiskFull
from tests.store.samples import bring_in
from tests.store.test_backups import NOW, names_in


@pytest.fixture
def folder(tmp_path):
    with borrow(tmp_path / "100% of #1?") as db:
        bring_in(db, "Ada, 4")
    return tmp_path / "100% of #1?"


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PureWindowsPath(r"\\school\home\a b\k"), "file:////school/home/a%20b/k"),
        (PureWindowsPath(r"Z:\100%41\k"), "file:///Z:/100%2541/k"),
        (PurePosixPath("/a?b#c"), "file:///a%3Fb%23c"),
    ],
)
def test_a_uri_names_no_host(file, uri):
    assert disks.uri(file) == uri


def test_sqlite_takes_the_form_that_a_share_is_given(folder):
    share = PureWindowsPath(f"/{folder}/{DATABASE}")  # two slashes, which POSIX reads as one
    with closing(sqlite3.connect(f"{disks.uri(share)}?mode=ro", uri=True)) as db:
        assert files.version_of(db) == len(files.MIGRATIONS)


@pytest.mark.parametrize(
    ("source", "journal"),
    [("/dev/sda1", "wal"), ("//teacher@school/home", "delete"), ("school:/home", "delete")],
)
def test_a_network_folder_gets_no_wal(folder, tmp_path, monkeypatch, source, journal):
    (tmp_path / "df").write_text(f"#!/bin/sh\necho Filesystem; echo {source} 9 1 8 11% /\n")
    (tmp_path / "df").chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    with closing(Database(folder)) as database:
        query = "SELECT * FROM pragma_journal_mode, pragma_fullfsync"
        assert asyncio.run(database.run(lambda db: [*db.execute(query).fetchone()])) == [journal, 1]
        asyncio.run(database.run(bring_in, "Ben, 5"))
        assert names_in(backups.keep(folder, backups.Reason.DAILY, NOW)) == ["Ada", "Ben"]


def test_a_crash_on_a_network_folder_is_undone_and_is_no_damage(folder):
    crash = (
        "import os, sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript('''"
        "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM children;"
        "INSERT INTO settings VALUES ('x', zeroblob(999999))''').fetchall() or os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash, folder / DATABASE], check=True)
    assert files.journals(folder / DATABASE)[-1].exists()
    Database(folder).close()
    assert names_in(folder / DATABASE) == ["Ada"]


def test_a_full_disk_is_called_that(folder):
    def fill(db):
        db.execute("PRAGMA max_page_count = 1")
        db.execute("INSERT INTO comments VALUES (1, hex(zeroblob(99999)), NULL)")

    with closing(Database(folder)) as database, pytest.raises(DiskFull, match="the disk is full"):
        asyncio.run(database.run(fill))


@pytest.mark.parametrize("code", ["IOERR_SHMSIZE", "READONLY_DIRECTORY", "CANTOPEN"])
def test_a_full_or_read_only_folder_is_backed_up_elsewhere(folder, tmp_path, monkeypatch, code):
    def reading(file, really=files.reading):
        if file.parent == folder:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = getattr(sqlite3, f"SQLITE_{code}")
            raise error
        return really(file)

    monkeypatch.setattr(files, "reading", reading)
    backups.export(folder, tmp_path / "rescued")
    assert names_in(tmp_path / "rescued") == ["Ada"]


def test_a_backup_made_in_memory_restores(folder, tmp_path):
    (tmp_path / "downloaded").write_bytes(backups.export_in_memory(folder))
    assert restoring.check(tmp_path / "downloaded", tmp_path).children == 1
