"""Databases of each format, made by the code of its day, open whole. Never remake them."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest
from argon2 import PasswordHasher

from kidsgames.model import Access, HelpChoices
from kidsgames.play.tables import Tables
from kidsgames.store import backups, children, lessons, pins, restoring, tablets
from kidsgames.store.database import DATABASE, Database, borrow
from tests.clock import HandClock

KEPT = Path(__file__).parent / "kept"


def kept(name, folder):
    shutil.copy(KEPT / f"{name}.sqlite3", folder / DATABASE)
    return folder


def views(folder, *ids):
    async def find():
        with closing(Database(folder)) as database:
            tables = Tables(database, HandClock())
            return [(await tables.find(id)).sitting.view for id in ids]

    with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop on this one
        return thread.submit(asyncio.run, find()).result()


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_unfinished_games_of_an_older_format(tmp_path, name):
    hens, cats = views(kept(name, tmp_path), "hens", "cats")
    assert (hens.turns.seat, hens.phase, hens.scores, hens.cards[4]) == (1, "flip", (2, 0), "red")
    assert (cats.turns.seat, cats.scores, cats.titbits) == (1, (3, 0), ("white",) * 3)
    assert [backup.reason for backup in backups.listed(tmp_path)] == ["before-upgrade"]


def test_the_school_of_format_2(tmp_path):
    with borrow(kept("format-2", tmp_path)) as db:
        (ada,) = children.everyone(db)
        assert (ada.name, ada.born, ada.help.counts_to) == ("Ada Sample", date(2022, 4, 1), 10)
        assert [(each.name, each.number) for each in tablets.allowed(db)] == [
            ("Sun", 0),
            ("Moon", 1),
        ]
        assert PasswordHasher().verify(pins.load(db), "2468")


@pytest.mark.parametrize(
    ("name", "held"), [("format-1", (0, 2)), ("format-2", (1, 2)), ("moments", (9, 24))]
)
def test_each_is_a_backup_too(tmp_path, name, held):
    backup = restoring.check(KEPT / f"{name}.sqlite3", tmp_path)
    assert (backup.children, backup.games) == held


def test_the_help_that_was_chosen_for_each_child(tmp_path):
    with borrow(kept("moments", tmp_path)) as db:
        ivy, ada, hana, ben, cy, *_ = children.everyone(db)
    assert ada.help == HelpChoices(counts=True, counts_to=10, hints=2, peek=False, miss_seconds=4)
    assert ben.help == HelpChoices(masters_board=True, calls_early=False)
    assert hana.access == Access(left_handed=True, high_contrast=True)
    assert cy.access == Access(tap_a_cat=True, no_timers=True, less_motion=True)
    assert ivy.access == Access(one_switch=True, on_release=True)


def test_the_lesson_under_way(tmp_path):
    with borrow(kept("moments", tmp_path)) as db:
        lesson = asdict(lessons.load(db))
    assert [party["children"] for party in lesson["parties"]] == [(1, 2), (5, 6), (7, 8)]
    assert (lesson["line"], lesson["away"], lesson["muted"]) == ((4,), {3}, True)
