"""--kiosk and the certificate's flags."""

import sys

import pytest
from typer.testing import CliRunner

from kidsgames.cli import app
from kidsgames.web import server
from tests.server import Server


@pytest.mark.parametrize(
    ("flags", "host", "switchable"),
    [
        ("", "127.0.0.1", True),
        ("--host 127.0.0.1", "127.0.0.1", False),
        ("--kiosk", "0.0.0.0", False),
        ("--kiosk --host 127.0.0.1", "127.0.0.1", False),
    ],
)
def test_where_it_would_listen(monkeypatch, tmp_path, flags, host, switchable):
    asked = []
    monkeypatch.setattr(server, "serve", lambda _, address, **__: asked.append(address))
    CliRunner().invoke(app, [*flags.split(), "--data-dir", str(tmp_path)])
    assert [(address.host, address.switchable) for address in asked] == [(host, switchable)]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--ssl-certfile words", "must be given together"),
        ("--ssl-certfile words --ssl-keyfile missing", "cannot read missing"),
        ("--ssl-certfile words --ssl-keyfile words", "not a PEM certificate"),
    ],
)
def test_a_bad_certificate_gets_one_line(monkeypatch, tmp_path, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words").write_text("hello")
    result = CliRunner().invoke(app, [*flags.split(), "--host", "127.0.0.1", "--data-dir", "data"])
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, cause in line) == (1, True)


def test_the_terminal_shows_the_address_and_its_qr_code(tmp_path):
    def command(server):
        flags = ["--kiosk", "--host", "127.0.0.1", "--no-browser", "--port", server.port]
        return [sys.executable, "-m", "kidsgames", *flags, "--data-dir", server.data]

    with Server(tmp_path, command) as running:
        log = running.log
    assert f"Only this computer can open {running.url}/" in log
    assert "█▀" in log
