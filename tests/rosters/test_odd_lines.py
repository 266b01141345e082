"""A row that is unlike the others never becomes a child without a question."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from kidsgames.rosters import Cause, Option, Options, Row

LAYOUTS = Path(__file__).parent / "samples/layouts"
EXPECTED = json.loads((LAYOUTS / "expected.json").read_bytes())
OTTERS, HERONS = "Ada Fern,4\nBen Moss,5\n", "Cleo Reed,4\nDev Vane,5\n"
BOTH = Options().answer(Option.ONE_LINE, "several-children")


def names(roster):
    return [row.name.split()[0] for row in roster.rows()]


@pytest.mark.parametrize("name", [name for name in EXPECTED if isinstance(EXPECTED[name], list)])
def test_a_sample_gives_its_expected_rows(read, name):
    rows = map(asdict, read((LAYOUTS / name).read_bytes()).rows())
    pairs = zip(rows, EXPECTED[name], strict=True)
    assert [{key: row[key] for key in wanted} for row, wanted in pairs] == EXPECTED[name]


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (f"Name,Age\nOtters,\n{OTTERS}Herons,\n{HERONS}", "Otters", "Herons"),
        (f"Name,Age,Note\nOtters,,am\n{OTTERS}Herons,,pm\n{HERONS}", "Otters", "Herons"),
        (f"Otters\n{OTTERS}\nHerons\n{HERONS}", "Otters", "Herons"),
        (f"Otters\nName,Age\n{OTTERS}Herons\nName,Age\n{HERONS}", "Otters", "Herons"),
        (f"Class 1\n{OTTERS}Class 2\n{HERONS}", "Class 1", "Class 2"),
        ("Year 1\nAda\nBen\nYear 2\nCleo\nDev", "Year 1", "Year 2"),
        ("Otters:\nAda\nBen\nHerons:\nCleo\nDev", "Otters", "Herons"),
        (f"氏名,年齢\nばら組\n{OTTERS}計 2名\nゆり組\n{HERONS}計 2名", "ばら組", "ゆり組"),
        (f"氏名,年齢\n【ばら組】\n{OTTERS}ゆり組（2名）\n{HERONS}", "ばら組", "ゆり組"),
        (
            f"School list\nClass: Otters\nTeacher: Ms Kay\nName,Age\n{OTTERS}Total,2\n"
            f"Class: Herons (2)\nTeacher: Mr Oak\nName,Age\n{HERONS}",
            "Otters",
            "Herons",
        ),
    ],
)
def test_headings_that_divide_the_list_are_groups(read, text, first, second):
    roster = read(text)
    assert names(roster) == ["Ada", "Ben", "Cleo", "Dev"]
    assert [row.group for row in roster.rows()] == [first, first, second, second]
    assert [n.value for n in roster.notes if n.cause is Cause.GROUP_HEADING] == [first, second]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Tulips\nAda Fern\nBen Moss", 1),
        ("Tulips\n\nAda\nBen\nCleo", 1),
        ("Red Robins\nAda, 4\nBen, 5", 1),
        (f"Name,Age\n{OTTERS}\nSpring intake\n{HERONS}", 5),
        (f"Name,Age\n{OTTERS}Herons\n{HERONS}", 4),
        (f"Name,Age\n{OTTERS}On roll: 24", 4),
        *[(f"Name,Age\n{OTTERS}{x}", 4) for x in ("On roll,2", "Owls Total,2", "Average Age,4.5")],
        ("Ada Fern\nBen Moss\nEnd of report", 3),
        ("Name,Age\nAda,4\nMrs Mossop", 3),
        ("Ada Fern\nGreta Mossop (teacher)\nBen Moss", 2),
        ("氏名\n森 蓮\n林 花\n山田 先生", 4),
        ("Name,Class\nAda,Otters\nBen,Otters\nGreta,Staff", 4),
        ("Name,Notes\nAda,nuts\nBen,\nGreta,Class teacher", 4),
        ("Name,ID,Login,Sex,Score\nAda,1,a,F,8\nBen,2,b,M,9\nMean,,,,8.5", 4),
    ],
)
def test_a_doubtful_line_is_asked_about_and_each_answer_is_followed(read, refusal, text, line):
    question = refusal(text)
    assert (question.problem.cause, question.problem.line) == (Cause.WHICH_LINE, line)
    child, group, ignore = (
        read(text, Options().answer(question.option, choice.value)) for choice in question.choices
    )
    assert len(child.rows()) - 1 == len(group.rows()) == len(ignore.rows())
    assert line not in [entry.line for entry in ignore.entries]
    below = {entry.row.group for entry in group.entries if entry.line > line}
    assert all(group and question.problem.value.startswith(group) for group in below)


@pytest.mark.parametrize(
    "text",
    [
        "Ada, 4\nBen, 5\nMia",
        "Name,Age\nAda Fern,4\nBen Moss,\nCleo Reed,5",
        "Name,Age\nMadonna,4\nBen Moss,5\nCleo Reed,5",
        "Ada Fern\n\nBen Moss\n\nCleo Reed",
        "Name,Teacher\nAda,Mrs Kay\nBen,Mrs Kay\nCleo,Mr Oak",
        "Name,Father's job\nAda,Baker\nBen,Teacher\nCleo,Nurse",
        "Name\nMiss Ada Fern\nMr Ben Moss\nMiss Cleo Reed",
        "Name\nAda Fern\nTa Minh\nBen Moss",
    ],
)
def test_children_with_little_beside_their_names_need_no_question(read, text):
    assert len(read(text).rows()) == 3


@pytest.mark.parametrize(
    "text",
    [
        "Otters\nAda Fern\nBen Moss\nHerons\nCleo Reed",
        "Red Robins\nAda Fern,4\nBen Moss,5\nBlue Jays\nCleo Reed,4",
    ],
)
def test_a_line_like_the_first_is_asked_about_unless_the_first_is_a_child(read, refusal, text):
    assert refusal(text, Options().answer(Option.LINE, "1=group")).problem.line == 4
    assert len(read(text, Options().answer(Option.LINE, "1=child")).rows()) == 5


@pytest.mark.parametrize("total", ["Boys 1", "Girls: 1", "男 1 女 1", "Boys,1", "Total 2"])
def test_a_count_is_no_child(read, total):
    assert names(read(f"{OTTERS}{total}")) == ["Ada", "Ben"]


@pytest.mark.parametrize("kind", ["CLASS_MENTOR", "Volunteer", "parent"])
def test_where_a_column_mostly_says_pupil_the_rest_are_left_out_until_kept(read, kind):
    text = f"Name,Kind\nAda,Pupil\nGreta,{kind}\nBen,Pupil"
    assert names(read(text)) == ["Ada", "Ben"]
    assert names(read(text, Options().answer(Option.LINE, "3=child"))) == ["Ada", "Greta", "Ben"]


def test_boys_and_girls_side_by_side_are_both_brought_in(read, refusal):
    data = (LAYOUTS / "boys-and-girls-columns.xlsx").read_bytes()
    assert "side by side" in str(refusal(data)) and "bring in both" in str(refusal(data))
    assert names(read(data, BOTH)) == ["Kofi", "Omar", "Rafe", "Ilse", "Yuna"]


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("Name,Age,,Name,Age\nAda,4,,Cleo,6\nBen,5,,Dev,7", {None}),
        ("No,Name,Age,No,Name,Age\n1,Ada,4,3,Cleo,6\n2,Ben,5,4,Dev,7", {None}),
        ("Class,Name,Age,Name,Age\nA,Ada,4,Cleo,6\nA,Ben,5,Dev,7", {"A"}),
        ("男子,年齢,女子,年齢\nAda,4,Cleo,6\nBen,5,Dev,7", {None}),
        ("Ada Fern,4,Cleo Reed,6\nBen Moss,5,Dev Vane,7", {None}),
        ("Owls,,Wrens,\nName,Age,Name,Age\nAda A,4,Cleo C,6\nBen B,5,Dev D,7", {"Owls", "Wrens"}),
    ],
)
def test_lists_side_by_side_keep_each_childs_own_details(read, refusal, text, groups):
    assert refusal(text).problem.cause is Cause.SIDE_BY_SIDE
    roster = read(text, BOTH)
    assert names(roster) == ["Ada", "Ben", "Cleo", "Dev"]
    assert [row.age for row in roster.rows()] == [4, 5, 6, 7]
    assert {row.group for row in roster.rows()} == groups


def test_one_of_two_lists_is_read_with_its_own_ages(read):
    second = Options().answer(Option.COLUMN, "3=name")
    assert read("Name,Age,Name,Age\nAda,4,Cleo,6", second).rows() == (Row("Cleo", age=6),)


@pytest.mark.parametrize("mark", ["〃", "同上", '"', '""""', "”", "''", "Ditto", "do."])
@pytest.mark.parametrize("separator", ",\t")
def test_a_ditto_mark_means_the_cell_above(read, mark, separator):
    text = f"Name,Age,Class\nAda,4,Owls\nBen,{mark},{mark}\nCleo,5,{mark}".replace(",", separator)
    assert [(row.age, row.group) for row in read(text).rows()] == [(n, "Owls") for n in (4, 4, 5)]


@pytest.mark.parametrize(
    "text",
    [
        '氏名,性別\n"もり れん\n森 蓮",男',
        '"氏名\n（ふりがな）",性別\n"森 蓮\n（もり れん）",男',
        '"氏名\nふりがな",性別\n"森 蓮\nもり れん",男',
        "氏名（ふりがな）,性別\n森 蓮（もり れん）,男",
        '姓,名\n"もり\n森","れん\n蓮"',
        "名簿\n番号,ふりがな,性別\n,氏名,\n1,もり れん,男\n,森 蓮,",
    ],
)
def test_furigana_above_or_beside_a_name_are_its_reading(read, text):
    assert read(text).rows() == (Row("森 蓮", "もり れん"),)


@pytest.mark.parametrize(
    "header", ["Pupil's birth month,Pupil's birth year", "Birth month (MM),Birth year (YYYY)"]
)
def test_a_birth_month_and_year_under_any_such_headers_are_joined(read, header):
    assert read(f"Name,{header}\nAda,4,2021").rows() == (Row("Ada", born="2021-04"),)
