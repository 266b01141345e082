"""Small files that would take much time or memory."""

import io
import unicodedata
import zipfile
from functools import partial

import pytest

from kidsgames.rosters import Cause, Entry, Field, RosterError, Row, correct, limited_process

SHEET, END = "xl/worksheets/sheet1.xml", b"</sheetData>"
ACCENTS = "a" + "\u0301\u0316" * 50_000


@pytest.fixture(scope="module")
def with_rows(xlsx):
    def with_rows(rows):
        plain = zipfile.ZipFile(io.BytesIO(xlsx(List=[["name"], ["Ada"]])))
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, True, 1) as book:
            for name in plain.namelist():
                book.writestr(name, plain.read(name).replace(END, rows + END))
        return file.getvalue()

    return with_rows


def test_a_list_formatted_to_the_last_row_is_read(read, with_rows):
    row = b'<row r="%d" spans="1:1" dyDescent="0.25"><c r="A%d" s="0"/></row>'
    data = with_rows(b"".join(row % (n, n) for n in range(3, 1_048_577)))
    assert len(data) > 5 * 1024 * 1024
    assert read(data).rows() == (Row("Ada"),)


@pytest.mark.parametrize("corner", [b"AZ1048576", b"XFD1048576"])
def test_a_workbook_that_needs_gigabytes_is_refused_with_the_limit(refusal, with_rows, corner):
    error = refusal(with_rows(b'<row r="1048576"><c r="%b"><v>1</v></c></row>' % corner))
    assert error.problem.cause is Cause.TOO_BIG_UNPACKED
    assert "300 MB" in str(error)


@pytest.mark.parametrize(
    ("work", "words"),
    [
        (f"import {limited_process.__name__} as p; p.MAX_SECONDS = 0.5\nwhile 1: 0", "5 seconds"),
        ("raise MemoryError", "300 MB"),
        ("import os; os._exit(2)", r"unexpectedly \(exit status 2\)"),
        ("1 / 0", "unexpectedly"),
    ],
)
def test_only_a_reading_that_passes_a_limit_is_called_too_big(work, words):
    with pytest.raises(RosterError, match=words):
        limited_process.run_limited(partial(exec, work, {}))


def test_a_reader_that_cannot_start_says_so(refusal, xlsx, monkeypatch, tmp_path):
    monkeypatch.setattr(limited_process, "_COMMAND", [tmp_path / "no-python"])
    assert "unexpectedly (FileNotFoundError)" in str(refusal(xlsx(List=[["Ada"]])))


def test_questions_and_refusals_come_back_from_a_long_list(refusal):
    question = refusal("name,born,note\n" + f"Ada,03/04/2022,{'x' * 1000}\n" * 60)
    assert [choice.value for choice in question.choices] == ["day-first", "month-first"]


def test_a_long_name_is_measured_before_it_is_normalised(read, today, monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def measuring(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measuring)
    typed = correct(Entry(1, Row("")), Field.NAME, ACCENTS, today=today)
    for problems in (typed.problems, read(f"name\n{ACCENTS[:20_000]}").problems):
        assert [problem.cause for problem in problems] == [Cause.TOO_LONG]
    assert max(lengths) <= 400


def test_a_name_is_as_long_as_its_composed_form(read):
    assert read("name\n" + "e\u0323\u0302" * 100).rows() == (Row("ệ" * 100),)
