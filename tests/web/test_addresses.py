"""What the server answers, with no browser."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request

import pytest
from PIL import Image

from kidsgames.store.database import DATABASE
from tests.server import Server, direct

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=polling"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def get(server):
    def get(path, **headers):
        try:
            answer = direct.open(Request(server.url + path, headers=headers))
        except HTTPError as error:
            answer = error
        with answer:
            return answer.status, answer.read().decode(), answer.headers

    return get


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/table/unknown", 404, "no game at this address"),
        ("/table/unknown/record.json", 404, "no game at this address"),
        ("/play/dogs", 404, ""),
        ("/nowhere", 404, ""),
        ("/docs", 404, ""),
        ("/openapi.json", 404, ""),
        ("/play/hens?ages=x", 400, "ages"),
        ("/play/hens?ages=", 400, "ages"),
        ("/play/hens?ages=4,5,6,7,4", 400, "ages"),
        ("/play/hens?ages=4,-1", 400, "ages"),
        ("/play/cats?lang=de", 400, "lang"),
        ("/play/cats?ages=4,5,6&lang=en,ja", 400, "lang"),
        ("/play/hens?ages=4,7&first=2", 400, "first"),
        ("/play/hens?pans=7", 400, "pans"),
        ("/play/hens?minutes=nan", 400, "minutes"),
        ("/play/hens?together=maybe", 400, "together"),
        ("/play/hens?little=8", 400, "little"),
    ],
)
def test_a_bad_address_gets_a_friendly_page_with_a_way_home(get, path, status, cause):
    answered, page, _ = get(path)
    assert answered == status
    assert 'href="/"' in page
    assert "lost-hen.svg" in page
    assert cause in re.search("<small>(.*)</small>", page)[1]


def test_the_friendly_page_speaks_the_browsers_language(get):
    assert "ここには なにも ないよ" in get("/nowhere", **{"Accept-Language": "ja"})[1]


def test_opening_a_link_stores_nothing(get, server):
    assert get("/play/hens?ages=4,7&lang=ja&first=1&pans=6&minutes=5&together=1")[0] == 200
    with closing(sqlite3.connect(server.data / DATABASE)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (0,)


def test_childrens_pages_are_light_and_their_files_are_kept_for_good(get):
    _, page, _ = get("/")
    assert "quasar" not in page.lower()
    assert "tailwind" not in page
    assert "immutable" in get(re.search(r'"(/static/[^"]+css)"', page)[1])[2]["Cache-Control"]


@pytest.mark.parametrize("path", ["/healthz", SOCKET])
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "127.0.0.1.elsewhere.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(get, path, headers, status):
    assert get(path, **headers)[0] == status


def test_there_is_a_manifest_with_icons_for_the_home_screen(get, server):
    address = re.search(r'rel="manifest" href="([^"]+)"', get("/")[1])[1]
    manifest = json.loads(get(address)[1])
    assert (manifest["display"], manifest["start_url"]) == ("fullscreen", "../../")
    for icon in manifest["icons"]:
        with direct.open(urljoin(server.url + address, icon["src"])) as answer:
            assert "{}x{}".format(*Image.open(answer).size) == icon["sizes"]


@pytest.fixture
def static(get):
    return re.search(r'"(/static/\w+/)', get("/")[1])[1]


def test_a_folder_of_pictures_comes_as_one_sheet(get, static):
    assert json.loads(get(static + "sheets/hens.json")[1])["egg"].startswith("<svg")
    assert "rabbit" in json.loads(get(static + "sheets/badges.json")[1])


@pytest.mark.parametrize(
    "path",
    [
        *("styles/base+nonsense.css", "styles/base+base.css", "sheets/js.json", "sheets/...json"),
        *("styles/..:js:page.css", "css/../../pyproject.toml", "art", "art/ui/nothing.svg"),
    ],
)
def test_only_our_own_files_are_served(get, static, path):
    assert get(static + path)[0] == 404


@pytest.mark.parametrize("path", ["styles/base+home.css", "js/screens.js", "art/ui/yard.svg"])
def test_text_is_compressed_for_a_browser_that_can_read_that(get, server, static, path):
    request = Request(server.url + static + path, headers={"Accept-Encoding": "gzip"})
    with direct.open(request) as answer:
        assert gzip.decompress(answer.read()).decode() == get(static + path)[1]
