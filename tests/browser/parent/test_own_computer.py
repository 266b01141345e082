"""What only the server's own computer may do: answer the first run's question, and stop it."""

import pytest

from kidsgames.store import kiosk, pins
from tests.browser.axe import serious_findings
from tests.browser.parent.grown_up import ANOTHER_DEVICE, PIN, GrownUp
from tests.browser.saved import database, enrol


def mode(server):
    with database(server) as db:
        chosen = kiosk.load(db)
    return chosen.network, chosen.public


def post(grown_up, path, **form):
    answer = grown_up.page.request.post(grown_up.server.url + path, form=form, max_redirects=0)
    return answer.status, answer.headers.get("location")


@pytest.fixture
def newcomer(tablet, server):
    with database(server) as db:
        pins.reset(db)
    newcomer = GrownUp(tablet)
    yield newcomer
    with database(server) as db:
        pins.reset(db)
    server._rig("network", addresses="")
    post(newcomer, "/welcome/home", use="computer")  # the server is shared


def test_a_classroom_is_on_the_network_and_is_led_on_to_the_pin(newcomer, server):
    server._rig("network", addresses="192.0.2.1")
    assert newcomer.get("/play/hens").status == newcomer.get("/").status == 200
    newcomer.page.goto(f"{server.url}/welcome?lang=ja")
    newcomer.sees("どれで使いますか")
    newcomer.press("English")
    newcomer.page.get_by_role("button", name="Classroom").click()
    newcomer.fill({"New PIN (4 to 8 digits)": PIN, "The same PIN again": PIN})
    newcomer.press("Set the PIN")
    newcomer.sees("No children yet")
    assert f"http://192.0.2.1:{server.port}/pair/" in newcomer.get("/parent/devices").text()
    assert mode(server) == (True, False)


def test_a_family_scans_one_code_and_their_tablet_plays_as_a_guest(newcomer, new_tablet, server):
    enrol(server, "Pim")
    newcomer.page.goto(f"{server.url}/welcome")
    newcomer.page.get_by_role("button", name="Home").click()
    newcomer.sees("Where will the children play?")
    assert mode(server) == (False, False)
    assert newcomer.get("/welcome/tablet").status == 303
    newcomer.page.get_by_role("button", name="Play on a tablet").click()
    newcomer.sees("This computer is on no network")
    server._rig("network", addresses="192.0.2.1")
    newcomer.press("Switch on for this network")
    newcomer.sees(f"http://192.0.2.1:{server.port}/")
    assert newcomer.page.get_by_alt_text("QR code").count() == 1
    assert serious_findings(newcomer.page) == []

    ipad = new_tablet(peer=ANOTHER_DEVICE)
    assert GrownUp(ipad).get("/welcome/tablet").status == 303
    ipad.open("/")
    ipad.follow("play-hens", "**/play/hens")
    assert "Pim" not in ipad.page.content()
    assert "Pim" in newcomer.get("/play/hens").text()


def test_each_answer_sets_the_mode_and_the_question_is_asked_once(newcomer, server):
    assert post(newcomer, "/welcome", use="castle") == (400, None)
    assert newcomer.get("/welcome").status == 200
    assert post(newcomer, "/welcome", use="home") == (303, "/welcome/home")
    assert newcomer.get("/welcome").status == 200, "that is only half an answer"
    for path, use, onward, network, public in (
        ("/welcome", "public", "/parent", False, True),
        ("/welcome/home", "tablet", "/welcome/tablet", True, False),
        ("/welcome/home", "computer", "/", False, False),
    ):
        assert post(newcomer, path, use=use) == (303, onward)
        assert mode(server) == (network, public)
        assert ("still-playing" in newcomer.get("/").text()) == public
        assert newcomer.get("/welcome").headers["location"] == "/"


def test_nobody_is_asked_elsewhere_or_once_there_is_a_pin(newcomer, new_tablet, server):
    def is_ignored(grown_up):
        assert grown_up.get("/welcome").headers["location"] == "/"
        assert grown_up.get("/welcome/home").headers["location"] == "/"
        post(grown_up, "/welcome", use="classroom")
        post(grown_up, "/welcome/home", use="tablet")
        return mode(server) == (False, False)

    assert is_ignored(GrownUp(new_tablet(peer=ANOTHER_DEVICE)))
    post(newcomer, "/parent", pin=PIN, again=PIN)
    assert is_ignored(newcomer)


def test_stopping_needs_the_pin_and_this_computer_and_a_yes(new_tablet, own_server):
    parent = GrownUp(new_tablet(on=own_server))
    assert post(parent, "/parent/stop") == (303, "/parent?next=%2Fparent%2Fstop")
    post(parent, "/parent", pin=PIN, again=PIN)
    elsewhere = GrownUp(new_tablet(on=own_server, peer=ANOTHER_DEVICE)).pair().sign_in()
    assert "/parent/stop" not in elsewhere.get("/parent/kiosk").text()
    assert elsewhere.get("/parent/stop").status == 403
    assert post(elsewhere, "/parent/stop") == (403, None)

    parent.open("kiosk")
    parent.press("Stop kidsgames")
    parent.press("Cancel")
    parent.press("Stop kidsgames")
    parent.press("Stop")
    parent.sees("kidsgames has stopped")
    assert own_server.process.wait(60) == 0
