"""Eggs or titbits, and the dishes that they lie on. Lengths are in things: one thing is 1 wide."""

from collections.abc import Iterable, Sequence
from typing import Any

from kidsgames.learning.trays import Tray, in_rows
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.counting import TEN
from kidsgames.views.parts import Child, Part, part, words
from kidsgames.views.questions.view import CornerView

RIM = 0.2
_BOX_SIZE = 0.92, 1.9


def placed(classes: str, x: float, y: float, *children: Child, **more: Any) -> Part:
    variables = {"x": x, "y": y, **more.pop("variables", {})}
    return part(f"placed {classes}", *children, variables=variables, **more)


def sized(classes: str, wide: float, tall: float, *children: Child, **more: Any) -> Part:
    return part(f"sized {classes}", *children, variables={"wide": wide, "tall": tall}, **more)


def lying(spots: Iterable[tuple[float, float]], classes: str = "") -> list[Part]:
    """Things to look at, and not to count by touching."""
    return [placed(f"thing {classes}", x, y) for x, y in spots]


def to_count(view: CornerView, tray: Tray, *, alone: bool = True) -> list[Part]:
    """The corner's piles. `alone` says that nothing else needs room beside their tray."""
    each = alone and view.fits_fingers(tray)
    return [pile(view, number, spot, is_button=each) for number, spot in enumerate(tray.spots)]


def pile(
    view: CornerView, index: int, spot: tuple[float, float], *, is_button: bool, **more: Any
) -> Part:
    """One pile. If it was touched, it shows its number only during help or teaching."""
    corner, name = view.corner, f"count-{index}"
    size, counted = corner.counting.piles[index], index in corner.marked
    number = corner.counting.number_on(index, corner.marked) if corner.is_open else None
    classes = f"placed {'boxful' if size == TEN else 'thing'}"
    said = number is not None and words(str(number), "said")
    more |= {
        "label": view.name_of(size),
        "variables": {"x": spot[0], "y": spot[1]},
        "counted": counted and "true",
        "marked": counted and number is None,
        "to_come": corner.stage is Stage.TEACH and corner.script.by_hand and not counted,
    }
    hook = name if counted and corner.stage is not Stage.SOLVED else None
    if not (is_button and corner.is_waiting):
        return part(classes, said, role="img", testid=hook, **more)
    glows = " glows" if corner.stage is Stage.HELP else ""
    return view.control(
        name, classes + glows, said, testid=hook or (view.offers(name) and name), **more
    )


def dish(tray: Tray, things: Sequence[Child], classes: str = "dish", **more: Any) -> Part:
    return sized(classes, *around(tray), sized("spread", tray.width, tray.height, *things), **more)


def around(tray: Tray) -> tuple[float, float]:
    return tray.width + 2 * RIM, tray.height + 2 * RIM


def boxes_and_loose(boxes: int, loose: int) -> Tray:
    """Boxes of ten stand on the left, in the order to count them."""
    wide, tall = _BOX_SIZE
    shelf, ones = in_rows(boxes, 9), in_rows(loose, 5)
    left = shelf.width * wide + (RIM if boxes and loose else 0)
    spots = (
        *((x * wide, y * tall) for x, y in shelf.spots),
        *((left + x, y) for x, y in ones.spots),
    )
    return Tray(left + ones.width, max(shelf.height * tall, ones.height), spots)
