import pytest

from kidsgames.rosters import Cause, Option, Options, Problem, RosterError, Row

ADA_AND_BEN = (Row("Ada", age=4), Row("Ben", age=5))


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", "、", "，", " , ", "   ", " ", "　"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends(read, separator, end):
    body = "Ada,4\nBen,5\n".replace(",", separator).replace("\n", end)
    assert read(body).rows() == read(f"Name{separator}Age{end}{body}").rows() == ADA_AND_BEN


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nname;age\nAda;4\nBen;5",
        "Tulips, spring, 2026\nName:;Ms Fern\n\nNo;Name;Age\n1;Ada;4\n;;\n2;Ben;5\n3;;\nTotal;;2",
        "name,age\nAda,4\nname,age\nBen,5\n合計 2名",
        "name,age\nAda,4\n\nひまわり組\nage,name\n5,Ben",
        "name,age,group\nAda,4,\nBen,5,-\n,,Tulips",
        "Parent name,CHILD’S  NAME ,Allergies,Age (years)\nEve,Ada,nuts,4\nTom,Ben,,5",
        "氏　名,保護者氏名,年　齢\nAda,Eve,4\nBen,Tom,5",
        "名前 / Name,年齢 Age\nAda,4\nBen,5",
        "Nickname,Age\nAda,4\nBen,5",
        "```\n| Name | Age |\n|---|---|\n| Ada | 4 |\n| Ben | 5 |\n```",
        "Children\nAda, 4\nBen, 5",
        "Class list 2026\n\nAda, 4\nBen, 5",
        "1. Ada (4)\n2) Ben - 5 years old",
        "• Ada: 4\n- Ben、５さい",
        "1,Ada,4\n2,Ben,5",
        "100123,Ada,4\n100124,Ben,5",
        "name,role,grade,age\nAda,Student,First,4\nBen,Student,First,5",
        "\ufeffname,age\n\x1b[31mAda\x1b[0m,4\nBen,5\n\x1a",
    ],
)
def test_layouts(read, text):
    assert read(text).rows() == ADA_AND_BEN


@pytest.mark.parametrize(
    "names",
    [
        ["Ellen Page", "Lena List", "Sum Yee", "April May", "めい", "くみ", "めぐみ", "森 一"],
        ["Child 1", "Child 2", "Child 3"],
    ],
)
def test_names_are_not_mistaken_for_anything_else(read, names):
    for header in ("", "name\n"):
        assert [row.name for row in read(header + "\n".join(names)).rows()] == names


def test_names_on_one_line_are_asked_about(read, refusal):
    text = "Ada 4, Ben 5, そら6さい"
    question = refusal(text)
    assert question.problem.cause is Cause.HOW_MANY_CHILDREN
    answer = Options().answer(question.option, "several-children")
    assert read(text, answer).rows() == (*ADA_AND_BEN, Row("そら", age=6))


def test_dates_and_languages_need_no_header(read):
    rows = read("Ada, April 3, 2022, English\nBen, 5, 日本語").rows()
    assert rows == (Row("Ada", born="2022-04", language="en"), Row("Ben", age=5, language="ja"))


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Last Name,First Name\nFern,Ada", Row("Ada Fern")),
        ("first_name,last_name\nAda,", Row("Ada")),
        ("Name,Surname\nAda,Fern", Row("Ada Fern")),
        ("Name,First name\nAda Fern,Ada", Row("Ada Fern")),
        ("Name;Age\nFern, Ada;4", Row("Fern, Ada", age=4)),
        ("名,姓\n蓮,森", Row("森 蓮")),
        ("姓,名\nMori,Ren", Row("Mori Ren")),
        ("名字,名前\n森,蓮", Row("森 蓮")),
        ("セイ,メイ\nモリ,レン", Row("モリ レン")),
        ("姓,名,ｾｲ,ﾒｲ\n森,蓮,モリ,レン", Row("森 蓮", "モリ レン")),
        ("姓,名,姓（かな）,名ふりがな\n森,蓮,もり,れん", Row("森 蓮", "もり れん")),
        ("氏名,フリガナ,呼び名\n森　蓮,モリ　レン,れんくん", Row("森 蓮", "れんくん")),
    ],
)
def test_name_columns(read, text, row):
    assert read(text).rows() == (row,)


def test_a_nickname_standing_in_for_the_name_is_noted(read):
    assert read("Nickname,Age\nAda,4").notes == (Problem(Cause.NAME_COLUMN_USED, 1, "Nickname"),)


def test_whatever_is_left_out_is_noted(read):
    assert read("Tulips\nname,shoe\nAda,27\nTotal: 1").notes == (
        Problem(Cause.COLUMN_SKIPPED, value="shoe"),
        Problem(Cause.LINE_SKIPPED, 1, "Tulips"),
        Problem(Cause.LINE_SKIPPED, 4, "Total: 1"),
    )


@pytest.mark.parametrize(
    ("text", "cause", "answer", "row"),
    [
        ("Fern, Ada\nMoss, Ben", Cause.WHICH_FIELD, "2=given_name", Row("Ada Fern")),
        ("森,蓮\n林,花", Cause.WHICH_FIELD, "2=given_name", Row("森 蓮")),
        ("Ada,4,Tulips", Cause.WHICH_FIELD, "3=group", Row("Ada", age=4, group="Tulips")),
        ("Ada,4,nuts", Cause.WHICH_FIELD, "3=ignore", Row("Ada", age=4)),
        ("4,Ada", Cause.WHICH_FIELD, "1=age", Row("Ada", age=4)),
        ("氏名,,年齢\n森,蓮,4", Cause.WHICH_FIELD, "2=given_name", Row("森 蓮", age=4)),
        ("Nombre,Age\nAda,4", Cause.WHICH_NAME_COLUMN, "1=name", Row("Ada", age=4)),
        ("Name,Student\nEve,Ada", Cause.WHICH_NAME_COLUMN, "2=name", Row("Ada")),
    ],
)
def test_an_unclear_column_is_asked_about(read, refusal, text, cause, answer, row):
    question = refusal(text)
    assert question.problem.cause is cause
    assert answer in [choice.value for choice in question.choices]
    assert read(text, Options().answer(question.option, answer)).rows()[0] == row


@pytest.mark.parametrize(
    ("option", "value"),
    [(Option.COLUMN, "0=name"), (Option.COLUMN, "2=shoe"), (Option.DATE_ORDER, "sideways")],
)
def test_a_mistyped_answer_is_refused(option, value):
    with pytest.raises(RosterError, match="not one of the possible answers"):
        Options().answer(option, value)


def test_a_stray_quote_does_not_swallow_the_children_below(refusal):
    assert refusal('name,age\n"Ada,4\nBen,5\n').problem == Problem(Cause.BAD_QUOTES, 2, '"Ada,4')


def test_an_unquoted_comma_does_not_shift_cells_silently(refusal):
    error = refusal("name,group\nBen,Tulips\nFern, Ada,Tulips")
    assert error.problem == Problem(Cause.EXTRA_CELL, 3, "Tulips")


def test_line_numbers_count_breaks_inside_cells(refusal):
    assert refusal('name,note,age\nAda,"a\nb",4\n\nBen,,55').problem.line == 5
