"""Messages that hold every name of a big school, or every column of its list."""

from datetime import timedelta

from tests.browser.saved import database
from tests.store.samples import bring_in

# As many characters as 250 ordinary names have, in fewer rows to draw.
NAMES = [f"{'Wilhelmina ' * 8}Fern{number}" for number in range(40)]


def enrol_everyone(server):
    with database(server) as db:
        bring_in(db, "name,group\n" + "".join(f"{name},Oaks\n" for name in NAMES))


def test_a_list_with_120_unused_columns_is_imported_and_can_be_sorted(parent):
    unused = "".join(f",Permission for outing number {number}" for number in range(120))
    parent.open("children/import")
    parent.fill({"The list": f"name{unused}\nZoë{',x' * 120}\nada{',x' * 120}"})
    parent.press("Show the preview")
    parent.press("Import")
    parent.sees("imported: 2 new")
    names = parent.page.locator(".entry .name")
    assert names.all_inner_texts() == ["Zoë", "ada"]
    parent.press("Sort by name")
    parent.sees("Sort as added")
    assert names.all_inner_texts() == ["ada", "Zoë"]


def test_a_new_year_names_all_its_leavers(parent, server):
    enrol_everyone(server)
    parent.open("new-year")
    parent.choose("Oaks: next year", "Leaves")
    parent.sees(NAMES[-1])


def test_a_big_lesson_is_started_given_a_finish_and_ended_after_it(parent, sun, server):
    def finish_in(minutes, button):
        parent.fill({"Finish by": f"{server.time_of_day() + timedelta(minutes=minutes):%H:%M}"})
        parent.press(button)
        parent.page.get_by_role("dialog").get_by_text("may get no turn at all").wait_for()
        parent.confirm(button)

    enrol_everyone(server)
    parent.open("lesson")
    parent.sees("Sun")
    finish_in(10, "Start the lesson")
    parent.sees("will be over by")
    finish_in(2, "Set")
    parent.page.get_by_role("dialog").wait_for(state="detached")
    server.advance(125)
    parent.open("")
    parent.sees(NAMES[-1])
    parent.press("End the lesson")
    parent.confirm("End the lesson")
    parent.sees("The lesson has ended")
