"""Backups: the automatic ones in backups/, and those that a grown-up takes away.

A backup is dropped only for a newer state that has been checked.
"""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection

from kidsgames.store import access, checking, copies, damage, erasing, files, revisions
from kidsgames.store.errors import OutOfDate, StoreError, explained
from kidsgames.store.files import DATABASE

FOLDER = "backups"
KEPT = 7
"""How many are kept for each reason."""
UPLOADS = ".uploads"
"""Where the server keeps a large upload while it is read."""

_DAMAGED = "damaged"
_STAMP = "%Y-%m-%d-%H%M%S"
_IS_USED = """
    SELECT 1 FROM children UNION ALL SELECT 1 FROM games UNION ALL SELECT 1 FROM pin
    UNION ALL SELECT 1 FROM kiosk WHERE network
"""


class Reason(StrEnum):
    DAILY = "daily"
    MIGRATION = "before-upgrade"
    RESTORE = "before-restore"
    NEW_YEAR = "before-new-year"
    DATES = "before-new-dates"
    LAST_GOOD = "last-good"


_NAME = re.compile(rf"([0-9]+)-({'|'.join(Reason)})-(.+)\.sqlite3")


@dataclass(frozen=True)
class Backup:
    file: Path
    reason: Reason
    made: datetime
    """Local time."""
    number: int
    """The backup's sequence number.

    The order can't rest on the clock, which may have been wrong.
    """


def listed(folder: Path) -> list[Backup]:
    """The automatic backups, the newest first."""
    found = []
    for file in (folder / FOLDER).glob("*.sqlite3"):
        if match := _NAME.fullmatch(file.name):
            with suppress(ValueError):  # This skips somebody's own file that has a name like ours.
                made = datetime.strptime(match[3], _STAMP)
                found.append(Backup(file, Reason(match[2]), made, int(match[1])))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def is_automatic(folder: Path, file: Path) -> bool:
    return any(backup.file.resolve() == file.resolve() for backup in listed(folder))


def keep(folder: Path, reason: Reason, now: datetime) -> Path:
    """Add a backup, and drop the oldest of its kind. A daily one replaces that day's."""
    with explained(f"cannot back up {folder}"):
        earlier = listed(folder)
        file = _free_name(folder, _label(earlier[0].number + 1 if earlier else 1, reason), now)
        copies.write(folder / DATABASE, file)
    made = revisions.number_in(file)
    others = [backup for backup in earlier if backup.reason is reason]
    wanted = [b for b in others if reason is not Reason.DAILY or b.made.date() != now.date()]
    for backup in set(others) - set(wanted[: KEPT - 1]):
        has_leavers = reason is Reason.NEW_YEAR and _days_old(backup, now) <= erasing.LEAVER_DAYS
        if not has_leavers and revisions.number_in(backup.file) <= made:
            # Windows can't delete a file that is open elsewhere, so it is left for next time.
            with suppress(OSError):
                backup.file.unlink()
    return file


def refresh_daily(folder: Path, now: datetime) -> None:
    """Bring today's backup up to date. A day without use makes none, and so drops none."""
    daily = [backup.file for backup in listed(folder) if backup.reason is Reason.DAILY]
    with explained(f"cannot back up {folder}"), files.reading(folder / DATABASE) as db:
        is_current = daily and revisions.number_in(daily[0]) == revisions.current(db).number
        is_due = not is_current and (daily or db.execute(_IS_USED).fetchone())
    if is_due:
        keep(folder, Reason.DAILY, now)


def export(folder: Path, target: Path) -> None:
    """Write a backup that may leave the data folder. Raises Damaged."""
    must_be_newest = newest_check(folder)

    def prepare(copy: Connection) -> None:
        must_be_newest(revisions.current(copy).number)
        access.strip(copy)

    with explained(f"cannot back up {folder} to {target}"):
        copies.write(folder / DATABASE, target, prepare)


def export_in_memory(folder: Path) -> bytes:
    with explained(f"cannot back up {folder}"):
        return copies.in_memory(folder / DATABASE, access.strip)


def newest_check(folder: Path) -> Callable[[int], None]:
    """Return a check that raises OutOfDate if a sound backup is newer than a given revision.

    The backups are read now, before the database is, since a running server may add to both.
    """
    numbers = {backup: revisions.number_in(backup.file) for backup in listed(folder)}

    def check(revision: int) -> None:
        if any(number > revision and _is_good(backup) for backup, number in numbers.items()):
            raise OutOfDate("the database lacks changes that its last backup has")

    return check


def last_good(folder: Path) -> Backup | None:
    """The sound backup of the newest state."""
    in_order = sorted(listed(folder), key=lambda b: revisions.number_in(b.file), reverse=True)
    return next(filter(_is_good, in_order), None)


def keep_last_good(folder: Path) -> Path | None:
    """Rename the last good backup, so that later backups don't push it out."""
    good = last_good(folder)
    if good is None or good.reason in (Reason.LAST_GOOD, Reason.NEW_YEAR):
        return good.file if good else None
    return good.file.rename(_free_name(folder, _label(good.number, Reason.LAST_GOOD), good.made))


def name_for_damaged(folder: Path, now: datetime) -> Path:
    return _free_name(folder, _DAMAGED, now)


def damaged_files(folder: Path) -> list[Path]:
    """The databases that were set aside, with their journals."""
    return list((folder / FOLDER).glob(f"{_DAMAGED}-*.sqlite3*"))


def clear_scratch(folder: Path) -> None:
    """Delete the temporary files that a crash or an open dialog has left. They hold names."""
    for place in (folder, folder / FOLDER):
        for scratch in place.glob(f"{copies.SCRATCH_PREFIX}*"):
            shutil.rmtree(scratch, ignore_errors=True)
    for upload in (folder / UPLOADS).glob("*"):
        with suppress(OSError):
            upload.unlink()


def _is_good(backup: Backup) -> bool:
    with suppress(StoreError), explained("cannot read it"), checking.sound(backup.file) as db:
        # An empty database that still offers an earlier backup was only a stand-in for it.
        notices = damage.load(db)
        return not any(each.last_good and each.extent is damage.Extent.WHOLE for each in notices)
    return False


def _days_old(backup: Backup, now: datetime) -> int:
    return (now.date() - backup.made.date()).days


def _label(number: int, reason: Reason) -> str:
    return f"{number:05}-{reason}"


def _free_name(folder: Path, prefix: str, now: datetime) -> Path:
    (folder / FOLDER).mkdir(0o700, exist_ok=True)
    while (file := folder / FOLDER / f"{prefix}-{now.strftime(_STAMP)}.sqlite3").exists():
        now += timedelta(seconds=1)
    return file
