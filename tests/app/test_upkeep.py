import asyncio
import os
import signal
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import NamedTemporaryFile

from kidsgames.app import upkeep
from kidsgames.store import backups, children, files, pins
from kidsgames.store.database import Database, borrow
from tests.server import Server
from tests.store.samples import bring_in


def test_the_days_backup_follows_changes_and_outlasts_a_failure(tmp_path, monkeypatch, caplog):
    def backed_up():
        with files.reading(backups.listed(tmp_path)[0].file) as db:
            return [child.name for child in children.everyone(db)]

    async def story(database):
        asleep, woken = asyncio.Queue(), asyncio.Queue()

        async def sleep(seconds):
            asleep.put_nowait(seconds)
            await woken.get()

        async def after_the_next_round():
            woken.put_nowait(None)
            await asyncio.wait_for(asleep.get(), 60)

        monkeypatch.setattr(upkeep, "sleep", sleep)
        await database.run(bring_in, "Ada, 4")
        (tmp_path / backups.FOLDER).write_text("a file in the folder's way")
        keeping = upkeep.Upkeep(database, lambda: datetime(2026, 10, 15))
        loop = asyncio.create_task(keeping.back_up_daily())
        assert await asyncio.wait_for(asleep.get(), 60) == 10
        assert "Today's backup was not made" in caplog.text
        assert keeping.trouble

        (tmp_path / backups.FOLDER).unlink()
        for _ in range(60):
            await after_the_next_round()
        assert (backed_up(), keeping.trouble) == (["Ada"], None)
        await database.run(bring_in, "Ben, 5")
        await after_the_next_round()
        assert (backed_up(), len(backups.listed(tmp_path))) == (["Ada", "Ben"], 1)
        loop.cancel()

    with closing(Database(tmp_path)) as database:
        asyncio.run(story(database))


def test_a_stop_is_backed_up(tmp_path):
    with Server(tmp_path) as server:
        with borrow(server.data) as db:
            pins.save(db, "hash")
        os.kill(server.process.pid, signal.SIGTERM)
        server.process.wait()
    with files.reading(backups.listed(server.data)[0].file) as db:
        assert pins.load(db) == "hash"


def test_the_next_start_deletes_an_upload_that_a_kill_has_left(tmp_path):
    with (
        upkeep.keeping_uploads_in(tmp_path),
        NamedTemporaryFile(delete=False) as upload,
    ):  # as NiceGUI does
        assert tmp_path in Path(upload.name).parents
    Database(tmp_path).close()
    assert not Path(upload.name).exists()
