"""--open, which is what a double-click runs."""

import locale
import socket
import sys
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from kidsgames.cli import app, running, window
from kidsgames.i18n import line
from kidsgames.store.database import Database
from kidsgames.web import address, server
from tests.server import Server, free_port


@pytest.fixture
def seen(monkeypatch):
    """The pages that a browser is sent to, be it by this process's server or another's."""
    pages = []

    def serve(_, where, open_browser, **__):
        pages.append(("started", where.port, open_browser))

    monkeypatch.setattr(server, "serve", serve)
    monkeypatch.setattr("webbrowser.open", lambda url: pages.append(url) or True)
    monkeypatch.setattr(locale, "setlocale", lambda _: "C")
    return pages


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def double_click(folder, port):
    return CliRunner().invoke(app, ["--open", "--data-dir", str(folder), "--port", str(port)])


def test_it_finds_a_server_on_any_port_and_is_not_fooled_by_a_dead_one(seen, tmp_path):
    def command(server):
        flags = ["--no-browser", "--port", server.port, "--data-dir", server.data]
        return [sys.executable, "-m", "kidsgames", *flags]

    with Server(tmp_path, command) as first:
        assert double_click(first.data, free_port()).exit_code == 0
    assert seen == [f"{first.url}/welcome"]
    assert (first.data / running.NOTE).exists()
    double_click(first.data, free_port())
    assert (seen[1][0], (first.data / running.NOTE).exists()) == ("started", False)


def test_it_moves_on_from_a_taken_port_and_says_so(seen, taken, tmp_path):
    result = double_click(tmp_path, taken)
    ((_, port, page),) = seen
    assert (port > taken, page) == (True, "/welcome")
    assert f"Port {taken} is taken, so kidsgames uses {port}." in result.stdout


def test_a_port_that_answers_is_taken_even_if_the_system_would_share_it(monkeypatch, taken):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: socket.socket())
    monkeypatch.setattr(address, "_PORTS_TO_TRY", 1)
    with pytest.raises(address.CannotListen, match="all taken"):
        address.Address("127.0.0.1", taken).or_next_free()


def test_it_waits_for_whoever_holds_the_folder(seen, monkeypatch, tmp_path):
    with closing(Database(tmp_path)) as other:
        monkeypatch.setattr(running.time, "sleep", lambda _: other.close())
        assert double_click(tmp_path, free_port()).exit_code == 0
    assert [page[0] for page in seen] == ["started"]


def test_another_program_at_the_noted_address_is_not_opened(seen, monkeypatch, tmp_path):
    class Welcoming(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n<html>")

    monkeypatch.setattr(running, "PATIENCE_SECONDS", -1)
    with HTTPServer(("127.0.0.1", 0), Welcoming) as other, closing(Database(tmp_path)):
        Thread(target=other.handle_request, daemon=True).start()
        (tmp_path / running.NOTE).write_text(f"http://127.0.0.1:{other.server_port}/")
        result = double_click(tmp_path, free_port())
    assert (result.exit_code, seen) == (1, [])
    assert "does not answer" in result.stderr


@pytest.mark.parametrize(
    ("name", "word"),
    [("Japanese_Japan.932", "起動"), ("ja_JP.UTF-8", "起動"), ("German_Germany.1252", "starting")],
)
def test_the_window_speaks_the_computers_language(monkeypatch, capsys, name, word):
    monkeypatch.setattr(locale, "setlocale", lambda _: name)
    window.tell(line("window-keep-open"))
    assert word in capsys.readouterr().out
