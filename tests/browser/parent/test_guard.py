import re

import pytest
from playwright.sync_api import expect

from kidsgames.store import backups, damage, pins, tablets
from kidsgames.store.database import borrow
from kidsgames.times import local_now
from tests.browser.parent.grown_up import ANOTHER_DEVICE, PIN, GrownUp
from tests.browser.saved import database


def everything(server):
    """But for the date and the revision, which the server notes by itself."""
    with database(server) as db:
        return {row for row in db.iterdump() if not re.search("VALUES\\('day',|revision", row)}


def test_every_address_turns_a_stranger_away(tablet, server, school):
    paths = [path for path in server._rig("routes") if path.startswith("/parent/")]
    assert {"/parent/backup", "/parent/children", "/parent/print/pages"} <= set(paths)
    tablet.page.context.add_cookies([{"name": "parent", "value": "made-up", "url": server.url}])
    for path in paths:
        answer = GrownUp(tablet).get(f"{path}?child={school[0]}")
        leads_to = answer.headers["location"].partition("?")[0]
        assert (answer.status, leads_to, answer.body()) == (303, "/parent", b"")


# Each gets a page ready, and returns its last step.


def add_child(parent, child):
    parent.open("children/add")
    parent.fill({"Name": "Eve"})
    return lambda: parent.press("Save")


def erase_child(parent, child):
    parent.open(f"children/edit?child={child}")
    parent.press("Erase this child")
    parent.sees("erased for good")
    return lambda: parent.confirm("Erase")


def import_list(parent, child):
    parent.open("children/import")
    parent.upload("Choose a file", b"Eve, 4")
    parent.sees("1 new")
    return lambda: parent.press("Import")


def comment(parent, child):
    parent.open(f"progress/child?child={child}")
    parent.fill({"Comment": "Hello"})
    return lambda: parent.press("Save")


def save_settings(parent, child):
    parent.open("settings")
    return lambda: parent.press("Save")


def change_pin(parent, child):
    parent.open("settings")
    parent.fill(
        {"Current PIN": PIN, "New PIN (4 to 8 digits)": "1111", "The same PIN again": "1111"}
    )
    return lambda: parent.press("Change the PIN")


def open_network(parent, child):
    parent.open("devices")
    return lambda: parent.press("Switch on the local network")


def revoke_device(parent, child):
    parent.open("devices")
    return lambda: parent.press("Unpair")


def restore(parent, child):
    parent.open("data")
    parent.press("Restore the last good backup")
    parent.sees("Replace everything")
    return lambda: parent.confirm("Restore")


def export_leavers(parent, child):
    parent.open("new-year")
    parent.choose("Roses: next year", "Leaves")
    return lambda: parent.press("Download the leavers (CSV)")


def begin_year(parent, child):
    parent.open("new-year")
    parent.choose("Roses: next year", "Moves up")
    parent.fill({"Roses: new name": "Oaks"})
    parent.press("Start the new year")
    parent.sees("Groups to move up")
    return lambda: parent.confirm("Start the new year")


ACTIONS = [add_child, erase_child, import_list, comment, save_settings, change_pin, open_network]
ACTIONS += [revoke_device, restore, export_leavers, begin_year]


@pytest.fixture
def unwatched(server):
    """Pages stay as they are after their sign-in ends, as on a tablet that has slept."""
    server._rig("watch", seconds=3600)
    yield
    server._rig("watch", seconds=2)


def test_no_action_works_once_the_sign_in_has_ended(new_tablet, server, school, unwatched):
    backup = backups.keep(server.data, backups.Reason.LAST_GOOD, local_now())
    with database(server) as db:
        damage.remember(db, damage.Damage("damaged", backup.name))
        tablets.allow(db, "other", "Other", local_now())
    parent, downloads = GrownUp(new_tablet()), []
    parent.page.on("download", lambda download: downloads.append(download))
    before = everything(server)
    for action in ACTIONS:
        last_step = action(parent.sign_in(), school[0])
        parent.heard()  # or typing that is still on its way would shut the page first
        server._rig("later", seconds=300)
        last_step()
        parent.sees("Enter your PIN")
        assert (everything(server) ^ before, downloads) == (set(), []), action.__name__


def test_an_upload_is_refused_once_the_sign_in_has_ended(parent, server, unwatched):
    parent.open("data")
    parent.sees("Restore from a file")
    server._rig("later", seconds=300)
    with parent.page.expect_response("**/upload/*") as answer:
        parent.upload("Restore from a file", b"anything")
    assert answer.value.status == 403


def test_an_idle_page_shuts_itself_and_the_pin_leads_back_to_it(parent, server, school):
    parent.open("settings")
    parent.sees("Players at a table")
    server._rig("later", seconds=300)
    parent.fill({"PIN": PIN})
    parent.press("Open")
    parent.sees("Players at a table")


def test_a_page_to_print_shuts_on_signing_out_in_another_tab(parent, server, school):
    parent.open("print/badges")
    parent.sees("Ada Apple")
    assert parent.get("/").ok
    parent.sees("Enter your PIN")


def test_a_page_to_print_keeps_nobody_signed_in(parent, server):
    server._rig("later", seconds=200)
    assert parent.get("/parent/signed-in").status == 204
    server._rig("later", seconds=100)
    assert parent.get("/parent/signed-in").status == 303


def test_the_back_button_does_not_lead_in_again(parent, server, school):
    parent.open("children")
    parent.tablet.open("/play/cats")
    parent.page.go_back()
    parent.sees("Enter your PIN")


def test_after_a_reset_another_device_needs_the_code_and_is_warned(new_tablet, parent, server):
    with borrow(server.data) as db:
        pins.reset(db)
    assert parent.get("/parent/children").status == 303
    forwarded = parent.page.request.post(
        f"{server.url}/parent",
        form={"pin": "1111", "again": "1111"},
        headers={"X-Forwarded-For": ANOTHER_DEVICE},
    )
    assert forwarded.status == 403
    parent.open("")
    expect(parent.page.locator("main")).not_to_contain_text(re.compile("encrypted|code"))

    visitor = GrownUp(new_tablet(peer=ANOTHER_DEVICE))
    visitor.open("")
    visitor.sees("not encrypted")
    code = re.findall(r"use code (\d+)", server.log)[-1]
    visitor.fill({"New PIN (4 to 8 digits)": PIN, "The same PIN again": PIN, "One-time code": code})
    visitor.press("Set the PIN")
    visitor.sees("No children yet")
    visitor.sees("not encrypted")
