import json
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from kidsgames import rosters
from kidsgames.cli import app
from kidsgames.school.matching import row_of
from kidsgames.store import children
from kidsgames.store.database import Database, borrow
from tests.server import ROOT, environment
from tests.store.samples import TODAY

SAMPLES = ROOT / "tests/rosters/samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def run(tmp_path, folder):
    def run(source, *flags):
        if isinstance(source, str):
            (tmp_path / "list").write_text(source, "utf-8")
            source = tmp_path / "list"
        arguments = ["import-roster", str(source), "--data-dir", str(folder), *flags]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def saved(folder):
    with borrow(folder) as db:
        return children.everyone(db)


@pytest.mark.parametrize(
    "name", [name for name, rows in EXPECTED.items() if isinstance(rows, list)]
)
def test_a_sample_gives_its_rows_and_imports_once(run, folder, name):
    assert json.loads(run(SAMPLES / name, "--dry-run", "--json").stdout) == EXPECTED[name]
    assert not folder.exists()
    size = len(EXPECTED[name])
    assert f"{size} new, 0 updated, 0 unchanged" in run(SAMPLES / name).stdout
    assert f"0 new, 0 updated, {size} unchanged" in run(SAMPLES / name).stdout
    assert len(saved(folder)) == size


def test_a_question_names_the_flag_that_settles_it(run, folder):
    asked = run(SAMPLES / "day-or-month.csv", "--json")
    assert (asked.exit_code, asked.stdout, saved(folder)) == (1, "", [])
    assert "--date-order day-first" in asked.stderr
    assert run(SAMPLES / "day-or-month.csv", "--date-order", "day-first").exit_code == 0


def test_every_bad_line_is_named_and_nobody_is_imported(run, folder):
    refused = run("name,age\nAda,4\nBen,old\nCleo,99")
    assert (refused.exit_code, saved(folder)) == (1, [])
    assert "Line 3" in refused.stderr and "Line 4" in refused.stderr


def test_notes_go_to_stderr_and_flags_reach_the_reader(run):
    result = run("name,a,b\nAda,x,Addy", "--json", "--column", "3=call_me", "--group", "Tulips")
    (row,) = json.loads(result.stdout)
    assert (row["call_me"], row["group"]) == ("Addy", "Tulips")
    assert 'The column "a" was left out' in result.stderr


def test_rows_are_left_out_and_repeats_joined_as_the_flags_say(run):
    text = "name,status,parent\nAda Fern,in,Eve\nAda Fern,in,Tom\nBen Moss,left,Ivy"
    assert "--repeats one-child" in run(text).stderr
    result = run(text, "--json", "--repeats", "one-child", "--leave-out", "2=left")
    assert [row["name"] for row in json.loads(result.stdout)] == ["Ada Fern"]


def test_nobody_is_saved_until_a_spelling_and_an_odd_line_are_settled(run, folder, tmp_path):
    (file := tmp_path / "mac.csv").write_bytes("Tulips\rJosé Fern\rAda Moss".encode("mac_roman"))
    assert "--encoding mac_roman  José Fern" in run(file).stderr
    assert "--line 1=group" in run(file, "--encoding", "mac_roman").stderr
    assert saved(folder) == []
    run(file, "--encoding", "mac_roman", "--line", "1=group")
    assert (saved(folder)[0].name, saved(folder)[0].group) == ("José Fern", "Tulips")


@pytest.mark.parametrize(("answer", "size"), [("same", 1), ("new", 2)])
def test_a_doubtful_namesake_needs_a_flag(run, folder, answer, size):
    run("Ada, 4", "--group", "Tulips")
    assert "--namesakes same" in run("Ada, 4", "--group", "Roses").stderr
    assert run("Ada, 4", "--group", "Roses", "--namesakes", answer).exit_code == 0
    assert (len(saved(folder)), saved(folder)[0].group) == (size, "Roses")


def test_a_corrected_age_is_asked_about_and_any_change_is_told(run, folder):
    run("Ada, 5")
    assert 'Is "Ada, 4" the saved "Ada, 5"' in run("Ada, 4").stderr
    assert "1 unchanged" in run("Ada, 4", "--namesakes", "keep").stdout
    assert "(age was 5)" in run("Ada, 4", "--namesakes", "new").stdout
    assert [child.typed_age for child in saved(folder)] == [4]


@pytest.mark.parametrize(
    ("source", "cause"),
    [(SAMPLES / "missing", "cannot read"), ("x" * 6_000_000, "5 MB"), ("Ada\n" * 2001, "2,000")],
    ids=["missing", "big", "long"],
)
def test_a_refusal_gives_its_cause(run, source, cause):
    result = run(source)
    assert result.exit_code == 1 and cause in result.stderr


def test_it_works_beside_a_running_server(run, folder):
    with closing(Database(folder)):
        assert run("Ada, 4").exit_code == 0
    assert [child.name for child in saved(folder)] == ["Ada"]


def test_our_export_imports_again_where_the_locale_is_ascii(run, folder, tmp_path):
    run(SAMPLES / "excel-japan.csv")
    before, file = saved(folder), tmp_path / "export.csv"
    file.write_bytes(rosters.export((row_of(child, TODAY) for child in before), "ja"))
    ascii = environment() | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "kidsgames", "import-roster", file, "--data-dir", folder]
    as_json = subprocess.check_output([*command, "--json"], env=ascii)
    assert json.loads(as_json) == EXPECTED["excel-japan.csv"]
    assert b"2 unchanged" in subprocess.check_output(command, env=ascii)
    assert saved(folder) == before
