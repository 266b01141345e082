"""Presses, views, time, and the disk."""

import asyncio
import gc
import weakref

import pytest

from kidsgames.play import tables
from kidsgames.play.table import Press
from kidsgames.rules.game import TimeUp
from kidsgames.store import games
from tests.play.conftest import OTHER, VIEW


def saved(room):
    return room.run(room.database.run(games.load, room.snapshot.id))


def test_a_move_is_on_disk_before_any_view_shows_it(room, monkeypatch):
    room.start("hens")
    order, update = [], games.update
    monkeypatch.setattr(games, "update", lambda *a, **k: (update(*a, **k), order.append("saved")))
    room.table.subscribe(OTHER, lambda snapshot: order.append(snapshot.game.phase))
    room.press("pan-0")
    assert order == ["place", "saved", "roll"]
    assert saved(room).record == room.table.sitting.record


def test_stale_and_out_of_phase_presses_change_nothing(room):
    room.start("hens").roll(2, "red")
    old = room.snapshot
    room.press("card-0")
    now = room.table.sitting
    room.send("card-4", seen=old)
    for name in ("card-0", "card-99", "die", "pan-1", "next", "call-1", "again", ""):
        room.send(name)
    assert room.table.sitting == now


def test_of_two_presses_at_once_only_one_counts(room):
    room.start("hens")

    async def both():
        presses = [Press(name, room.snapshot.version, 0) for name in ("pan-0", "pan-1")]
        await asyncio.gather(*(room.table.press(VIEW, press) for press in presses))

    room.run(both())
    assert (room.snapshot.game.eggbert, len(room.table.sitting.record.moves)) == (0, 1)


def test_a_failed_save_changes_nothing_and_play_goes_on_once_it_is_mended(room):
    room.start("hens")
    room.run(room.database.run(lambda db: db.execute("PRAGMA query_only = ON").fetchall()))
    room.press("pan-0")
    assert (room.snapshot.game.phase, room.snapshot.ready) == ("place", False)
    assert "readonly" in str(room.snapshot.trouble)
    room.wait()
    assert room.snapshot.trouble
    room.run(room.database.run(lambda db: db.execute("PRAGMA query_only = OFF").fetchall()))
    room.wait()
    room.press("pan-1")
    assert (room.snapshot.game.eggbert, room.snapshot.trouble) == (1, None)
    assert len(saved(room).record.moves) == 1


def test_timers_and_the_time_limit_pause_while_no_view_is_connected(room):
    room.start("hens", minutes=1).roll(0, "red", "card-1")
    room.table.unsubscribe(VIEW)
    room.advance(3600)
    room.table.subscribe(VIEW, room.shown.append)
    assert room.snapshot.screen == "reveal"
    room.wait()
    assert room.snapshot.day_gone == pytest.approx(1.5 / 60)


def test_the_time_limit_makes_it_the_last_round_without_spoiling_a_press(room):
    room.start("hens", minutes=0.5)
    room.advance(31)
    version = room.snapshot.version
    room.roll(0, "egg")
    assert room.snapshot.version == version + 2
    assert saved(room).record.moves[0] == TimeUp()
    room.wait()
    room.skip_questions().roll(1, "egg")
    assert room.snapshot.game.phase == "over"


def test_as_printed_has_no_time_limit(room):
    room.start("hens", minutes=0.1, as_printed=True).advance(30)
    room.press("pan-0")
    assert (room.snapshot.day_gone, room.snapshot.game.turns.last_round) == (None, False)


def test_there_is_one_table_for_an_id_and_an_idle_one_is_unloaded(room):
    id = room.start("hens").snapshot.id
    assert room.run(room.tables.find(id)) is room.table
    room.table.unsubscribe(VIEW)
    table = weakref.ref(room.table)
    del room.table
    assert room.clock.next_due is None
    gc.collect()
    assert table() is None
    assert room.run(room.tables.find(id)).sitting.id == id
    assert room.run(room.tables.find("no-such-table")) is None


def test_past_the_limit_no_table_is_made_and_the_running_ones_go_on(room, monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 1)
    room.start("hens")
    with pytest.raises(tables.TooManyTables):
        room.start("hens")
    room.press("pan-0")
    assert room.snapshot.game.phase == "roll"


def test_a_closed_table_saves_nothing_more(room):
    room.start("hens").run(room.tables.close_all())
    room.send("pan-0")
    assert room.snapshot.closed
    assert saved(room).record.moves == ()


def test_a_snapshot_holds_nothing_that_is_face_down(room):
    room.start("hens").roll(2, "red", "card-0")
    assert not any(colour in repr(room.snapshot.game) for colour in ("yellow", "blue", "green"))
    assert "Colour.BLUE" not in repr(room.snapshot)
    room.start("cats").hide("feed-0-white")
    assert not any(f"Cat.{kind}" in repr(room.snapshot) for kind in ("PINK", "BLACK", "BLUE"))
