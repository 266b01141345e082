"""What each game adds to the farm. plan.csv lists it all, and docs/farm.md explains its columns."""

import csv
from importlib.resources import files

from pydantic import TypeAdapter
from pydantic.dataclasses import dataclass


@dataclass(frozen=True)
class Thing:
    game: int
    patch: str
    art: str
    x: int
    y: int
    size: int
    depth: int
    name: str
    """A later thing of the same name on the same patch replaces it, as a hen does a chick."""
    move: str
    sound: str


_ROWS = csv.DictReader(files(__package__).joinpath("plan.csv").read_text("utf-8").splitlines())
PLAN = TypeAdapter(tuple[Thing, ...]).validate_python(_ROWS)
LAST_GAME = PLAN[-1].game


def patches(games: int) -> dict[str, list[Thing]]:
    """All that is there after this many games."""
    there: dict[str, dict[object, Thing]] = {thing.patch: {} for thing in PLAN}
    for thing in PLAN:
        if thing.game <= games:
            there[thing.patch][thing.name or thing] = thing
    return {patch: list(things.values()) for patch, things in there.items()}
