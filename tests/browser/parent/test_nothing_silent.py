"""A form makes no twin, and drops nothing that was typed, without a word."""

from datetime import date


def test_a_twin_is_asked_about_and_joins_the_group_as_it_is_spelled(parent, school):
    parent.open("children/add")
    parent.fill({"Name": "ben bumble", "Age": "5", "Group": "ｔulips"})
    parent.press("Save")
    parent.sees("Ben Bumble (Age 5, Tulips) is already saved")
    parent.confirm("Cancel")
    assert len(parent.children()) == 3
    parent.press("Save")
    parent.confirm("Yes, this is another child")
    parent.sees("has been saved")
    (twin,) = (child for child in parent.children() if child.id not in school)
    assert twin.group == "Tulips"

    parent.open(f"children/edit?child={twin.id}")
    parent.fill({"“Call me” name": "Benny"})
    parent.press("Save")
    parent.sees("has been saved")


def test_an_age_typed_beside_a_birth_month_must_agree_with_it(parent, school):
    age = date.today().year - 2022 - (date.today().month < 4)
    parent.open(f"children/edit?child={school[0]}")
    parent.fill({"Age": str(age + 1)})
    parent.press("Save")
    parent.sees(f"The birth month gives age {age}")
    parent.fill({"Or birth month": ""})
    parent.press("Save")
    parent.sees("has been saved")
    (ada,) = (child for child in parent.children() if child.id == school[0])
    assert (ada.born, ada.typed_age) == (None, age + 1)


def test_an_unsaved_comment_outlasts_an_observation_and_is_printed(parent, school):
    parent.open(f"progress/child?child={school[0]}")
    parent.fill({"Comment": "Loves the hens", "What you saw": "Counted spoons"})
    parent.press("Add the observation")
    parent.sees("Your observation has been added.")
    assert parent.field("Comment").input_value() == "Loves the hens"
    parent.fill({"Comment": "x" * 401})
    parent.press("Print the page for home")
    parent.sees("400 characters")
    parent.fill({"Comment": "Loves the cats"})
    parent.press("Print the page for home")
    assert "Loves the cats" in parent.page.locator(".sheet").inner_text()
