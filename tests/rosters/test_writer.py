import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kidsgames.rosters import Row, export, spreadsheet
from kidsgames.rosters.text import tidy


def test_a_spreadsheet_is_marked_utf8_with_windows_line_ends():
    data = spreadsheet(["名前", "n"], [["髙﨑, 陽菜", -3], [None, 0.5]])
    assert data == '\ufeff名前,n\r\n"髙﨑, 陽菜",-3\r\n,0.5\r\n'.encode()


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "＝1", " =1", "\t=1", "a;=1", "a\n=1"])
def test_no_text_becomes_a_formula_whatever_excel_splits_at(text):
    written = spreadsheet([text], [["Ada", text]]).decode("utf-8-sig")
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(written, newline=""), delimiter=separator)
        assert not [
            cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))
        ]


@pytest.mark.parametrize(
    "text",
    ["1-2", "１－２", "1/2", "3 May", "Jan-2", "1月2日", "2022-04", "01", "1E2", "1 A", "1:2"],
)
def test_a_name_that_excel_would_rewrite_is_marked_as_text(read, text):
    row = Row("Ada", born="2022-04", group=text)
    assert export([row]).decode().splitlines()[1] == f"Ada,,2022-04,,,'{text}"
    header = ["氏名", "呼び名", "生年月", "年齢", "言語", "クラス", "last played"]
    progress = spreadsheet(header, [["Ada", None, "2022-04", None, None, text, "2026-10-01"]])
    assert progress.decode().splitlines()[1] == f"Ada,,2022-04,,,'{text},2026-10-01"
    assert read(progress).rows() == read(export([row])).rows() == (row,)


@pytest.mark.parametrize("text", ["12", "1A", "1年2組", "1年", "May", "Mary 2", "Room 1-2", "R1"])
def test_other_names_are_written_as_they_are(text):
    assert export([Row(text)]).decode().splitlines()[1] == f"{text},,,,,"


@pytest.mark.parametrize("text", ["x" * 102_599, "🐔" * 16_384, "=" * 32_767], ids="abc")
def test_a_cell_is_cut_to_what_excel_holds(text):
    cell, whole = spreadsheet([text], [["x" * 32_767]]).decode("utf-8-sig").split()
    assert cell.endswith("…") and len(cell.encode("utf-16-le")) // 2 in (32_766, 32_767)
    assert whole == "x" * 32_767


texts = st.text(st.sampled_from("=+-@'\",;|＝ Aa4あ") | st.characters(), max_size=8).map(tidy)
rows = st.builds(
    Row,
    name=texts.filter(bool),
    call_me=texts.map(lambda text: text or None),
    born=st.sampled_from([None, "2021-01", "2022-10"]),
    age=st.none() | st.integers(0, 18),
    language=st.sampled_from([None, "en", "ja"]),
    group=texts.map(lambda text: text or None),
)
AWKWARD = ["=1", "+1", "-", "@a", "'", "'=1", "'t Veld", '="a"', "Total", "name", "1. Ada (4)"]
AWKWARD += ["1-2", "'1-2", "-1-2", "2026-01-02", "2-Jan", "1月2日", "46024", "A¡", "teacher"]
AWKWARD += ["〃", '"', "''", "'〃", "″", "Ditto", "森（もり）", "Mrs Kay"]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(rows=st.lists(rows, min_size=1, max_size=4), language=st.sampled_from(["en", "ja"]))
@example(rows=[Row(name, name, group=name) for name in AWKWARD], language="en")
@example(rows=[Row(name) for name in AWKWARD], language="ja")
@example(rows=[Row("name;age;born;group;language;kana;surname;forename")], language="en")
def test_an_export_reads_back_unchanged(read, rows, language):
    assert read(export(rows, language)).rows() == tuple(rows)


def test_an_ascii_locale_changes_nothing():
    script = """if True:
        import datetime, sys
        from kidsgames.rosters import export, read_file
        roster = read_file(sys.stdin.buffer.read(), today=datetime.date(2026, 10, 15))
        sys.stdout.buffer.write(export(roster.rows()))
    """
    data = export([Row("髙﨑 陽菜", "Zoë", "2022-04")])
    ascii_locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    root = Path(__file__).parents[2]
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, input=data, env=ascii_locale, cwd=root) == data
