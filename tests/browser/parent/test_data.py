from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from kidsgames.store import backups, children, erasing, files, pins
from kidsgames.store.database import DATABASE, borrow
from kidsgames.times import local_now
from tests.browser.parent.grown_up import PIN, GrownUp, table_in
from tests.browser.saved import database
from tests.server import Server
from tests.store.samples import bring_in, named


def names_in_newest(server, reason):
    backup = next(backup for backup in backups.listed(server.data) if backup.reason is reason)
    with files.reading(backup.file) as db:
        return {child.name for child in children.everyone(db)}


def close_the_notice(parent):
    with parent.page.expect_navigation():
        parent.press("Close")
    parent.sees("Ada")


def test_a_downloaded_backup_restores_and_games_in_play_go_home(parent, new_tablet, server):
    with database(server) as db:
        bring_in(db, "Ada, 4\nZebedee, 5")
    parent.open("data")
    backup = parent.download("Download a backup")
    with database(server) as db:
        bring_in(db, "Eve, 4")
        erasing.erase(db, named(db, "Zebedee").id)
    playing = new_tablet()
    playing.start("hens", skip_intro=False)

    parent.upload("Restore from a file", backup[: len(backup) // 2])
    parent.sees("That file is damaged")
    parent.upload("Restore from a file", backup)
    parent.sees("Children in it: 2. Saved games: 0.")
    parent.sees("Also bring back the children who have been erased (1)")
    parent.confirm("Restore")
    parent.sees("The backup has been restored")
    playing.page.wait_for_url(f"{server.url}/")
    assert [child.name for child in parent.children()] == ["Ada"]
    assert names_in_newest(server, backups.Reason.RESTORE) == {"Ada", "Eve"}


def test_a_new_school_year(parent, server, school):
    parent.open("new-year")
    parent.choose("Tulips: next year", "Leaves")
    parent.choose("Roses: next year", "Moves up")
    parent.press("Start the new year")
    parent.sees("needs a new name")
    parent.fill({"Roses: new name": "Tulips"})
    _, *leavers = table_in(parent.download("Download the leavers (CSV)"))
    assert [row[0] for row in leavers] == ["Ada Apple", "Ben Bumble"]
    parent.press("Start the new year")
    parent.confirm("Start the new year")
    parent.sees("The new year has begun")
    assert [(child.name, child.group) for child in parent.children()] == [("見本 そら", "Tulips")]
    parent.open("data")
    parent.choose("Group or child", "Ben Bumble")
    parent.press("Bring back")
    parent.sees("They are back in their group")
    assert {child.name for child in parent.children()} == {"見本 そら", "Ben Bumble"}


def test_a_server_with_a_damaged_database_starts_from_its_backup(new_tablet, tmp_path):
    server = Server(tmp_path)
    with borrow(server.data) as db:
        bring_in(db, "Ada, 4")
        pins.save(db, PasswordHasher.from_parameters(CHEAPEST).hash(PIN))
    backups.refresh_daily(server.data, local_now())
    with borrow(server.data) as db:
        bring_in(db, "Ben, 5")
    (server.data / DATABASE).write_bytes(b"damaged" * 99)
    with server:
        parent = GrownUp(new_tablet(on=server))
        parent.page.request.post(f"{server.url}/parent", form={"pin": PIN})
        parent.open("children")
        parent.sees("Newly added children: 1")
        close_the_notice(parent)
        assert [child.name for child in parent.children()] == ["Ada"]
        assert parent.page.get_by_text("The saved data was damaged").count() == 0
        assert "The database was damaged" in server.log
        parent.page.close()


def test_a_bad_row_and_a_wrong_clock_cost_no_child_and_no_age(new_tablet, tmp_path):
    server, today = Server(tmp_path), local_now().date()
    with borrow(server.data) as db:
        bring_in(db, f"Ada, {today.year - 4}-01\nBen, 5", today)
    backups.refresh_daily(server.data, local_now())
    with borrow(server.data) as db:
        db.execute("UPDATE children SET animal = 'louse' WHERE name = 'Ada'")
    with server:
        parent = GrownUp(new_tablet(on=server))
        server._rig("later", seconds=-370 * 24 * 3600)
        parent.page.request.post(f"{server.url}/parent", form={"pin": PIN, "again": PIN})
        parent.open("children")
        for words in ("It has been mended", "This computer's date looks wrong", "Age 4"):
            parent.sees(words)
        parent.page.get_by_role("button", name="Today really is").click()
        parent.sees("Ages now follow this computer's clock")
        assert parent.page.get_by_text("Age 4").count() == 0
        close_the_notice(parent)
        assert parent.page.get_by_text("was damaged").count() == 0
        parent.page.close()
