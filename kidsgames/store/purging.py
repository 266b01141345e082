"""Taking erased children out of every file in the data folder.

It works from the table `erased`, so a purge that a crash cuts off is finished at the next start.
"""

import sqlite3
from collections.abc import Mapping, Set
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from kidsgames.store import backups, copies, erasing, files
from kidsgames.store.database import Database
from kidsgames.store.errors import Damaged, Newer, StoreError, explained
from kidsgames.store.files import DATABASE


async def purge(database: Database, today: date) -> None:
    if uids := await database.run(erasing.to_purge, today):
        await database.back_up(_purge_copies, uids)
        await database.run(erasing.rewrite_tables)
        if not await database.empty_journal():
            raise StoreError("another program is reading the database")
        await database.run(erasing.mark_purged, uids)


def other_uids(folder: Path, ids: Set[int]) -> dict[int, set[str]]:
    """The other uids of these children.

    One entered again after a restore has another in backups.
    """
    with explained(f"cannot read {folder}"), files.reading(folder / DATABASE) as db:
        present = erasing.entries(db)
    taken = {each.uid for each in present}
    by_name: dict[tuple[str, str | None], set[str]] = {}
    for file in _copies(folder):
        for each in erasing.entries_in(file):
            if each.uid not in taken:
                by_name.setdefault((each.name, each.born), set()).add(each.uid)
    return {c.id: by_name.get((c.name, c.born), set()) for c in present if c.id in ids}


def with_same_names(folder: Path, uids: Set[str]) -> set[str]:
    """The uids of all children in the copies who have the name and birth month of one of these."""
    found = {each for file in _copies(folder) for each in erasing.entries_in(file)}
    names = {(each.name, each.born) for each in found if each.uid in uids}
    return {each.uid for each in found if (each.name, each.born) in names}


def _purge_copies(folder: Path, uids: Set[str]) -> None:
    """Rewrite each copy without these children.

    A damaged copy can't be rewritten, and is deleted.
    """
    automatic = {backup.file for backup in backups.listed(folder)}
    with explained(f"cannot erase from the backups in {folder}"):
        backups.clear_scratch(folder)
        for file in backups.damaged_files(folder):
            file.unlink()
        for file in _copies(folder) | automatic:
            try:
                if held := {c.id: c.uid for c in erasing.entries_in(file) if c.uid in uids}:
                    copies.write(file, file, partial(_erase_all, held))
                else:
                    files.check(file)  # Damage may hide a child.
            except (Damaged, Newer):
                file.unlink()


def _erase_all(uids: Mapping[int, str], copy: Connection) -> None:
    for id, uid in uids.items():
        erasing.erase(copy, id, [uid])


def _copies(folder: Path) -> set[Path]:
    """Every backup beside the database or in backups/, since a grown-up may save one there."""
    found = set()
    for file in (*folder.glob("*"), *(folder / backups.FOLDER).glob("*")):
        # Closing any descriptor of the database or its journals would drop SQLite's locks on it.
        with suppress(OSError, sqlite3.Error):
            is_other = file.is_file() and not files.is_part_of(folder / DATABASE, file)
            if is_other and file.stat().st_size and files.is_ours(file):
                found.add(file)
    return found - {*backups.damaged_files(folder)}
