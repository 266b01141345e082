"""Two or three dishes, which are the answers too. After a miss their rows are paired off."""

from kidsgames.i18n import line
from kidsgames.learning.questions import THE_SAME, Arrangement
from kidsgames.play.questions.counting import TEN
from kidsgames.views.parts import Part, badge_disc, part, picture, words
from kidsgames.views.questions.things import RIM, placed, sized
from kidsgames.views.questions.view import CornerView

_ROW = 8.0
_HEIGHT = 2.5
_GAP = 0.1
_SIZES = {1: 0.64, 2: 0.82, 3: 1.0}
_LENGTHS = {1: 5.7, 2: 6.8, 3: _ROW}
_MOST_IN_A_LINE = 6
_LARGEST_SCALE = 1.8
_NUMERAL = 2.0


def compare(view: CornerView) -> list[Part]:
    dishes = [_dish(view, place) for place in range(len(view.question.numbers))]
    if len(view.question.options) > len(dishes):
        dishes.append(_the_same(view))
    return [sized("rivals", _ROW + 2 * RIM, len(dishes) * (_HEIGHT + _GAP), *dishes)]


def _the_same(view: CornerView) -> Part:
    return view.control(
        f"answer-{THE_SAME}",
        "sized rival the-same card glows",
        picture("ask/same"),
        label=view.text(line("the-same")),
        variables={"wide": _ROW * 0.8, "tall": _HEIGHT},
        right=view.shows_answer and view.question.right == THE_SAME,
    )


def _dish(view: CornerView, place: int) -> Part:
    question = view.question
    amount, written = question.numbers[place], question.arrangement is Arrangement.NUMERALS
    if written:
        things = [words(str(amount), "written"), *(_spelt_out(view, amount) * view.corner.is_open)]
    else:
        things = _paired(view, amount, 0) if view.corner.is_open else _misleading(view, place)
    right = view.shows_answer and place == question.right
    said = str(amount) if written else " ".join([view.text(line("one-thing"))] * amount)
    return view.control(
        f"answer-{place}",
        "sized dish rival card glows",
        sized("spread", _ROW, _HEIGHT, *things, open=view.corner.is_open),
        view.corner.from_game and _owner(view, amount),
        label=view.text(line("in-place", place=place + 1, things=said)),
        variables={"wide": _ROW + 2 * RIM, "tall": _HEIGHT},
        right=right,
    )


def _owner(view: CornerView, score: int) -> Part:
    scores, own = view.snapshot.game.scores, view.corner.seat
    seat = own if scores[own] == score or score not in scores else scores.index(score)
    return badge_disc(view.snapshot.seats[seat].badge, "owner")


def _misleading(view: CornerView, place: int) -> list[Part]:
    """Neither the things' size nor the row's length goes with how many there are."""
    question = view.question
    scale = min(max(1, _LENGTHS[1] / max(question.numbers)), _LARGEST_SCALE)
    amount, size = question.numbers[place], _SIZES[question.sizes[place]] * scale
    length = _LENGTHS[question.lengths[place]] - size if amount > 1 else 0
    zigzag = 0.42 if max(question.numbers) > _MOST_IN_A_LINE else 0
    return [
        _thing(
            (_ROW - length) / 2 + length * thing / max(1, amount - 1),
            zigzag * (-1) ** thing,
            size,
        )
        for thing in range(amount)
    ]


def _paired(view: CornerView, amount: int, left: float) -> list[Part]:
    pitch = min(1, (_ROW - left) / max(view.question.numbers))
    return [_thing(left + (thing + 0.5) * pitch, 0, pitch) for thing in range(amount)]


def _spelt_out(view: CornerView, amount: int) -> list[Part]:
    """What a numeral stands for."""
    if max(view.question.numbers) <= 2 * TEN:
        return _paired(view, amount, _NUMERAL)
    boxes, loose = divmod(amount, TEN)
    tens = (
        placed("boxful", _NUMERAL + box * 0.5, 0.2).plus({"--scale": 0.52}) for box in range(boxes)
    )
    ones = (_thing(6.8 + one % 3 * 0.45, (one // 3 - 1) * 0.45, 0.45) for one in range(loose))
    return [*tens, *ones]


def _thing(middle: float, down: float, size: float) -> Part:
    place = {"x": middle - 0.5, "y": _HEIGHT / 2 - 0.5 + down, "scale": size}
    return part("placed thing", variables=place)
