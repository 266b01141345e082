"""The command line. Each command is a module of its own."""

import typer

from kidsgames.cli.replay import replay
from kidsgames.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(serve)
app.command()(replay)


def main() -> None:
    app(prog_name="kidsgames")
