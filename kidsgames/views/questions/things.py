"""Eggs or titbits, and the dishes that they lie on. Lengths are in things: one thing is 1 wide."""

from collections.abc import Iterable, Sequence
from typing import Any

from kidsgames.learning.trays import Tray, in_rows
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.counting import BOX
from kidsgames.views.parts import Child, Part, part, words
from kidsgames.views.questions.nook import Nook

RIM = 0.3
_BOX_SIZE = 0.92, 1.9


def placed(classes: str, x: float, y: float, *children: Child, **more: Any) -> Part:
    return part(f"placed {classes}", *children, variables={"x": x, "y": y}, **more)


def sized(classes: str, wide: float, tall: float, *children: Child, **more: Any) -> Part:
    return part(f"sized {classes}", *children, variables={"wide": wide, "tall": tall}, **more)


def lying(spots: Iterable[tuple[float, float]], classes: str = "") -> list[Part]:
    """Things to look at, and not to count by touching."""
    return [placed(f"thing {classes}", x, y) for x, y in spots]


def to_count(nook: Nook, spots: Iterable[tuple[float, float]]) -> list[Part]:
    """The corner's piles. One that was touched shows its number only while that is help."""
    return [_pile(nook, pile, *spot) for pile, spot in enumerate(spots)]


def _pile(nook: Nook, pile: int, x: float, y: float) -> Part:
    corner, name = nook.corner, f"count-{pile}"
    is_box = corner.counting.piles[pile] == BOX
    counted = pile in corner.marked and corner.stage is not Stage.PLEASED
    number = corner.counting.number_on(pile, corner.marked) if counted and corner.is_open else None
    eaten = nook.is_being_eaten
    return nook.control(
        name,
        f"placed {'boxful' if is_box else 'thing'}{' glows' if corner.stage is Stage.HELP else ''}",
        number is not None and words(str(number), "said"),
        label=nook.name_of(corner.counting.piles[pile]),
        variables={"x": x, "y": y, "share": pile / len(corner.counting.piles)},
        flies_to=eaten and nook.host,
        sound=eaten and pile == 0 and "crunch",
        testid=name if counted or nook.offers(name) else None,
        counted=counted and "true",
        marked=counted and number is None,
    )


def dish(tray: Tray, things: Sequence[Child], classes: str = "dish", **more: Any) -> Part:
    return sized(classes, *around(tray), sized("spread", tray.width, tray.height, *things), **more)


def around(tray: Tray) -> tuple[float, float]:
    return tray.width + 2 * RIM, tray.height + 2 * RIM


def boxes_and_loose(boxes: int, loose: int) -> Tray:
    """Boxes of ten stand on the left, in the order to count them."""
    wide, tall = _BOX_SIZE
    shelf, ones = in_rows(boxes, 5 if boxes > 6 else 3), in_rows(loose, 3)
    left = shelf.width * wide + (RIM if boxes and loose else 0)
    spots = (
        *((x * wide, y * tall) for x, y in shelf.spots),
        *((left + x, y) for x, y in ones.spots),
    )
    return Tray(left + ones.width, max(shelf.height * tall, ones.height), spots)
