"""Files made by released versions, which every later one must open whole. Never remake them."""

import shutil
from datetime import date
from pathlib import Path

import pytest
from argon2 import PasswordHasher

from kidsgames.model import Access, HelpChoices
from kidsgames.play.saving import resumed
from kidsgames.rules.record import read_record
from kidsgames.settings import Settings
from kidsgames.store import (
    children,
    games,
    kiosk,
    lessons,
    pins,
    reports,
    restoring,
    settings,
    tablets,
)
from kidsgames.store.database import DATABASE, borrow

KEPT = Path(__file__).parent / "kept"
UNFINISHED, FINISHED = "iREhC7j2Uw4L-Fypq1WGIw", "zzdHLr4ldfdLRhsHedQ79w"


@pytest.fixture
def db(tmp_path):
    shutil.copy(KEPT / "format-3.sqlite3", tmp_path / DATABASE)
    with borrow(tmp_path) as opened:
        yield opened


def test_the_record():
    assert read_record(KEPT / "record-1.json").replay().view().scores == (0, 2)
    assert read_record(KEPT / "record-2.json").replay().view().scores == (2, 1)


def test_the_database_is_a_backup_too(tmp_path):
    backup = restoring.check(KEPT / "format-3.sqlite3", tmp_path)
    assert (backup.children, backup.games) == (6, 2)


def test_the_children(db):
    *others, hana = children.everyone(db)
    assert [(child.name, child.typed_age) for child in others] == [
        (f"Child {n}", 5) for n in range(5)
    ]
    assert (hana.name, hana.call_me, hana.born) == ("みほん はな", "はな", date(2022, 4, 1))
    assert (hana.language, hana.group, hana.badge.animal) == ("ja", "Tulips", "lion")
    assert hana.help == HelpChoices(counts_to=10, peek=False)
    assert hana.access == Access(left_handed=True)
    (report,) = reports.load(db, lambda child: child == hana, date(2026, 10, 15))
    assert report.comment == "Likes the cats."


def test_the_games(db):
    finished = games.load(db, FINISHED)
    assert (finished.over, finished.seats[0].name) == (True, "はな")
    assert finished.record == read_record(KEPT / "record-1.json")
    sitting = resumed(games.load(db, UNFINISHED))
    assert (sitting.screen, sitting.view.phase, sitting.view.cards[4]) == ("play", "flip", "red")
    assert sitting.view.scores[0] == 2
    counts = db.execute("SELECT seat, things, outcome FROM counts WHERE game_id = ?", [UNFINISHED])
    assert [*map(tuple, counts)] == [(0, 2, "alone")]


def test_what_the_grown_ups_set(db):
    assert PasswordHasher().verify(pins.load(db), "2468")
    assert settings.load(db) == Settings(most_players=3, volume=0.5)
    assert kiosk.load(db) == kiosk.KioskSettings("kidsgames-kept.local", loudest=0.25)
    assert [tablet.id for tablet in tablets.allowed(db)] == ["sun"]
    lesson = lessons.load(db)
    assert (lesson.party_at(0).table, lesson.finish.seconds) == (UNFINISHED, 1800)
