"""Every dialog of parent mode, and each way out of it."""

import re
from collections import Counter
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.parent.grown_up import ANOTHER_DEVICE
from tests.browser.saved import database
from tests.server import ROOT
from tests.store.answers import add_answers, knowing
from tests.store.samples import named

PAGES = ROOT / "kidsgames" / "web" / "parent"
TRIED_BELOW = {
    "children/editing.py": 1,
    "children/preview.py": 1,
    "children/twins.py": 1,
    "maths/games_page.py": 1,
    "maths/plan.py": 1,
    "maths/writing.py": 1,
    "restoring.py": 1,
    "new_year.py": 2,
    "tonight.py": 2,
    "lesson/finish_time.py": 1,
    "lesson/party_card.py": 2,
    "lesson/live_page.py": 1,
}


def test_no_dialog_is_left_untried():
    opened = Counter(
        path.relative_to(PAGES).as_posix()
        for path in PAGES.rglob("*.py")
        for _ in re.finditer(r"(await confirm|with dialog)\(", path.read_text("utf-8"))
        if path.name != "widgets.py"
    )
    assert opened == TRIED_BELOW


def all_that_is_saved(server):
    tables = "children erased lesson moves observations plan_weeks questions remembered"
    with database(server) as db:
        return [[*map(tuple, db.execute(f"SELECT * FROM {table}"))] for table in tables.split()]


def each_way_out(parent, opener, action, within=None, typed=None):
    """Cancel, Escape and a press outside change nothing, and the action still works after them."""
    page, before = parent.page, all_that_is_saved(parent.server)
    for leave in (
        lambda: parent.confirm("Cancel"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(3, 3),
    ):
        parent.fill(typed or {})
        parent.press(opener, within)
        expect(page.locator(".q-dialog :focus")).to_have_count(1)
        leave()
        expect(page.get_by_role("dialog")).to_have_count(0)
        parent.heard()
    assert all_that_is_saved(parent.server) == before
    parent.fill(typed or {})
    parent.press(opener, within)
    parent.confirm(action)


def test_the_dialogs_about_children_and_data(parent, school):
    parent.open(f"children/edit?child={school[0]}")
    each_way_out(parent, "Erase this child", "Erase")
    parent.sees("has been erased")
    assert len(parent.children()) == 2

    parent.open(f"progress/child?child={school[1]}")
    parent.fill({"What you saw": "Counted six spoons"})
    parent.press("Add the observation")
    parent.sees("has been added")
    each_way_out(parent, "Remove", "Remove")
    parent.sees("has been removed")

    parent.open("children/add")
    parent.fill({"Name": "Ben Bumble", "Group": "Tulips"})
    each_way_out(parent, "Save", "Yes, this is another child")
    parent.sees("has been saved")

    parent.open("children/import")
    parent.page.locator("textarea").fill("Cleo, 4\nDev, 5")
    parent.page.locator("[type=submit]").click()
    row = parent.page.locator(".entry", has_text="Cleo")
    each_way_out(parent, "Edit", "Leave this row out", row)
    expect(row).to_have_count(0)

    parent.open("new-year")
    parent.choose("Roses: next year", "Moves up")
    parent.fill({"Roses: new name": "Oaks"})
    each_way_out(parent, "Start the new year", "Start the new year")
    parent.sees("The new year has begun")

    parent.open("data")
    before_the_year = parent.page.locator(".entry", has_text="Before a new school year").first
    each_way_out(parent, "Restore", "Restore", before_the_year)
    parent.sees("The backup has been restored")
    assert [child.group for child in parent.children()] == ["Roses", "Tulips", "Tulips"]


def test_the_dialogs_of_a_term_and_its_leavers(parent, school, server):
    with database(server) as db:
        add_answers(db, named(db, "Ada Apple"), knowing(1), 2)
    parent.open(f"progress/games?child={school[0]}")
    each_way_out(parent, "Forget these answers", "Forget these answers")
    parent.sees("The answers have been forgotten")

    parent.open("progress/plan?group=Tulips")
    parent.press("Start week 1")
    parent.sees("is chosen for the next lesson")
    parent.open("progress/plan")
    each_way_out(parent, "Begin a new plan", "Begin a new plan")
    parent.sees("Start week 1")

    parent.open("new-year")
    parent.choose("Roses: next year", "Leaves")
    parent.press("Start the new year")
    parent.confirm("Start the new year")
    parent.sees("The new year has begun")
    parent.open("data")
    each_way_out(parent, "Erase for good", "Erase")
    expect(parent.page.get_by_role("button", name="Bring back")).to_have_count(0)


def test_the_dialogs_of_tonight(parent, new_tablet):
    ipad = new_tablet(peer=ANOTHER_DEVICE)
    ipad.start("hens?ages=3,6&first=0")
    ipad.tap("pan-0")
    parent.open("tonight")
    cards = parent.page.get_by_test_id("tonight-card")
    expect(cards).to_have_count(2)
    each_way_out(parent, "Forget", "Forget", cards.first)
    expect(cards).to_have_count(1)
    each_way_out(parent, "Save with a name", "Save")
    parent.fill({"Name": "Pim Example"})
    parent.confirm("Save")
    parent.sees("Pim Example has been saved")


def test_the_dialogs_of_a_lesson(parent, school, sun, server):
    parent.open("lesson")
    parent.sees("Sun")
    parent.press("Start the lesson")
    sun.page.locator(".called").first.wait_for()
    sun.settled()
    sun.touch("start")
    sun.page.wait_for_url("**/table/*")

    each_way_out(parent, "Move", "The next that is free")
    parent.sees("Waiting for a free tablet")
    sun.page.wait_for_url(f"{server.url}/")
    sun.settled()  # or it would be found only at the next tick, and this clock stands still
    parent.press("Use again")
    sun.page.wait_for_url("**/table/*")
    finish = {"Finish by": f"{parent.server.time_of_day() + timedelta(minutes=2):%H:%M}"}
    each_way_out(parent, "Set", "Set", typed=finish)  # Cancel empties the field
    parent.sees("will be over by")
    each_way_out(parent, "End game", "End game")
    sun.shows(phase="over")
    each_way_out(parent, "End the lesson", "End the lesson")
    parent.sees("The lesson has ended")
