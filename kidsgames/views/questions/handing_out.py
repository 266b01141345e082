"""The acts in which things are handed out: one for each place, and fair shares for guests."""

from kidsgames.i18n import line
from kidsgames.learning.questions import Arrangement
from kidsgames.learning.trays import Tray, in_rows
from kidsgames.model import Animal
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.counting import FIVE
from kidsgames.views.parts import Part, picture, words
from kidsgames.views.questions.things import around, dish, placed, sized
from kidsgames.views.questions.view import CornerView

_FACE = 1.2


def match(view: CornerView) -> list[Part]:
    """Each thing that is given goes to the next place, and any extra lies beyond the last."""
    corner, question = view.corner, view.question
    room = in_rows(question.heap, FIVE)
    name = view.name_of(1) if corner.from_game else view.text(line("one-place", game=corner.game))
    places = [
        placed("place", *spot, role="img", label=name) for spot in room.spots[: question.right]
    ]
    given = [
        _thing(view, spot, index, "thing given in-place")
        for index, spot in enumerate(room.spots[: _handed_out(corner)])
    ]
    is_hidden = corner.is_giving and not corner.second_try and not corner.helped
    has_a_lid = is_hidden or corner.stage is Stage.READY
    if not (has_a_lid and question.arrangement is Arrangement.COVERED):
        return [dish(room, [*places, *given], "dish box")]
    lid = view.control(
        "lid" if is_hidden else "next",  # Once it is shut, `next` is the tick.
        "dish-lid glows",
        picture(view.art("box-lid")),
        label=view.text(line("shut-box")),
        ajar=not is_hidden,
    )
    inside = sized("spread", room.width, room.height, *([] if is_hidden else places))
    wide, _ = around(room)
    box = sized("dish box", wide, wide / 1.6, inside, lid)
    return [box, dish(room, given)] if is_hidden else [box]


def share(view: CornerView) -> list[Part]:
    """Every plate has room for five, so that its size tells nothing."""
    things, guests = view.question.numbers
    rounds, pool, plate = _handed_out(view.corner), in_rows(things, FIVE), in_rows(FIVE, FIVE)
    left = [_thing(view, spot) for spot in pool.spots[: things - rounds * guests]]
    wide, tall = around(plate)
    rows = (
        sized("sharer", _FACE + wide, tall, face, _plate(view, plate, rounds))
        for face in faces(view, guests)
    )
    return [dish(pool, left), sized("sharers", _FACE + wide, tall * guests * 1.04, *rows)]


def faces(view: CornerView, guests: int) -> list[Part]:
    """Guests are animals that no child at the table has for a badge."""
    taken = {seat.badge.animal for seat in view.snapshot.seats}
    animals = [animal for animal in reversed(Animal) if animal not in taken][:guests]
    return [
        picture(f"badges/{each}", "guest-face", label=view.text(line("a-guest")))
        for each in animals
    ]


def _plate(view: CornerView, plate: Tray, rounds: int) -> Part:
    spots = enumerate(plate.spots[:rounds])
    return dish(plate, [_thing(view, spot, index, "thing given") for index, spot in spots])


def _handed_out(corner: Corner) -> int:
    """How many things, or rounds of them. Once it has been taught, all are in their places."""
    if corner.is_counting or corner.is_giving:
        return len(corner.marked)
    return corner.question.right if corner.is_open else 0


def _thing(
    view: CornerView, spot: tuple[float, float], index: int | None = None, classes: str = "thing"
) -> Part:
    """One thing. With an `index`, it shows its number while the things are counted aloud."""
    corner = view.corner
    is_aloud = corner.is_counting or (corner.is_giving and (corner.helped or corner.second_try))
    said = is_aloud and index is not None and words(str(index + 1), "said")
    return placed(classes, *spot, said, role="img", label=view.name_of(1))
