"""Erased children are in no file of the data folder, and leavers only for 30 days."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from kidsgames.app import App
from kidsgames.model import BADGES, Access
from kidsgames.play.tables import Tables
from kidsgames.store import backups, children, copies, farms, files, games, observations, reports
from kidsgames.store.backups import KEPT, Reason
from kidsgames.store.database import DATABASE, Database, borrow
from kidsgames.times import local_now
from tests.clock import HandClock
from tests.store.answers import add_answers, knowing
from tests.store.crashes import at_every_step, files_holding
from tests.store.samples import TODAY, add_game, bring_in, named
from tests.store.test_backups import execute, names_in
from tests.store.test_damage import count
from tests.store.test_kept import KEPT as KEPT_FILES

MOVES = {"Small": "Middle", "Middle": "Big", None: "Small"}
STAYING = ["Ada", "Ben", "Dev"]
TRACES = ("Zebedee", "Quixotic", "Spoonful", "2019-07", '"one_switch":true')


class School:
    def __init__(self, folder, days_later=0):
        self.folder, self.database = folder, Database(folder)
        now = local_now() + timedelta(days_later)
        self.app = App(Tables(self.database, HandClock()), lambda: now)
        self.erasure = self.app.erasure
        asyncio.run(self.erasure.catch_up())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()

    def run(self, work, *args):
        return asyncio.run(self.database.run(work, *args))

    def erase(self, name="Zebedee"):
        asyncio.run(self.erasure.erase(self.run(named, name).id))

    def new_year(self, moves=MOVES, leaving=("Zebedee",)):
        ids = {self.run(named, name).id for name in leaving}
        asyncio.run(self.erasure.begin_new_year(moves, ids, self.run(children.everyone)))

    def leavers(self):
        return {leaver.name: leaver.uid for leaver in asyncio.run(self.erasure.leavers())}

    def places(self):
        return {c.name: (c.group, BADGES.index(c.badge)) for c in self.run(children.everyone)}

    def restore(self, file, **options):
        async def restore():
            async with self.app.backups.checked(file) as checked:
                await self.app.backups.restore(checked, **options)

        asyncio.run(restore())
        return sorted(self.places())


@pytest.fixture
def folder(tmp_path):
    with borrow(tmp_path / "data") as db:
        bring_in(db, "name,group,born\nAda,Small,\nBen,Middle,\nZebedee,Big,2019-07\nDev,,")
        for child in children.everyone(db):
            access = Access(one_switch=child.name == "Zebedee")
            children.save(db, replace(child, badge=BADGES[0], access=access))
        zebedee = named(db, "Zebedee")
        reports.save_comment(db, zebedee.id, "Quixotic")
        observations.add(db, zebedee.id, TODAY, None, "Spoonful")
        add_answers(db, zebedee, knowing(2), 14)
        game = add_game(db, [zebedee, named(db, "Ben")], [(0, 3, "alone", TODAY)])
        db.execute("INSERT INTO growth VALUES ('Big', ?)", (game,))
    backups.keep(tmp_path / "data", Reason.DAILY, local_now())
    return tmp_path / "data"


def test_an_erased_child_is_in_no_file_and_every_backup_keeps_the_others(folder):
    for reason in Reason:
        backups.keep(folder, reason, local_now())
    backups.keep(folder, Reason.RESTORE, local_now()).write_bytes(b"half of Zebedee")
    backups.name_for_damaged(folder, local_now()).write_bytes(b"half of Zebedee")
    copies.write(folder / DATABASE, folder / "my own copy")
    execute(folder / "recipes.sqlite3", "CREATE TABLE children (id)")
    with School(folder) as school:
        with borrow(folder) as db:
            children.save(db, replace(named(db, "Zebedee"), name="Zed"))
        with copies.scratch_in(folder) as open_dialog:
            shutil.copy(folder / "my own copy", open_dialog)
            school.erase("Zed")
            assert files_holding(folder, "Zed", *TRACES) == []
    kept = [folder / "my own copy", *(backup.file for backup in backups.listed(folder))]
    assert [sorted(names_in(file)) for file in kept] == [STAYING] * (len(Reason) + 1)
    assert (folder / "recipes.sqlite3").exists()


@pytest.mark.parametrize("kept", ["format-2", "format-3", "moments"])
def test_the_backup_from_before_an_upgrade_loses_them_too(tmp_path, kept):
    shutil.copy(KEPT_FILES / f"{kept}.sqlite3", tmp_path / DATABASE)
    with School(tmp_path) as school:
        name, *others = school.places()
        school.erase(name)
        assert files_holding(tmp_path, name) == []
    assert [names_in(backup.file) for backup in backups.listed(tmp_path)] == [others]


def test_a_child_whom_an_earlier_version_erased_goes_from_its_backups(tmp_path):
    (tmp_path / backups.FOLDER).mkdir()
    for name in (DATABASE, "backups/00001-last-good-2026-10-15-090000.sqlite3"):
        shutil.copy(KEPT_FILES / "format-3.sqlite3", tmp_path / name)
    execute(tmp_path / DATABASE, "DELETE FROM children WHERE name = 'Child 1'")
    with School(tmp_path, days_later=32):
        assert files_holding(tmp_path, "Child 1") == []


def test_a_restore_that_hands_an_id_on_confuses_nobody(folder):
    with School(folder) as school:
        school.run(bring_in, "Eli, 4\nFenella, 5")
        school.restore(backups.listed(folder)[0].file)
        school.run(bring_in, "Fenella, 5")  # She now has the id that Eli had.
        school.erase("Fenella")
        assert files_holding(folder, "Fenella") == []
    assert "Eli" in names_in(backups.listed(folder)[0].file)


def test_a_kill_while_erasing_is_made_good_at_the_next_start(folder):
    with School(folder) as school, at_every_step(folder) as killed:
        school.erase()
    for each in killed:
        with School(each):
            assert files_holding(each, *TRACES) == []


def test_a_failure_to_reach_the_backups_is_told_and_tried_again(folder, monkeypatch):
    def fail(*_):
        raise PermissionError

    with School(folder) as school:
        with monkeypatch.context() as patch:
            patch.setattr(copies, "write", fail)
            school.erase()
        assert school.erasure.trouble
        asyncio.run(school.erasure.catch_up())
        assert (school.erasure.trouble, files_holding(folder, *TRACES)) == (None, [])


def test_a_downloaded_backup_brings_them_back_only_when_asked(folder, tmp_path):
    backups.export(folder, tmp_path / "download")
    with School(folder) as school:
        school.erase()
        for _ in range(2):
            assert school.restore(tmp_path / "download") == STAYING
            assert files_holding(folder, *TRACES) == []
        assert school.restore(tmp_path / "download", with_erased=True) == [*STAYING, "Zebedee"]
    with School(folder, days_later=40) as school:
        assert school.restore(tmp_path / "download") == [*STAYING, "Zebedee"]


def test_so_does_a_backup_that_an_earlier_version_made(tmp_path):
    shutil.copy(KEPT_FILES / "format-3.sqlite3", tmp_path / DATABASE)
    with School(tmp_path) as school:
        school.erase("Child 1")
        assert school.restore(KEPT_FILES / "format-2.sqlite3") == ["Ada Sample"]
        assert "Child 1" not in school.restore(KEPT_FILES / "format-3.sqlite3")


def test_groups_move_up_all_at_once_with_their_badges(folder):
    with School(folder) as school:
        school.new_year(leaving=())
        moved = {"Ada": ("Middle", 0), "Ben": ("Big", 1), "Dev": ("Small", 0)}
        assert school.places() == {**moved, "Zebedee": ("Big", 0)}


def test_a_kill_during_a_new_year_leaves_it_finished_at_the_next_start(folder):
    with School(folder) as school, at_every_step(folder) as killed:
        school.new_year()
    _, *planned = killed  # The first is from the backup that comes before anything changes.
    for each in planned:
        with School(each) as school:
            assert school.places() == {"Ada": ("Middle", 0), "Ben": ("Big", 0), "Dev": ("Small", 0)}
            assert [*school.leavers()] == ["Zebedee"]


def test_a_leaver_comes_back_whole_and_nothing_since_is_undone(folder):
    def everything(db):
        (report,) = reports.load(db, lambda child: child.name == "Zebedee", TODAY)
        ids = [id for (id,) in db.execute("SELECT id FROM games ORDER BY rowid").fetchall()]
        seats = [replace(seat, child=None) for id in ids[:2] for seat in games.load(db, id).seats]
        seen = [each.text for each in report.observations]
        report = replace(report, child=replace(report.child, id=0), observations=())
        return report, seen, seats, farms.grown(db, "Big")

    with School(folder) as school:
        before = school.run(everything)
        school.new_year({"Small": "Tiny"})
        school.run(lambda db: add_answers(db, named(db, "Ada"), knowing(2), 3))
    with School(folder, days_later=30) as school:
        for _ in range(2):
            asyncio.run(school.erasure.bring_back({*school.leavers().values()}))
        assert (school.run(everything), school.places()["Ada"]) == (before, ("Tiny", 0))
        assert count(folder, "questions") == 17
    with School(folder, days_later=40):
        assert "Zebedee" in names_in(backups.listed(folder)[0].file)


def test_leavers_are_in_no_file_after_30_days(folder):
    with School(folder) as school:
        school.new_year()
        for _ in range(KEPT):
            backups.keep(folder, Reason.NEW_YEAR, local_now())
        assert [*school.leavers()] == ["Zebedee"]
    with School(folder, days_later=31) as school:
        assert (school.leavers(), files_holding(folder, *TRACES)) == ({}, [])


def test_a_leaver_can_be_erased_sooner(folder):
    entered_earlier = backups.keep(folder, Reason.RESTORE, local_now())
    execute(entered_earlier, "UPDATE children SET uid = 'other' WHERE name = 'Zebedee'")
    with School(folder) as school:
        school.new_year()
        asyncio.run(school.erasure.erase_leavers_now({*school.leavers().values()}))
        assert (school.leavers(), files_holding(folder, *TRACES)) == ({}, [])


def test_every_table_that_names_a_child_goes_with_them():
    with closing(sqlite3.connect(":memory:")) as db:
        files.migrate(db)
        named_child = """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
            WHERE t.type = 'table' AND c.name GLOB 'child*'"""
        cascading = """SELECT t.name FROM sqlite_master AS t, pragma_foreign_key_list(t.name)
            WHERE "table" = 'children' AND "from" = 'child_id' AND on_delete = 'CASCADE'"""
        assert sorted(db.execute(named_child)) == sorted(db.execute(cascading))
