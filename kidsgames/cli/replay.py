"""`kidsgames replay FILE...`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from kidsgames.rules.record import BadRecord, read_record


def replay(files: Annotated[list[str], typer.Argument(metavar="FILE...")]) -> None:
    """Replay game records, and print one JSON line for each."""
    results = [_result(Path(file)) for file in files]
    for result in results:
        print(json.dumps(result))
    if any("error" in result for result in results):
        raise typer.Exit(1)


def _result(file: Path) -> dict[str, object]:
    try:
        view = read_record(file).replay().view()
    except BadRecord as error:
        return {"error": str(error), "move": error.move}
    return {
        "over": view.turns.over,
        "turn": None if view.turns.over else view.turns.seat,
        "scores": view.scores,
        "winners": view.winners,
    }
