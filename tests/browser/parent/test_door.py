"""What the door does besides opening."""

from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.parent.grown_up import ANOTHER_DEVICE, PIN, GrownUp
from tests.browser.saved import enrol


def test_an_ipad_too_old_for_parent_mode_is_paired_at_the_door(new_tablet, server, parent):
    enrol(server, "Pim")
    parent.open("devices")
    parent.press("Switch on the local network")
    code = parent.page.get_by_text("Pairing code:").inner_text().split()[-1]
    ipad = GrownUp(new_tablet(peer=ANOTHER_DEVICE))
    ipad.page.add_init_script("delete HTMLScriptElement.supports")
    ipad.open("")
    ipad.fill({"Or type the pairing code": PIN})
    ipad.press("Pair this device")
    expect(ipad.page.get_by_role("alert")).to_be_visible()
    assert serious_findings(ipad.page) == []
    ipad.fill({"Or type the pairing code": code})
    ipad.press("Pair this device")
    expect(ipad.tablet["picture"]).to_be_visible()
    assert "Pim" in ipad.get("/play/hens").text()
    ipad.open("")
    ipad.sees("too old for parent mode")
    parent.press("Switch off the local network")
    parent.sees("Only this computer can open")


def test_only_on_a_public_kiosk_do_pages_with_no_game_go_back_to_the_games(new_tablet, own_server):
    page = new_tablet(on=own_server).page
    assert "deserted" not in page.request.get(f"{own_server.url}/nowhere").text()
    assert "deserted" not in page.request.get(f"{own_server.url}/parent").text()
    page.request.post(f"{own_server.url}/welcome", form={"use": "public"})
    page.clock.install()
    for path in ("/parent", "/nowhere"):
        page.goto(own_server.url + path)
        expect(page.locator("#too-old")).to_be_hidden()
        for _ in range(3):
            page.keyboard.press("1")
            page.clock.run_for(12_000)
        assert page.url.endswith(path)
        page.clock.run_for(20_000)
        page.wait_for_url(f"{own_server.url}/")
