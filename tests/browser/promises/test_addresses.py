"""Version 0.1's addresses, flags and CSV columns are still there, but for those in CHANGELOG.md."""

import csv
import io

import pytest
from typer.main import get_command

from kidsgames.cli import app

ANYONES = {
    "/": 200,
    "/?lang=ja": 200,
    "/play/hens?ages=4,7&lang=en,ja&first=1&pans=6&minutes=5&together=1": 200,
    "/play/cats": 200,
    "/play/cats?ages=1": 400,
    "/parent": 200,
    "/welcome": 303,
    "/pair/wrong": 403,
    "/fresh": 303,
    "/healthz": 200,
}
PARENTS = (
    *("children", "lesson", "progress", "settings", "devices", "kiosk", "data", "new-year"),
    *("stop", "print/pages", "print/badges", "backup", "print/pages?child=1&lang=ja"),
)
FLAGS = {
    "": "--host --port --data-dir --no-browser --kiosk --open --allow-host --ssl-certfile"
    " --ssl-keyfile",
    "replay": "",
    "import-roster": "--dry-run --json --data-dir --group --date-order --encoding --sheet --column"
    " --one-line --namesakes",
    "backup": "--data-dir",
    "restore": "--data-dir",
    "reset-pin": "--data-dir",
}
COLUMNS = {
    "en": "name,call me,birth month,age,language,group,Comment",
    "ja": "氏名,呼び名,生年月,年齢,言語,クラス,コメント",
}


@pytest.fixture
def get(tablet, server):
    return lambda path: tablet.page.request.get(server.url + path, max_redirects=0)


@pytest.fixture
def signed_in(tablet, server):
    answer = tablet.page.request.post(f"{server.url}/parent", form={"pin": "2468"}, max_redirects=0)
    assert answer.status == 303


def test_the_flags():
    root = get_command(app)
    for name, flags in FLAGS.items():
        command = root.commands[name] if name else root
        assert set(flags.split()) <= {flag for each in command.params for flag in each.opts}, name


def test_anyones_addresses(get):
    assert {path: get(path).status for path in ANYONES} == ANYONES


def test_parent_modes_addresses(get, signed_in):
    assert {path: get(f"/parent/{path}").status for path in PARENTS} == dict.fromkeys(PARENTS, 200)


@pytest.mark.parametrize("language", COLUMNS)
def test_six_columns_keep_their_places_and_the_comment_its_header(get, signed_in, language):
    def rows(name, query):
        text = get(f"/parent/{name}.csv?lang={language}&{query}").body().decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))

    *columns, comment = COLUMNS[language].split(",")
    header, ivy = rows("class-list", "group=Roses")
    assert (header[:6], ivy[:6]) == (columns, ["Ivy Sample", "", "", "", "", "Roses"])
    header, ada = rows("progress", "child=1")
    assert header[:6] == columns
    assert ada[:6] == ["Ada Sample", "Ada", "2022-04", "", "", "Tulips"]
    assert ada[header.index(comment)] == "Counts the eggs aloud."
