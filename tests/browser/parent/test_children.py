import re
from dataclasses import replace
from datetime import date

from playwright.sync_api import expect

from kidsgames.model import BADGES, Access, HelpChoices
from kidsgames.rules.game import GameName
from kidsgames.settings import Settings
from kidsgames.store import children, settings
from tests.browser.parent.grown_up import ANOTHER_DEVICE, PIN, GrownUp
from tests.browser.saved import database
from tests.store.samples import bring_in


def test_adding_a_child_with_help_of_their_own(parent):
    parent.open("children/add")
    parent.fill({"Age": "old"})
    parent.press("Save")
    parent.sees("name is missing")
    parent.sees("“old” is not an age")
    parent.fill({"Name": "Zoe\u0308", "Age": "４", "Group": "Tulips"})
    for heading in ("Badge", "Help in the games", "Skills that are asked", "Other ways to play"):
        parent.page.get_by_role("heading", name=heading).click()
    expect(parent.select("Where questions start")).to_contain_text("Default: Up to 4")
    parent.sees("Default: by the oldest at the table")
    parent.press("Bear on blue")
    parent.choose("Hints from the chick", "2 a turn")
    parent.choose("One more look at the titbits", "Off")
    parent.choose("Numerals", "Always")
    parent.choose("Sharing", "Never")
    parent.choose("Language", "Japanese")
    parent.switch("Left-handed")
    parent.page.get_by_role("button", name="Save").dblclick()
    parent.sees("Zoë has been saved")
    (child,) = parent.children()
    assert (child.name, child.typed_age, child.group, child.language) == ("Zoë", 4, "Tulips", "ja")
    chosen = HelpChoices(hints=2, peek=False, opened=("numeral",), closed=("share",))
    assert (child.badge, child.help) == (BADGES[1], chosen)
    assert child.access == Access(left_handed=True)


def test_editing_keeps_a_typed_age_running_and_no_day_of_birth(parent, server):
    with database(server) as db:
        bring_in(db, "name,nickname,age\nAda,Addy,3", today=date(2024, 1, 1))
        children.save(db, replace(children.everyone(db)[0], help=HelpChoices(miss_seconds=4)))
    (before,) = parent.children()
    parent.open(f"children/edit?child={before.id}")
    parent.fill({"“Call me” name": ""})
    parent.press("Save")
    parent.sees("has been saved")
    assert parent.children() == [replace(before, call_me=None)]
    parent.open(f"children/edit?child={before.id}")
    parent.fill({"Or birth month": "令和4年4月23日"})
    parent.press("Save")
    parent.sees("has been saved")
    assert [(c.born, c.typed_age) for c in parent.children()] == [(date(2022, 4, 1), None)]


def test_enter_that_confirms_a_japanese_word_submits_nothing(parent):
    parent.open("children/add?lang=ja")
    expect(parent.page.locator("html")).to_have_attribute("lang", "ja")
    parent.fill({"氏名": "見本"})
    keys = parent.page.context.new_cdp_session(parent.page)
    # As Safari sends it: the composition is over, and only the code tells.
    enter = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    keys.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": "Enter"})
    parent.fill({"年齢": "たくさん"})
    parent.page.keyboard.press("Enter")
    parent.sees("年齢として読めません")
    assert parent.children() == []


def test_erasing_takes_the_name_off_a_game_in_play(parent, new_tablet, server):
    with database(server) as db:
        bring_in(db, "Ada, 4\nBen, 5")
    playing = new_tablet()
    playing.start("hens", skip_intro=False)
    seats = playing.page.locator(".seats, .seat")
    expect(seats.first).to_contain_text("Ada")
    parent.open(f"children/edit?child={parent.children()[0].id}")
    parent.press("Erase this child")
    parent.sees("from every automatic backup too")
    parent.confirm("Erase")
    parent.sees("The child has been erased")
    expect(seats.first).not_to_contain_text("Ada")
    assert [child.name for child in parent.children()] == ["Ben"]


def test_a_preview_is_asked_about_and_corrected_before_it_is_saved(parent, server, school):
    before = parent.children()
    parent.open("children/import")
    parent.upload("Choose a file", b"x" * 5_300_000)
    parent.sees("the limit is 5 MB")
    parent.upload("Choose a file", b"%PDF-1.7")
    parent.sees("PDF files can't be read")
    rows = "name\tborn\tclass\nEve\t03/04/2022\nFay\tsoon\nBen Bumble\t\tRoses\nMs Teacher\t"
    parent.fill({"The list": rows})
    parent.press("Show the preview")
    parent.sees("“Ms Teacher” is unlike the other rows")
    parent.press("A child")
    parent.press("Day first: 2022-04")
    parent.press("Import")
    parent.sees("Nothing was imported")
    assert parent.children() == before

    parent.press("Edit", parent.page.locator(".entry", has_text="Fay"))
    parent.fill({"Or birth month": "2021-12"})
    parent.confirm("Keep the changes")
    parent.sees("2021-12")
    parent.press("Edit", parent.page.locator(".entry", has_text="Ms Teacher"))
    parent.confirm("Leave this row out")
    parent.sees("2 new")
    parent.choose("Who is this?", "The saved Ben Bumble")
    parent.fill({"A group for those who have none (optional)": "Oaks"})
    parent.press("Import")
    parent.sees("2 new, 1 updated")
    now = {child.name: child for child in parent.children()}
    assert set(now) == {"Ada Apple", "Ben Bumble", "見本 そら", "Eve", "Fay"}
    assert (now["Eve"].born, now["Fay"].born) == (date(2022, 4, 1), date(2021, 12, 1))
    assert (now["Ben Bumble"].id, now["Ben Bumble"].group) == (school[1], "Roses")
    assert now["Eve"].group == "Oaks"
    assert "03/04/2022" not in server.log


def test_a_long_preview_comes_a_page_at_a_time_and_is_saved_whole(parent):
    rows = parent.page.locator(".entry")
    parent.open("children/import")
    parent.fill({"The list": "\n".join(f"Pat {n}x" for n in range(61))})
    parent.press("Show the preview")
    parent.press("Next page")
    expect(rows).to_have_text([re.compile("Pat 60x")])
    parent.press("Previous page")
    expect(rows).to_have_count(60)
    parent.press("Next page")
    expect(rows).to_have_count(1)
    parent.press("Edit")
    parent.confirm("Leave this row out")
    expect(rows).to_have_count(60)
    parent.press("Import")
    parent.sees("imported: 60 new")


def test_a_long_list_comes_a_page_or_a_group_at_a_time(parent, server):
    with database(server) as db:
        bring_in(db, "name,group\n" + "".join(f"Pat {n}x,A&{n % 2}\n" for n in range(70)))
    parent.open("children")
    parent.press("Next page")
    expect(parent.page.locator(".entry")).to_have_count(10)
    parent.choose("Group", "A&1")
    expect(parent.page.locator(".entry")).to_have_count(35)


def test_settings_and_a_new_pin(parent, server):
    parent.open("settings")
    for name in ("Gerda Gacker", "The Cat's Meow"):
        parent.switch(name)
    parent.press("Save")
    parent.sees("at least one game")
    for name in ("The Cat's Meow", "Short game", "As printed"):
        parent.switch(name)
    parent.choose("Players at a table", "Up to 2")
    parent.choose("Time limit", "No limit")
    parent.choose("Together (everyone on one team)", "Off")
    parent.choose("Volume", "Silent")
    parent.press("Save")
    parent.sees("have been saved")
    with database(server) as db:
        assert settings.load(db) == Settings((GameName.CATS,), 2, None, True, False, True, 0)

    parent.fill({"New PIN (4 to 8 digits)": "1111", "The same PIN again": "1111"})
    parent.press("Change the PIN")
    parent.sees("That is not the PIN")
    parent.fill({"Current PIN": PIN})
    parent.press("Change the PIN")
    parent.sees("The PIN has been changed")
    assert parent.page.request.post(f"{server.url}/parent", form={"pin": PIN}).status == 403


def test_a_device_shows_names_only_while_it_is_allowed(new_tablet, server):
    with database(server) as db:
        bring_in(db, "Zebedee, 4")
    parent = GrownUp(new_tablet(peer=ANOTHER_DEVICE)).pair().sign_in()
    parent.open("devices")
    parent.sees("This device is paired")
    assert "Zebedee" in parent.get("/play/hens").text()
    parent.press("Unpair")
    parent.sees("Let this device in from the computer")
    assert "Zebedee" not in parent.get("/play/hens").text()
