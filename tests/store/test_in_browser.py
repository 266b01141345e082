"""The static site's database, with a dictionary in the place of the browser's storage."""

import asyncio
from contextlib import closing
from pathlib import Path

import pytest

from kidsgames.store.errors import Damaged, DiskFull
from kidsgames.store.in_browser import BLOCK, BrowserDatabase
from tests.loops import on_a_loop


class Storage:
    def __init__(self, folder, stored=b""):
        self.blocks = {n // BLOCK: stored[n : n + BLOCK] for n in range(0, len(stored), BLOCK)}
        self.error, self.written, self._folder, self._tabs = "", [], folder, 0

    async def keep(self, count, changed):
        await asyncio.sleep(0.01)
        if not self.error:
            blocks = self.blocks | dict(changed)
            self.blocks = {number: blocks[number] for number in range(count)}
            self.written.append(len(changed))
        return self.error

    def new_tab(self):
        self._tabs += 1
        stored = b"".join(self.blocks.values())
        return closing(BrowserDatabase(self._folder / str(self._tabs), stored, self.keep))

    async def names(self):
        with self.new_tab() as database:
            return await database.read(names)


def add(name):
    return lambda db: db.execute("INSERT INTO settings VALUES (?, '1')", (f"test {name}",)).close()


def names(db):
    rows = db.execute("SELECT name FROM settings WHERE name GLOB 'test *' ORDER BY name")
    return [name.removeprefix("test ") for (name,) in rows]


@on_a_loop
async def test_what_is_refused_is_undone_and_the_rest_is_there_for_the_next_tab(tmp_path):
    storage = Storage(tmp_path)
    with storage.new_tab() as database:
        for refused, kept in ("ab", "cd"):
            storage.error = "QuotaExceededError"
            saves = (database.save(add(refused * times)) for times in (1, 2))
            *errors, seen = await asyncio.gather(
                *saves, database.read(names), return_exceptions=True
            )
            assert [type(error) for error in errors] == [DiskFull, DiskFull]
            assert refused not in seen
            storage.error = ""
            await database.save(add(kept))
        assert await database.run(names) == await storage.names() == ["b", "d"]


@on_a_loop
async def test_a_released_database_is_upgraded_and_then_only_changes_are_written(tmp_path):
    storage = Storage(
        tmp_path, Path(__file__).with_name("kept").joinpath("format-9.sqlite3").read_bytes()
    )
    with storage.new_tab() as database:
        await database.run(names)
        assert not storage.written
        await database.save(add("a"))
        await database.save(add("b"))
    assert storage.written[-1] <= 4 < len(storage.blocks) / 10
    assert await storage.names() == ["a", "b"]


@on_a_loop
async def test_a_cancelled_save_leaves_both_copies_the_same(tmp_path):
    storage = Storage(tmp_path)
    with storage.new_tab() as database:
        await database.save(add("a"))
        storage.error = "AbortError"
        saving = asyncio.ensure_future(database.save(add("b")))
        await asyncio.sleep(0.005)
        saving.cancel()
        assert await database.run(names) == await storage.names() == ["a"]


def test_a_damaged_database_is_not_written_over(tmp_path):
    with pytest.raises(Damaged):
        Storage(tmp_path, b"not a database" * 1000).new_tab()
