import io
import random
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from kidsgames.rosters import MAX_BYTES, Cause, Options, Problem, Row


def archive(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method, compresslevel=1) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *[(e, "Zoë\r\n森　蓮") for e in ("utf-8", "utf-8-sig", "utf-16", "utf-32")],
        *[(e, t) for e in ("utf-16-le", "utf-16-be") for t in ("Zoë", "森　蓮\n林　花\n")],
        # The library's own first choice is wrong for this one.
        ("utf-8", "Ada Moss\r\n雲井 湊\r\n林 花"),
        ("iso2022_jp", "そら"),
        *[("cp932", text) for text in ("そら", "氏名\n山田", "ﾔﾏﾀﾞ ﾀﾛｳ", "森　蓮")],
        *[("cp1252", text) for text in ("Müller", "O’Neil")],
        ("mac_roman", "Zoë Fern\rRenée Moss"),
    ],
)
def test_encodings(read, encoding, text):
    assert read(text.encode(encoding)).rows() == read(text).rows()


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp932", "山田"),
        ("cp1250", "Łukasz"),
        ("cp1250", "Jiří Dvořák"),
        ("cp1254", "Ayşe Yılmaz"),
        ("cp1252", "Siobhán"),
        ("cp1252", "Núñez"),
        ("mac_roman", "José"),
        ("mac_roman", "Björn"),
    ],
)
def test_where_the_library_cannot_tell_the_user_picks_the_spelling(read, refusal, encoding, name):
    data = f"Name,Age\r{name},4\rAda Fern,5\r".encode(encoding)
    question = refusal(data)
    assert question.problem.cause is Cause.WHICH_ENCODING
    spellings = {choice.example: choice.value for choice in question.choices}
    assert len(spellings) == len(question.choices) > 1
    assert read(data, Options().answer(question.option, spellings[name])).rows()[0].name == name


def test_the_spellings_to_pick_from_differ_though_the_first_name_is_alike(refusal):
    question = refusal("Zoë Müller\nJosé Núñez\n".encode("cp1252"))
    assert [choice.example for choice in question.choices] == ["José Núñez", "José Núńez"]


def test_damaged_utf8_is_never_read_without_a_word(refusal):
    data = "Zoë\nMüller\n".encode() + b"Ren\xe9"
    assert "save the file as UTF-8" in str(refusal(data))
    assert refusal(data, Options(encoding="utf-8")).problem.cause is Cause.BAD_ENCODING


def test_another_encoding_is_read_only_when_named(read, refusal):
    data = "Зоя Лесная\n".encode("cp1251")
    assert refusal(data).problem.cause is Cause.BAD_ENCODING
    assert read(data, Options(encoding="cp1251")).rows() == (Row("Зоя Лесная"),)
    assert refusal(data, Options(encoding="runes")).problem.cause is Cause.BAD_ANSWER


def test_one_stray_zero_byte_is_forgiven(read):
    assert read(b"name,age\nAda\0 Fern,4\nBen Moss,5\n").rows()[0] == Row("Ada Fern", age=4)


def test_workbook_cells_of_every_type(read, xlsx):
    born = [date(2022, 4, 3), datetime(2022, 4, 3, 9, 30), 44654, 20220403, "R4.4.3"]
    data = xlsx(
        List=[[], [None, "Name", "Born", "Age", "Class"]] + [[1, "Ada", b, 4.0, 2] for b in born]
    )
    assert read(data).rows() == (Row("Ada", born="2022-04", age=4, group="2"),) * len(born)


def test_two_sheets_with_lists_are_asked_about(read, refusal, xlsx):
    data = xlsx(Tulips=[["name"], ["Ada"]], Daisies=[["name"], ["Ben"]], Spare=[])
    question = refusal(data)
    assert [choice.value for choice in question.choices] == ["Tulips", "Daisies"]
    assert read(data, Options().answer(question.option, "Daisies")).rows() == (Row("Ben"),)
    assert refusal(data, Options(sheet="Roses")).problem.cause is Cause.BAD_ANSWER


def test_the_only_visible_sheet_with_a_header_is_the_list(read, xlsx):
    roster = read(
        xlsx(
            Help=[["Fill it in"]], Old=[["name"], ["Eve"]], New=[["name"], ["Ada"]], hidden=["Old"]
        )
    )
    assert roster.rows() == (Row("Ada"),)
    assert roster.notes == (Problem(Cause.SHEET_SKIPPED, value="Help"),)


ODS = "application/vnd.oasis.opendocument.spreadsheet"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
REFUSED = {
    "old Excel": OLD_OFFICE,
    "password": OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "has a password": archive({"mimetype": ODS, "META-INF/manifest.xml": "<a:encryption-data/>"}),
    ".xlsb": archive({"[Content_Types].xml": "", "xl/workbook.bin": ""}),
    "Numbers": archive({"Index/Document.iwa": ""}),
    "OpenDocument": archive(
        {"mimetype": "application/vnd.oasis.opendocument.text"}, zipfile.ZIP_STORED
    ),
    "Word": archive({"[Content_Types].xml": "", "word/document.xml": ""}),
    "ZIP": archive({"list.csv": "Ada"}),
    "PDF": b"%PDF-1.7\n",
    "HTML": b"<html><table>",
    "JSON": b'[{"name": "Ada"}]',
    "binary": random.Random(1).randbytes(2000),
    "damaged": archive({"[Content_Types].xml": "<"}),
    "empty": b"name,age\r\n,\r\n",
}


@pytest.mark.parametrize("name", REFUSED)
def test_other_files_are_refused_by_name(refusal, name):
    assert name in str(refusal(REFUSED[name]))


def test_size_limits(refusal):
    assert refusal(b"a" * (MAX_BYTES + 1)).problem.cause is Cause.TOO_BIG
    assert refusal("あ" * (MAX_BYTES // 2)).problem.cause is Cause.TOO_BIG
    assert refusal("Ada," * 300).problem.cause is Cause.TOO_MANY_COLUMNS


def test_2000_children_are_the_most(read, refusal):
    text = "name\n" + "".join(f"Child {number}\n" for number in range(1, 2001))
    assert len(read(text).rows()) == 2000
    assert refusal(text + "Ada").problem.cause is Cause.TOO_MANY_CHILDREN
    assert refusal(text * 20).problem.cause is Cause.TOO_MANY_CHILDREN


def test_an_opendocument_sheet_is_read_without_its_hidden_rows(read):
    def row(*cells, has=""):
        text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        return f"<table:table-row {has}>{''.join(map(text.format, cells))}</table:table-row>"

    rows = row("Name", "Age") + row(has='table:number-rows-repeated="3"') + row("Ada", 4)
    rows += row("Eve", 5, has='table:visibility="filter"') + row("Ben", 5)
    rows += row("Ivy", 5, has='table:visibility="collapse"')
    other = row(has='table:visibility="collapse" table:number-rows-repeated="9"')
    sheets = "".join(
        f'<table:table table:name="{name}">{each}</table:table>'
        for name, each in (("A", other), ("B", rows))
    )
    content = f'<a xmlns:table="t" xmlns:office="o" xmlns:text="x">{sheets}</a>'
    roster = read(archive({"mimetype": ODS, "content.xml": content, "META-INF/manifest.xml": ""}))
    assert roster.rows() == (Row("Ada", age=4), Row("Ben", age=5))
    assert roster.notes == (Problem(Cause.HIDDEN_ROWS, value="2"),)


def test_a_hidden_row_is_left_out_but_a_ditto_mark_below_it_still_means_it(read, xlsx):
    rows = [[], ["Name", "Class"], ["Ada", "Owls"], ["Eve", "Wrens"], ["Ben", "〃"]]
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Help=[["Fill it in"]], List=rows)))
    book["Help"].row_dimensions[3].hidden = book["List"].row_dimensions[4].hidden = True
    book.save(file := io.BytesIO())
    roster = read(file.getvalue())
    assert roster.rows() == (Row("Ada", group="Owls"), Row("Ben", group="Wrens"))
    assert Problem(Cause.HIDDEN_ROWS, value="1") in roster.notes


def test_a_hidden_row_of_an_old_excel_file_is_left_out(read, samples):
    assert read((samples / "hidden-row.xls").read_bytes()).rows() == (Row("Ada"), Row("Ben"))


def test_an_old_excel_file_is_read(read, samples):
    assert read((samples / "old.xls").read_bytes()).rows() == (
        Row("若竹 紬", born="2022-04", group="ばら"),
        Row("Zoë Fern", born="2021-11", group="ばら"),
    )
