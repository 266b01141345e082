"""The documented names of `kidsgames.rosters`."""

import inspect
from datetime import date

import pytest

from kidsgames import rosters

# A name in brackets has a default.
ARGUMENTS = {
    "AmbiguousError": "cause [line] [value] [choices]",
    "Choice": "value [example]",
    "Entry": "line row [problems] [notes]",
    "Options": "[date_order] [encoding] [sheet] [columns] [one_line]",
    "Problem": "cause [line] [value] [field]",
    "Roster": "entries [file_notes]",
    "RosterError": "cause [line] [value]",
    "Row": "name [call_me] [born] [age] [language] [group]",
    "correct": "entry field text today [date_order]",
    "export": "rows [language]",
    "in_group": "entry group today",
    "read_file": "data [options] today",
    "read_text": "text [options] today",
    "spreadsheet": "header rows",
}
VALUES = {
    "Cause": """too-big too-big-unpacked too-many-children too-many-columns no-children old-excel
        password other-format binary damaged bad-encoding bad-quotes bad-answer which-date-order
        which-era which-encoding which-sheet which-name-column which-field how-many-children no-name
        too-long bad-date future-date too-old bad-age extra-cell other-language same-name
        line-skipped column-skipped sheet-skipped name-column-used encoding-used date-order-used""",
    "DateOrder": "day-first month-first year-first era-first",
    "Field": """name call_me born age language group family_name given_name reading family_reading
        given_reading ignore""",
    "OneLine": "several-children one-child",
    "Option": "date-order encoding sheet column one-line",
}


def test_every_name_is_still_there():
    assert set(rosters.__all__) == {*ARGUMENTS, *VALUES, "MAX_BYTES", "MAX_CHILDREN"}
    assert (rosters.MAX_BYTES, rosters.MAX_CHILDREN) == (5 * 1024 * 1024, 2000)


@pytest.mark.parametrize("name", ARGUMENTS)
def test_arguments_keep_their_names_and_places_and_new_ones_are_optional(name):
    parameters = inspect.signature(getattr(rosters, name)).parameters.values()
    now = [p.name if p.default is p.empty else f"[{p.name}]" for p in parameters]
    then = ARGUMENTS[name].split()
    assert now[: len(then)] == then
    assert all(added.startswith("[") for added in now[len(then) :])


@pytest.mark.parametrize("name", VALUES)
def test_members_keep_their_names_and_values(name):
    for value in VALUES[name].split():
        assert getattr(rosters, name)[value.upper().replace("-", "_")] == value


def test_the_manuals_example_runs():
    text, today = "Ada, 03/04/2022", date(2026, 10, 15)
    with pytest.raises(rosters.AmbiguousError) as question:
        rosters.read_text(text, today=today)
    options = rosters.Options().answer(question.value.option, "day-first")
    rows = rosters.read_text(text, options, today=today).rows()
    assert rows == (rosters.Row("Ada", born="2022-04"),)
    assert rosters.read_file(rosters.export(rows, "ja"), today=today).rows() == rows


def test_a_field_may_be_named_by_a_plain_string():
    today = date(2026, 10, 15)
    (entry,) = rosters.read_text("name,age\n,old", today=today).entries
    for field, text in (("name", "Ada"), ("age", "4")):
        entry = rosters.correct(entry, field, text, today=today)
    assert entry == rosters.Entry(2, rosters.Row("Ada", age=4))
