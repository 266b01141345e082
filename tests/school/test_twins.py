"""A list that is imported again, after a correction, makes nobody twice."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from kidsgames.model import NEW
from kidsgames.rosters import Row
from kidsgames.school.importing import Keep, Namesakes, plan
from kidsgames.school.matching import twin_of

TODAY = date(2026, 10, 15)
CLASS = [Row(name, born="2021-06", group="A") for name in ("Ivy Reed", "Max Vane", "Ola Quill")]


def saved(*rows, on=TODAY):
    return [
        replace(planned.after, id=n) for n, planned in enumerate(plan(rows, [], on, {}).rows, 1)
    ]


@pytest.mark.parametrize(
    ("listed", "corrected"),
    [
        ("Ada Fren", "Ada Fern"),
        ("Ada Ferm", "Ada Fern"),
        ("Jon Fern", "John Fern"),
        ("Zoe Muller", "Zoë Müller"),
        ("Fern, Ada", "Ada Fern"),
        ("Ada", "Ada Fern"),
        ("Ada Mae Fern", "Ada Fern"),
        ("紬 若竹", "若竹 紬"),
        ("斉藤 花", "斎藤 花"),
        ("ソラ", "そら"),
    ],
)
def test_a_near_name_is_asked_about_either_way_round(listed, corrected):
    for row, child in ((listed, corrected), (corrected, listed)):
        (planned,) = plan([Row(row, age=4)], saved(Row(child, age=4)), TODAY, {}).rows
        assert (planned.undecided, planned.answer, planned.match.namesakes[0].name) == (
            True,
            None,
            child,
        )


@pytest.mark.parametrize(
    ("row", "child"),
    [
        (Row("Ben Fern"), Row("Ada Fern")),
        (Row("Ada Moss"), Row("Ada Fern")),
        (Row("Child 12"), Row("Child 13")),
        (Row("Mila Fern", born="2020-01"), Row("Mia Fern", born="2022-04")),
        (Row("Mila Fern", group="A"), Row("Mia Fern", group="B")),
    ],
)
def test_other_children_are_new_with_no_question(row, child):
    planned = plan([row], saved(child), TODAY, {})
    assert (planned.added, planned.undecided) == (1, [])


def test_a_near_name_is_new_if_the_list_has_both():
    planned = plan([Row("Mia Fern"), Row("Mila Fern")], saved(Row("Mia Fern")), TODAY, {})
    assert (planned.added, planned.undecided) == (1, [])


@pytest.mark.parametrize(
    "change",
    [
        {"born": "2021-09"},
        {"name": "Robert Fren"},
        {"name": "Robert Fren", "born": "2021-09"},
        {"name": "Bobby"},
        {"group": "B"},
        {"language": "ja"},
        {"call_me": "Bobby"},
    ],
)
def test_any_correction_is_asked_about_and_each_answer_does_as_it_says(change):
    row = Row("Robert Fern", "Rob", "2021-04", language="en", group="A")
    rows, known = [row, *CLASS], saved(replace(row, **change), *CLASS)
    assert plan(rows, known, TODAY, {}).undecided == [0]
    outcomes = [plan(rows, known, TODAY, {0: answer}) for answer in (Keep(1), 1, NEW)]
    assert [(p.added, len(p.changed), p.undecided) for p in outcomes] == [
        (0, 0, []),
        (0, 1, []),
        (1, 0, []),
    ]


def test_a_namesake_of_the_same_birth_month_in_another_group_is_asked_about():
    oaks, elms = (Row("Ada Fern", born="2021-04", group=group) for group in ("Oaks", "Elms"))
    asked = plan([elms], saved(oaks), TODAY, {})
    assert (asked.undecided, asked.answered(Namesakes.NEW)) == ([0], {0: NEW})
    both = plan([elms, oaks], saved(oaks), TODAY, {})
    assert (both.added, both.unchanged, both.undecided) == (1, 1, [])
    assert plan([elms], saved(oaks, elms), TODAY, {}).unchanged == 1


def test_one_answer_for_all_never_gives_a_leavers_history_to_a_newcomer():
    planned = plan([Row("Cleo Moss"), *CLASS], saved(Row("Ada Fern", group="A"), *CLASS), TODAY, {})
    assert planned.answered(Namesakes.SAME) == {0: NEW}


def test_two_rows_cannot_be_one_child():
    rows, known = [Row("Ada Ferm"), Row("Ada Fren")], saved(Row("Ada Fern"))
    assert plan(rows, known, TODAY, {0: 1, 1: Keep(1)}).undecided == [1]
    assert plan(rows, known, TODAY, {}).answered(Namesakes.KEEP) == {0: Keep(1), 1: NEW}


@pytest.mark.parametrize(
    ("listed", "days_since", "asked"), [(4, 0, True), (6, 0, True), (4, 200, True), (6, 200, False)]
)
def test_a_corrected_age_is_not_set_back_unasked(listed, days_since, asked):
    known = saved(Row("Ada", age=5), on=TODAY - timedelta(days_since))
    (planned,) = plan([Row("Ada", age=listed)], known, TODAY, {}).rows
    assert (planned.undecided, planned.replaced(TODAY)) == (asked, {"age": ("5", str(listed))})


def test_a_twin_has_the_name_and_nothing_that_differs():
    known = saved(Row("Ada Fern", age=4, group="A"))
    assert twin_of(Row("ada  fern", group="A"), known, TODAY) == known[0]
    assert twin_of(Row("Ada Fern", age=4, group="B"), known, TODAY) is None
    assert twin_of(Row("Ada Fern", age=7, group="A"), known, TODAY) is None
