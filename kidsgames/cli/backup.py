"""`kidsgames backup FILE` and `kidsgames restore FILE`"""

import asyncio
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from kidsgames.cli.common import DataDir, fail, failing_clearly, folder_of, must_have_data
from kidsgames.store import backups, copies, damage, files, pins, restoring
from kidsgames.store.database import SERVER_LOCK, Database, InUse, borrow
from kidsgames.store.errors import BadRows, StoreError, explained
from kidsgames.store.files import DATABASE
from kidsgames.times import local_now

File = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(context: typer.Context, file: File, data_dir: DataDir = None) -> None:
    """Copy all data but the PIN and paired devices to FILE. The server may be running."""
    folder = folder_of(context, data_dir)
    must_have_data(folder)
    with failing_clearly(folder):
        with explained(f"cannot back up {folder} to {file}"):
            _must_be_replaceable(file, folder)
        try:
            backups.export(folder, file)
        except BadRows:
            with borrow(folder):  # Opening the database mends its rows.
                pass
            backups.export(folder, file)
    print(f"Backed up to {file}")


def restore(
    context: typer.Context,
    file: File,
    data_dir: DataDir = None,
    with_erased: Annotated[
        bool, typer.Option("--with-erased", help="Also bring back children who have been erased.")
    ] = False,
) -> None:
    """Replace all data with the backup in FILE, keeping a copy of what was there."""
    folder = folder_of(context, data_dir)
    try:
        with explained(f"cannot restore {file}"):
            # An automatic backup holds no erased child, except leavers who may still come back.
            with_erased |= backups.is_automatic(folder, file.resolve(strict=True))
        with closing(Database(folder)) as database:
            asyncio.run(_restore(database, file, with_erased))
    except InUse:
        fail(f"a server is running on {folder}; stop it first, or restore in parent mode")
    except StoreError as error:
        fail(error)


async def _restore(database: Database, file: Path, with_erased: bool) -> None:
    with copies.scratch_in(database.folder) as scratch:
        checked = restoring.check(file, scratch)
        erased = [] if with_erased else await database.run(restoring.erased_since, checked)
        notices = await database.run(damage.load)
        kept = await restoring.restore(database, checked, local_now(), with_erased=with_erased)
    print(f"Restored {file}. Children: {checked.children - len(erased)}. Games: {checked.games}.")
    if erased:
        print(f"Erased children left out: {len(erased)}. To bring them back, add --with-erased.")
    print(f"What was there is kept as {kept}")
    for notice in notices:
        if notice.kept_as and kept.with_name(notice.kept_as).exists():
            print(f"The damaged database is kept as {kept.with_name(notice.kept_as)}")
    if await database.run(pins.load) is None:
        print("No PIN is set. Open /parent to choose one.")


def _must_be_replaceable(file: Path, folder: Path) -> None:
    """Only an empty file or an earlier backup may be overwritten."""
    if not file.exists():
        return
    if files.is_part_of(folder / DATABASE, file):
        fail(f"{file} is the database itself; choose another name")
    is_in_use = file.name in (DATABASE, SERVER_LOCK) and file.with_name(SERVER_LOCK).exists()
    if is_in_use or (file.stat().st_size and not files.is_ours(file)):
        fail(f"{file} exists and is not a backup; choose another name")
