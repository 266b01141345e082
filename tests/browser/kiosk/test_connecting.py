"""Pairing, and a network that is only pretended."""

import socket
from http.client import HTTPConnection

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.parent.grown_up import ANOTHER_DEVICE


def test_the_code_follows_the_address_and_brings_a_tablet_back(teacher, new_tablet, server):
    teacher.switch_on()
    teacher.sees("could not be announced")
    tablet, first_code = new_tablet(peer=ANOTHER_DEVICE), teacher.scanned
    assert "Acorn" not in tablet.page.request.get(f"{server.url}/play/hens").text()
    tablet.open(first_code)
    tablet.open(first_code)
    expect(teacher.page.get_by_text("Connected", exact=True)).to_have_count(1)

    teacher.press("Reconnect")
    teacher.sees("one scan of this code")
    server._rig("network", addresses="192.0.2.2", failing="announce")
    teacher.sees("http://192.0.2.2:")
    code = segno.make_qr(teacher.page.locator(".address").inner_text())
    picture = code.svg_data_uri(omitsize=True, light="#fff")
    expect(teacher.page.get_by_alt_text("QR code")).to_have_attribute("src", picture)
    tablet.page.context.clear_cookies(name="tablet")  # as a browser has none for a new address
    way_back = teacher.scanned
    tablet.open(way_back)
    teacher.sees("The scan worked: “Sun” is back")
    expect(teacher.page.get_by_alt_text("QR code")).to_have_count(0)
    assert teacher.get(way_back).status == 403
    tablet.open(way_back)
    assert tablet["picture"].get_attribute("aria-label") == "Sun"
    assert "Acorn" in tablet.page.request.get(f"{server.url}/play/hens").text()
    assert f"Tablets open http://192.0.2.2:{server.port}/" in server.log

    server._rig("later", seconds=600)
    for code in (first_code, "/pair/まちがい"):
        answer = tablet.page.request.get(server.url + code)
        assert (answer.status, "wrong or too old" in answer.text()) == (403, True)


def test_one_scan_pairs_a_tablet_at_the_local_name_if_it_finds_it(teacher, browser, server):
    teacher.switch_on(failing="")
    stable = teacher.page.get_by_text("For bookmarks").inner_text().split()[2]
    with browser.new_context() as context:
        page = context.new_page()
        context.route(f"{stable}**", lambda route: route.abort())  # no name is ever looked up
        page.goto(server.url + teacher.scanned, wait_until="commit")
        page.wait_for_url(f"{server.url}/")
        (cookie,) = (each for each in context.cookies(server.url) if each["name"] == "tablet")

        context.route(f"{stable}**", lambda route: route.fulfill(body="found"))
        page.goto(server.url + teacher.scanned, wait_until="commit")
        page.wait_for_url(f"{stable}pair/*")
        *_, host, _, code = page.url.split("/")
    there = HTTPConnection("127.0.0.1", server.port)
    there.request("GET", f"/pair/{code}", headers={"Host": host})
    assert f"tablet={cookie['value']}" in there.getresponse().getheader("set-cookie")
    there.close()


def test_the_switch_opens_and_closes_an_address_with_no_restart(teacher, server):
    second = "127.0.0.2"
    try:
        socket.create_server((second, 0)).close()
    except OSError:
        pytest.skip("this system has one loopback address")
    teacher.switch_on(second)
    connection = HTTPConnection(second, server.port, timeout=20)
    server._rig("network", addresses=second, failing="announce", router="cafe")
    teacher.sees("doesn't recognise this network")
    with pytest.raises(ConnectionRefusedError):
        connection.connect()
    teacher.press("Switch on for this network")
    teacher.sees(f"http://{second}:")
    connection.request("GET", "/healthz")
    assert connection.getresponse().read() == b"ok"
    teacher.press("Switch off the local network")
    teacher.sees("Only this computer can open")
    assert connection.sock.recv(1) == b""
    connection.close()
    with pytest.raises(ConnectionRefusedError):
        connection.connect()


def test_a_grown_up_chooses_the_address_and_sees_a_tablet_get_through(teacher, new_tablet, server):
    teacher.switch_on()
    server._rig("network", addresses="192.0.2.1 192.0.2.2", failing="announce")
    teacher.press("Use 192.0.2.2 (net1)")
    teacher.sees("http://192.0.2.2:")
    teacher.sees("No tablet has got through yet")
    tablet = new_tablet(peer=ANOTHER_DEVICE)
    tablet.page.context.add_cookies([{"name": "at", "value": "192.0.2.2", "url": server.url}])
    tablet.open("/")
    teacher.sees("A tablet has got through at this address")

    teacher.page.goto(f"{server.url}/welcome/tablet")  # a family's page, with no PIN
    teacher.press("Use 192.0.2.1 (net0)")
    teacher.sees("http://192.0.2.1:")
    teacher.sees("none at this one yet")
