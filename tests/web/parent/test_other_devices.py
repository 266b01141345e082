"""What the PIN opens over plain HTTP, where it can be overheard. The devices are only pretended."""

import re
from html import unescape
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest

from kidsgames.i18n import Language, line
from kidsgames.store import backups, damage, tablets
from kidsgames.times import local_now
from tests.browser.kiosk.school import enrol_class
from tests.browser.parent.grown_up import ANOTHER_DEVICE, PIN
from tests.browser.saved import database
from tests.server import Server


class Device:
    def __init__(self, server, **cookies):
        self.server, self.cookies = server, SimpleCookie(cookies)

    def ask(self, path, **form):
        """Returns the status, and either where it leads or the page."""
        headers = {
            "Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        connection.request("POST" if form else "GET", path, urlencode(form), headers)
        answer = connection.getresponse()
        for cookie in answer.headers.get_all("set-cookie", ()):
            self.cookies.load(cookie)
        page = answer.read().decode(errors="replace")
        connection.close()
        return answer.status, answer.getheader("location", page)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("devices")) as running:
        enrol_class(running)
        running._rig("network", addresses="192.0.2.1", failing="announce")
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def computer(server):
    computer = Device(server)
    computer.ask("/parent", pin=PIN)
    return computer


def pairing_code(computer):
    with database(computer.server) as db:
        (number,) = db.execute("SELECT max(number) FROM tablets").fetchone()
    page = computer.ask(f"/parent/devices/reconnect?tablet={number}")[1]
    return re.search(r"/pair/(\w{8})", page)[1]


@pytest.fixture
def paired(server, computer):
    with database(server) as db:
        tablets.revoke(db, "t" * 22)
        tablets.allow(db, "t" * 22, "", local_now())
    tablet = Device(server, peer=ANOTHER_DEVICE, tablet="t" * 22)
    assert tablet.ask("/parent", pin=PIN) == (303, "/parent/children")
    return tablet


@pytest.mark.parametrize("button", [{}, {"pair": ""}])
def test_the_pin_alone_neither_signs_in_nor_pairs_a_new_device(server, button):
    device = Device(server, peer=ANOTHER_DEVICE)
    assert 'name="pin"' not in device.ask("/parent")[1]
    right, wrong = (device.ask("/parent", pin=pin, **button) for pin in (PIN, "1111"))
    assert (right[0], right) == (403, wrong)
    assert device.ask("/parent/children")[0] == 303
    assert "Acorn" not in device.ask("/play/hens")[1]


def test_a_sign_in_is_of_no_use_to_another_device_or_after_unpairing(server, paired):
    other = Device(server, peer=ANOTHER_DEVICE, parent=paired.cookies["parent"].value)
    assert other.ask("/parent/children")[0] == 303
    paired.ask("/parent", pin=PIN)
    assert paired.ask("/parent/children")[0] == 200
    with database(server) as db:
        tablets.revoke(db, "t" * 22)
    assert paired.ask("/parent/children")[0] == 303


def test_a_code_from_the_computer_can_be_typed_at_the_door(server, computer, paired):
    device = Device(server, peer=ANOTHER_DEVICE)
    assert device.ask("/parent", code="../../x")[0] == 403
    code = pairing_code(computer)
    status, onward = device.ask("/parent", code=f" {code[:4].upper()} {code[4:]}")
    assert (status, onward) == (303, f"/pair/{code}")
    device.ask(onward)
    assert device.ask("/parent", pin=PIN) == (303, "/parent/children")


def test_a_paired_tablet_sets_ages_and_players_but_lets_no_other_in(paired):
    for path in ("children/edit?child=1", "children/add", "settings", "lesson"):
        assert paired.ask(f"/parent/{path}")[0] == 200
    for path in ("devices", "devices/reconnect?tablet=0"):
        assert "/pair/" not in paired.ask(f"/parent/{path}")[1]


def test_backups_and_everyones_records_need_the_computer(server, computer, paired):
    paths = server._rig("routes")
    files = [path for path in paths if re.match(r"/parent/(print/.*|.*\.csv)$", path)]
    assert {"/parent/class-list.csv", "/parent/progress.csv", "/parent/print/grid"} <= set(files)
    assert paired.ask("/parent/progress.csv?group=Tulips")[0] == 403  # It is the only group.
    with database(server) as db:
        db.execute("UPDATE children SET group_name = 'Roses' WHERE name = 'Dill'")
    for path in files:
        assert "Walnut" not in paired.ask(f"{path}?children=1")[1], path
        assert paired.ask(f"{path}?group=Tulips")[0] == computer.ask(path)[0] == 200, path
    for path in ("/parent/backup", "/parent/data", "/parent/new-year"):
        status, page = paired.ask(f"{path}?group=Tulips")
        assert (status, "only on the computer" in page, "upload/" in page) == (403, True, False)
        assert computer.ask(path)[0] == 200


def test_under_host_the_computers_own_browser_is_not_another_device(server):
    browser = Device(server, peer="192.0.2.1", at="192.0.2.1")
    assert browser.ask("/parent", pin=PIN)[0] == 303
    assert browser.ask("/parent/backup")[0] == 200


@pytest.mark.parametrize("asked", ["/parent/progress?group=Tulips&start=0", "/parent/print/grid"])
def test_after_the_pin_the_page_that_was_asked_for_opens(server, asked):
    def form_in(page):
        return unescape(re.search(r'method="post" action="(.*?)"', page)[1])

    computer = Device(server)
    door = computer.ask(computer.ask(asked)[1])[1]
    in_japanese = computer.ask(unescape(re.search(r'href="(.*?)" lang="ja"', door)[1]))[1]
    again = computer.ask(form_in(in_japanese), pin="1111")[1]
    assert computer.ask(form_in(again), pin=PIN) == (303, asked)


@pytest.mark.parametrize("asked", ["//example.invalid/parent/data", "/parent/../", "/parent"])
def test_the_door_leads_only_to_parent_mode(server, asked):
    answer = Device(server).ask(f"/parent?{urlencode({'next': asked})}", pin=PIN)
    assert answer == (303, "/parent/children")


def test_in_japanese_a_class_makes_it_the_teachers_pages(server):
    assert "<title>先生用</title>" in Device(server).ask("/parent?lang=ja")[1]


def test_after_damage_only_the_computer_is_offered_a_restore(server, computer, paired):
    backup = backups.keep(server.data, backups.Reason.LAST_GOOD, local_now())
    with database(server) as db:
        damage.remember(db, damage.Damage("damaged", backup.name))
    offer = line("damage-restore").text(Language.EN)
    assert [offer in each.ask("/parent/children")[1] for each in (computer, paired)] == [1, 0]
