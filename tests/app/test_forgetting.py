"""A public kiosk keeps no games."""

from kidsgames.app import App
from kidsgames.app.forgetting import Forgetting
from kidsgames.app.games import Games
from kidsgames.school.tablets import KioskSettings
from kidsgames.store import backups, games, kiosk
from kidsgames.times import local_now
from tests.play.conftest import VIEW


def test_a_deserted_public_game_is_deleted_and_is_in_no_backup(room, tmp_path):
    def exists(id):
        return room.run(room.database.run(games.load, id)) is not None

    private = room.start("hens").table
    room.run(room.database.run(kiosk.save, KioskSettings(public=True)))
    room.watch(room.run(Games(room.tables).again(private, "kiosk", sees_names=False, public=True)))
    public, forgetting = room.snapshot.id, Forgetting(room.tables)
    private.unsubscribe(VIEW)
    backups.export(tmp_path, tmp_path / "backup")
    assert public.encode() not in (tmp_path / "backup").read_bytes()
    assert private.sitting.id.encode() in (tmp_path / "backup").read_bytes()

    for _ in range(2):
        room.run(forgetting.sweep())
    room.table.unsubscribe(VIEW)
    room.run(forgetting.sweep())
    assert exists(public)
    room.run(forgetting.sweep())
    assert (exists(public), exists(private.sitting.id)) == (False, True)


def test_a_visitors_game_goes_with_the_public_kiosk_though_its_page_is_open(room):
    app, private = App(room.tables, local_now), room.start("hens").table
    room.run(app.settings.choose_for_kiosk(public=True))
    room.watch(room.run(app.games.again(private, "kiosk", sees_names=False, public=True)))
    room.run(app.settings.choose_for_kiosk(public=False))
    assert room.snapshot.closed
    assert room.run(app.games.saved(room.snapshot.id)) is None
    assert room.run(app.games.saved(private.sitting.id))
