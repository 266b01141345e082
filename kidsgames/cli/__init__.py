"""The command line. Each command is a module of its own."""

import io
import sys

import typer

from kidsgames.cli.backup import backup, restore
from kidsgames.cli.import_roster import import_roster
from kidsgames.cli.replay import replay
from kidsgames.cli.reset_pin import reset_pin
from kidsgames.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(serve)
for command in (replay, import_roster, backup, restore, reset_pin):
    app.command()(command)


def main() -> None:
    # A character that the terminal can't encode must not stop the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="kidsgames")
