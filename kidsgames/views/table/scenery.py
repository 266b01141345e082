"""What differs from game to game. It follows from the table's id, so a reload changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from kidsgames.i18n import Line
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, part
from kidsgames.views.static_files import static

VARIANTS = (1, 2, 3)
"""The variants of a line that differs from game to game."""
_SURPRISE = 1 / 12


class Toy(NamedTuple):
    name: str
    effect: str


@dataclass(frozen=True)
class Sights:
    """A game's pictures in its art/places/ and art/toys/."""

    places: tuple[str, ...]
    rare_place: str
    toys: tuple[Toy, ...]
    rare_toy: Toy
    feast_place: str | None = None
    """The place of the feast, if it isn't held where the game was played."""


class Scenery(NamedTuple):
    backdrop: Part
    feast: Part
    near: Part
    """A toy for the corner of the board."""
    far: Part
    """More toys, for a screen that has room."""


@lru_cache(maxsize=256)
def scenery(table: str, game: str, sights: Sights) -> Scenery:
    rng = Random(table)
    place = sights.rare_place if rng.random() < _SURPRISE else rng.choice(sights.places)
    near, *far = rng.sample(sights.toys, 3)
    if rng.random() < _SURPRISE:
        near = sights.rare_toy
    yard = part("playthings", *(_plaything(game, toy) for toy in far))
    here, feast = (_backdrop(game, f"places/{at}") for at in (place, sights.feast_place or place))
    return Scenery(here, feast, _plaything(game, near), yard)


def one_of(snapshot: Snapshot, lines: Sequence[Line]) -> Line:
    """Picks one of the lines, and the same one all through a turn."""
    return lines[crc32(f"{snapshot.id}/{snapshot.game.turns.taken}".encode()) % len(lines)]


def _backdrop(game: str, name: str) -> Part:
    return _image(game, name, "backdrop")


def _plaything(game: str, toy: Toy) -> Part:
    poses = (_image(game, f"toys/{toy.name}{pose}") for pose in ("", "-poked"))
    return part("plaything", *poses, poke=toy.effect)


def _image(game: str, name: str, classes: str = "") -> Part:
    """An image, and not a picture from a sheet, so that only those in use are fetched."""
    source = static(f"{game}/art/{name}.svg")
    return part(classes, tag="img").plus({"loading": "lazy", "alt": "", "src": source})
