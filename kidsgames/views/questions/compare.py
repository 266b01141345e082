"""Three dishes, which are the answers too. After a miss their rows are paired off."""

from kidsgames.i18n import line
from kidsgames.learning.questions import Arrangement
from kidsgames.play.questions.counting import BOX
from kidsgames.views.parts import Part, part, words
from kidsgames.views.questions.nook import Nook
from kidsgames.views.questions.things import RIM, placed, sized

_ROW = 8.0
_HEIGHT = 2.3
_SIZES = {1: 0.64, 2: 0.82, 3: 1.0}
_LENGTHS = {1: 5.7, 2: 6.8, 3: _ROW}
_MOST_IN_A_LINE = 6
_NUMERAL = 2.0


def compare(nook: Nook) -> list[Part]:
    dishes = (_dish(nook, place) for place in nook.question.options)
    return [sized("rivals", _ROW + 2 * RIM, 3 * (_HEIGHT + RIM), *dishes)]


def _dish(nook: Nook, place: int) -> Part:
    question = nook.question
    amount, written = question.numbers[place], question.arrangement is Arrangement.NUMERALS
    if written:
        things = [words(str(amount), "written"), *(_spelt_out(nook, amount) * nook.corner.is_open)]
    else:
        things = _paired(nook, amount, 0) if nook.corner.is_open else _misleading(nook, place)
    said = str(amount) if written else " ".join([nook.text(line("one-thing"))] * amount)
    return nook.control(
        f"answer-{place}",
        "sized dish rival card glows",
        sized("spread", _ROW, _HEIGHT, *things, open=nook.corner.is_open),
        label=nook.text(line("in-place", place=place + 1, things=said)),
        variables={"wide": _ROW + 2 * RIM, "tall": _HEIGHT},
        right=nook.is_settled and place == question.right,
    )


def _misleading(nook: Nook, place: int) -> list[Part]:
    """Neither the things' size nor the row's length goes with how many there are."""
    question = nook.question
    amount, size = question.numbers[place], _SIZES[question.sizes[place]]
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


def _paired(nook: Nook, amount: int, left: float) -> list[Part]:
    pitch = min(1, (_ROW - left) / max(nook.question.numbers))
    return [_thing(left + (thing + 0.5) * pitch, 0, pitch) for thing in range(amount)]


def _spelt_out(nook: Nook, amount: int) -> list[Part]:
    """What a numeral stands for."""
    if max(nook.question.numbers) <= 2 * BOX:
        return _paired(nook, amount, _NUMERAL)
    boxes, loose = divmod(amount, BOX)
    tens = (
        placed("boxful", _NUMERAL + box * 0.5, 0.2).plus({"--scale": 0.52}) for box in range(boxes)
    )
    ones = (_thing(6.8 + one % 3 * 0.45, (one // 3 - 1) * 0.45, 0.45) for one in range(loose))
    return [*tens, *ones]


def _thing(middle: float, down: float, size: float) -> Part:
    place = {"x": middle - 0.5, "y": _HEIGHT / 2 - 0.5 + down, "scale": size}
    return part("placed thing", variables=place)
