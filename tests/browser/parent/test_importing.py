from playwright.sync_api import expect

SYSTEM = """Name,Status,Teacher,Age
Björn Fern,Here,Vane,4
Ada Fren,Here,Vane,4
Eve Moss,Left,Vane,5
"""


def edit(parent, name, values):
    parent.press("Edit", parent.page.locator(".entry", has_text=name).first)
    parent.fill(values)
    parent.confirm("Keep the changes")


def test_the_reader_is_overruled_and_the_same_file_again_makes_no_twins(parent):
    def bring():
        parent.open("children/import")
        parent.upload("Choose a file", SYSTEM.encode("mac_roman"))
        parent.sees("Which spelling is right?")
        parent.press("Björn Fern")
        expect(parent.page.locator(".entry", has_text="Björn")).to_have_count(1)

    def overrule():
        parent.page.get_by_role("heading", name="Change how the list is read").click()
        parent.choose("Teacher: Vane", "Group")
        parent.select("Leave out rows that have").click()
        parent.page.get_by_role("option", name="Status: Left").click()
        parent.page.keyboard.press("Escape")
        parent.press("Read it again")
        expect(parent.page.locator(".entry", has_text="Eve")).to_have_count(0)

    bring()
    edit(parent, "Ada Fren", {"Name": "Ada Fern"})
    parent.sees("Ada Fern")
    edit(parent, "Björn", {"Age": "5"})
    overrule()
    parent.press("Import")
    parent.sees("imported: 2 new")
    saved = parent.children()
    assert [(child.name, child.typed_age, child.group) for child in saved] == [
        ("Björn Fern", 5, "Vane"),
        ("Ada Fern", 4, "Vane"),
    ]

    bring()
    overrule()
    parent.sees("This may be Ada Fern")
    parent.sees("0 new, 0 to update, 0 unchanged, 2 to answer below")
    parent.press("Import")
    parent.sees("Nothing was imported")
    parent.press("Same children: keep what is saved")
    parent.sees("0 new, 0 to update, 2 unchanged")
    parent.press("Import")
    parent.sees("imported: 0 new, 0 updated")
    assert parent.children() == saved


def test_a_class_that_became_a_date_is_typed_once_for_all_its_children(parent):
    parent.open("children/import")
    parent.fill({"The list": "name,class,role\nAda,2-Jan\nBen,2-Jan\nCleo,1-Jan,Head girl"})
    parent.press("Show the preview")
    parent.press("Those are children too")
    edit(parent, "Ada", {"Group": "1-2"})
    expect(parent.page.get_by_text("holds a date")).to_have_count(1)
    edit(parent, "Cleo", {"Group": "1-1"})
    expect(parent.page.get_by_text("holds a date")).to_have_count(0)
    parent.press("Import")
    parent.sees("imported: 3 new")
    assert [child.group for child in parent.children()] == ["1-1", "1-2", "1-2"]
    assert ",'1-2," in parent.get("/parent/progress.csv").text()
