"""Copies of the database. These block, and read through a connection of their own."""

import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory

from kidsgames.store import files
from kidsgames.store.files import DATABASE, StoreError, explained

FOLDER = "backups"
KEPT = 7
"""How many are kept for each reason."""

_STAMP = "%Y-%m-%d-%H%M%S"
_UNFINISHED = ".kidsgames-"
_PUBLIC_SINCE_FORMAT = 3
_STEPS_TO_A_FLUSH = 200_000  # of SQLite's, which write a few megabytes


class Reason(StrEnum):
    DAILY = "daily"
    MIGRATION = "before-upgrade"
    RESTORE = "before-restore"
    NEW_YEAR = "before-new-year"
    LAST_GOOD = "last-good"


_NAME = re.compile(rf"([0-9]+)-({'|'.join(Reason)})-(.+)\.sqlite3")


@dataclass(frozen=True)
class Backup:
    file: Path
    reason: Reason
    made: datetime
    """Local time."""
    number: int
    """Their order, since the clock may have been wrong."""


def write(folder: Path, target: Path) -> None:
    """`target` is whole or untouched, whatever happens on the way."""
    with (
        explained(f"cannot back up {folder} to {target}"),
        TemporaryDirectory(prefix=_UNFINISHED, dir=target.parent) as scratch,
    ):
        copy = Path(scratch) / DATABASE
        with copy.open("wb") as written:
            with files.reading(folder / DATABASE) as db:
                # A little at a time, or each move's own flush would queue behind the whole file's.
                db.set_progress_handler(lambda: os.fsync(written.fileno()), _STEPS_TO_A_FLUSH)
                db.execute("VACUUM INTO ?", (str(copy),))
            if files.check(copy) >= _PUBLIC_SINCE_FORMAT:
                _leave_out_public_games(copy)
            os.fsync(written.fileno())
        copy.chmod(0o600)
        copy.replace(target)


def _leave_out_public_games(copy: Path) -> None:
    """A public kiosk keeps no history, not even of a game that was on during a backup."""
    with closing(sqlite3.connect(copy)) as db:
        db.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; DELETE FROM games WHERE public"
        )


def keep(folder: Path, reason: Reason, now: datetime) -> Path:
    """Add one to backups/ and drop the oldest. A daily one replaces that day's."""
    with explained(f"cannot back up {folder}"):
        earlier = listed(folder)
        number = earlier[0].number + 1 if earlier else 1
        file = free_name(folder, label(number, reason), now)
    others = [backup for backup in earlier if backup.reason is reason]
    write(folder, file)
    wanted = [b for b in others if reason is not Reason.DAILY or b.made.date() != now.date()]
    for backup in set(others) - set(wanted[: KEPT - 1]):
        with suppress(OSError):  # on Windows, one that is open elsewhere goes next time
            backup.file.unlink()
    return file


def drop_unfinished(folder: Path) -> None:
    """A backup that was cut off holds children's names, and nothing else would ever delete it."""
    for scratch in (folder / FOLDER).glob(f"{_UNFINISHED}*"):
        shutil.rmtree(scratch, ignore_errors=True)


def listed(folder: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for file in (folder / FOLDER).glob("*.sqlite3"):
        if match := _NAME.fullmatch(file.name):
            with suppress(ValueError):  # someone's own copy, with a name like ours
                made = datetime.strptime(match[3], _STAMP)
                found.append(Backup(file, Reason(match[2]), made, int(match[1])))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def last_good(folder: Path) -> Backup | None:
    for backup in listed(folder):
        with suppress(StoreError), explained("cannot read a backup"):
            if files.check(backup.file):
                return backup
    return None


def label(number: int, reason: Reason) -> str:
    return f"{number:05}-{reason}"


def free_name(folder: Path, prefix: str, now: datetime) -> Path:
    (folder / FOLDER).mkdir(exist_ok=True)
    while (file := folder / FOLDER / f"{prefix}-{now.strftime(_STAMP)}.sqlite3").exists():
        now += timedelta(seconds=1)
    return file


class Daily:
    """Keeps today's backup up to date. A day without use makes none, and so drops none."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._backed_up: object = None

    def refresh(self, now: datetime) -> None:
        file = self._folder / DATABASE
        with explained(f"cannot back up {self._folder}"):
            state = [
                each.stat().st_mtime_ns for each in (file, files.journals(file)[0]) if each.exists()
            ]
            if state == self._backed_up:
                return
            with files.reading(file) as db:
                used = db.execute("SELECT 1 FROM children UNION ALL SELECT 1 FROM games").fetchone()
        if used:
            keep(self._folder, Reason.DAILY, now)
        self._backed_up = state
