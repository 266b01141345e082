"""A family's evening, with a guest's tablet and a parent at the computer."""

from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.fitting import faults
from tests.browser.parent.grown_up import ANOTHER_DEVICE


def test_a_familys_evening(parent, new_tablet, server):
    ipad = new_tablet(peer=ANOTHER_DEVICE)
    ipad.start("hens?ages=3,6&first=0")
    ipad.tap("pan-0")
    table = ipad.page.url
    ipad.open("/")
    ipad.follow("play-hens", "**/play/hens")
    expect(ipad.page.locator(".cake")).to_have_text(["3", "6"])
    assert [*faults(ipad, 390, 844), *faults(ipad, 768, 1024), *faults(ipad, 1024, 768)] == []
    ipad.follow("carry-on", table)

    parent.open("")
    parent.sees("Today: one game")
    menu = parent.page.get_by_role("navigation").get_by_role("link")
    assert {"Tonight", "Lesson"} & {*" ".join(menu.all_inner_texts()).split()} == {"Tonight"}
    parent.heard()
    parent.choose("Play for each day", "One game")
    parent.sees("This is the last game")
    assert serious_findings(parent.page) == []
    parent.press("Save with a name", parent.page.get_by_test_id("tonight-card").first)
    parent.confirm("Save")
    expect(parent.page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    parent.fill({"Name": "<b>Pim</b> Example"})
    parent.confirm("Save")
    parent.sees("<b>Pim</b> Example has been saved.")

    ipad.end_early()
    ipad.carry_on()
    expect(ipad["again"]).to_have_count(0)
    ipad.follow("good-night", f"{server.url}/")
    expect(ipad["asleep"]).to_be_visible()
    expect(ipad.page.locator(".glows")).to_have_count(0)
    parent.press("One more game")
    ipad.until("document.querySelector('[data-testid=play-cats]')")
    ipad.follow("play-cats", "**/play/cats")
    expect(ipad.page.locator(".player .name")).to_have_text(["<b>Pim</b> Example", "Bear"])

    parent.sees("after one more game")
    parent.press("Forget")
    parent.confirm("Forget")
    expect(parent.page.get_by_test_id("tonight-card")).to_have_count(1)
    assert "<title>今日の様子</title>" in (japanese := parent.get("/parent/tonight?lang=ja").text())
    assert "おうちの方用" in japanese
