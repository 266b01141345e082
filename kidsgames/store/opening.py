"""Opening a data folder's database, and putting a sound one in the place of a damaged one."""

import logging
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection

from kidsgames.store import backups, copies, damage, disks, files, learners, mending, revisions
from kidsgames.store.damage import Damage, Extent
from kidsgames.store.errors import Damaged, OutOfDate, StoreError, noticing_damage
from kidsgames.store.files import DATABASE, MIGRATIONS
from kidsgames.store.revisions import Revision

log = logging.getLogger(__name__)


def as_found(folder: Path, now: datetime) -> Connection:
    """The database, upgraded and with any bad rows mended. Raises Damaged."""
    file = folder / DATABASE
    # A running server may save meanwhile, so the marker and backups are read before the database.
    last_saved, must_be_newest = revisions.read_marker(folder), backups.newest_check(folder)
    if file.exists() and files.journals(file)[-1].exists():
        with closing(sqlite3.connect(file)) as db, noticing_damage():
            files.version_of(db)  # This rolls back what a crash cut off, which a reader can't do.
    version = files.check(file) if file.exists() else 0
    if version == 0 and (last_saved or backups.listed(folder) or backups.damaged_files(folder)):
        raise Damaged("the database is missing or has been emptied")
    must_be_newest(revisions.number_in(file))
    if 0 < version < len(MIGRATIONS):
        backups.keep(folder, backups.Reason.MIGRATION, now)
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(files.open_to_write(file)))
        mending.mend(db, folder, now)
        with db:
            learners.upgrade(db)
        if last_saved and last_saved.number > (found := revisions.current(db)).number:
            notice = Damage(None, None, Extent.LATEST, back_to=_time_of(found))
            _note(db, _with_losses(notice, found, last_saved), last_saved)
        on_failure.pop_all()
    return db


def recovered(folder: Path, cause: Damaged, now: datetime) -> Connection:
    """The last good backup in the database's place, or an empty database if there is none."""
    good, last_saved = backups.last_good(folder), revisions.read_marker(folder)
    extent = Extent.LATEST if isinstance(cause, OutOfDate) else Extent.WHOLE
    with copies.scratch_in(folder) as scratch:
        if good:
            files.copy(good.file, scratch / DATABASE)
        with closing(files.open_to_write(scratch / DATABASE)) as db:
            found = revisions.current(db)
            back_to = (_time_of(found) or good.made.astimezone()) if good else None
            notice = Damage(None, None, extent, back_to=back_to)
            if last_saved:
                notice = _with_losses(notice, found, last_saved)
        return _install(scratch / DATABASE, folder, notice, now)


def written_again(db: Connection, folder: Path, now: datetime) -> Connection:
    """Write the database out again.

    Its file was deleted or replaced, but `db` can still read it.
    """
    if not folder.exists():
        raise StoreError("the data folder has gone")
    with copies.scratch_in(folder) as scratch:
        with closing(sqlite3.connect(scratch / DATABASE)) as written:
            db.backup(written)
        files.check(scratch / DATABASE)
        new = _install(scratch / DATABASE, folder, Damage(None, None, Extent.NOTHING), now, db)
    log.warning("The database in %s was deleted or replaced. It has been written again.", folder)
    return new


def _install(
    copy: Path, folder: Path, notice: Damage, now: datetime, old: Connection | None = None
) -> Connection:
    """Make `copy` the database. The notice is written into it first, so no crash can lose that."""
    file, aside = folder / DATABASE, backups.name_for_damaged(folder, now)
    with closing(files.open_to_write(copy)) as db:
        notice = replace(notice, kept_as=aside.name if file.exists() else None)
        _note(db, notice, revisions.read_marker(folder))
    for found, kept in zip(
        (*files.journals(file), file), (*files.journals(aside), aside), strict=True
    ):
        if found.exists():
            disks.make_private(found.rename(kept))
    if old:
        old.close()
    copy.replace(file)
    return files.open_to_write(file)


def _note(db: Connection, notice: Damage, last_saved: Revision | None) -> None:
    """Save the notice, and advance the revision past the marker so the loss is not found again."""
    with db:
        damage.remember(db, notice)
        revisions.advance(db, past=last_saved.number if last_saved else 0)


def _with_losses(notice: Damage, found: Revision, last_saved: Revision) -> Damage:
    if last_saved.number <= found.number:
        return replace(notice, is_complete=True)
    return replace(
        notice,
        lost_children=max(0, last_saved.children - found.children),
        lost_answers=max(0, last_saved.answers - found.answers),
        lost_until=_time_of(last_saved),
    )


def _time_of(revision: Revision) -> datetime | None:
    return datetime.fromtimestamp(revision.time, UTC) if 0 < revision.time < 2**35 else None
