from playwright.sync_api import expect

from kidsgames.store import pins
from tests.browser.corners import answer_round, put_up
from tests.browser.parent.grown_up import GrownUp
from tests.browser.saved import database


def test_from_the_first_pin_through_an_import_and_a_game_to_the_printed_page(tablet, server):
    with database(server) as db:
        pins.reset(db)
    parent, page = GrownUp(tablet), tablet.page
    tablet.open("/")
    tablet.finger_down(1, *tablet.centre("door"))
    parent.sees("Choose a PIN")
    tablet.finger_up(1)
    parent.fill({"New PIN (4 to 8 digits)": "13579", "The same PIN again": "13579"})
    parent.press("Set the PIN")
    parent.sees("No children yet")

    parent.press("Import a class list")
    listed = "氏名,呼び名,年齢,言語\r\n見本 そら,そら,４歳,日本語\r\nBen Bumble,Ben,6,英語\r\n"
    parent.upload("Choose a file", listed.encode("cp932"))
    parent.sees("2 new, 0 to update")
    assert parent.children() == []
    parent.press("Import")
    parent.sees("The list has been imported")

    parent.press("Back to the games")
    page.wait_for_url(f"{server.url}/")
    assert parent.get("/parent/children").status == 303
    tablet.start("hens")
    expect(page.locator(".seat > .name")).to_have_text(["そら", "Ben"])
    put_up(tablet, "give", 1, 1)
    answer_round(tablet)

    parent.open("")
    parent.fill({"PIN": "13579"})
    page.keyboard.press("Enter")
    parent.press("Progress", page.get_by_role("navigation"))
    page.get_by_role("link", name="見本 そら").first.click()
    parent.sees("Not seen enough")
    parent.fill({"Comment": "よく数えました。"})
    parent.press("Save")
    parent.sees("The comment has been saved")
    parent.press("Print the page for home")
    sheet = page.get_by_role("article")
    expect(sheet).to_have_attribute("lang", "ja")
    for words in (
        "見本 そら",
        "よく数えました。",
    ):
        expect(sheet).to_contain_text(words)
