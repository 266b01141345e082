"""Moves that wait for the disk together."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from kidsgames.store.database import Database, StoreError


def behind_a_slow_disk(folder, values):
    """Returns what each save gave, what is on disk afterwards, and how many commits that took."""
    statements, disk_is_free = [], Event()

    def prepare(db):
        db.execute("CREATE TABLE saved (value INTEGER NOT NULL)")
        db.set_trace_callback(statements.append)

    def insert(value):
        return lambda db: db.execute("INSERT INTO saved VALUES (?)", (value,)).close()

    async def save_all(database):
        await database.run(prepare)
        slow = asyncio.ensure_future(database.run(lambda _: disk_is_free.wait()))
        saves = [asyncio.ensure_future(database.save(insert(value))) for value in values]
        await asyncio.sleep(0)
        disk_is_free.set()
        _, *results = await asyncio.gather(slow, *saves, return_exceptions=True)
        rows = await database.read(lambda db: db.execute("SELECT value FROM saved").fetchall())
        return results, [value for (value,) in rows], statements.count("COMMIT")

    # The loop gets a thread of its own, since Playwright may be running one on this thread.
    with closing(Database(folder)) as database, ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, save_all(database)).result()


def test_thirty_moves_share_one_commit(tmp_path):
    assert behind_a_slow_disk(tmp_path, range(30)) == ([None] * 30, list(range(30)), 1)


def test_one_that_fails_takes_no_other_with_it_and_none_is_saved_twice(tmp_path):
    (first, bad, last), saved, _ = behind_a_slow_disk(tmp_path, [1, None, 3])
    assert (first, last, saved) == (None, None, [1, 3])
    assert isinstance(bad, StoreError)
    assert "NOT NULL" in str(bad)
