import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

from typer.testing import CliRunner

from kidsgames.cli import app
from kidsgames.store.database import DATABASE, Database
from tests.server import environment, free_port


def refusal(*flags):
    """Starts a server that should not start, and returns its one line."""
    result = CliRunner().invoke(app, ["--no-browser", *map(str, flags)], catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def test_a_busy_port(tmp_path):
    """It runs in a process of its own, so that a warning printed on the way would show too."""
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        flags = ["--no-browser", "--port", str(port), "--data-dir", tmp_path]
        command = [sys.executable, "-m", "kidsgames", *flags]
        result = subprocess.run(
            command, capture_output=True, text=True, env=environment(), timeout=90
        )
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert f"port {port} is already in use" in line


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    line = refusal("--port", free_port(), "--data-dir", folder)
    assert f"cannot use the data folder {folder}" in line


def test_a_second_server_on_one_data_folder(tmp_path):
    with closing(Database(tmp_path)):
        assert "another kidsgames" in refusal("--port", free_port(), "--data-dir", tmp_path)


def test_a_database_from_a_newer_version(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
        db.execute("PRAGMA user_version = 999")
    assert "newer" in refusal("--port", free_port(), "--data-dir", tmp_path)
