"""How any amount is taught: its two parts, in frames of five and ten."""

from kidsgames.learning.trays import Tray, in_rows
from kidsgames.play.questions.counting import FIVE, TEN, TWENTY
from kidsgames.views.parts import Part, words
from kidsgames.views.questions.things import boxes_and_loose, dish, pile, placed, to_count
from kidsgames.views.questions.view import CornerView


def frames(view: CornerView) -> list[Part]:
    first, second = view.corner.script.parts()
    whole = first + max(second, 0)
    if whole > TWENTY:
        boxed = boxes_and_loose(*divmod(whole, TEN))
        return [_served(view, dish(boxed, to_count(view, boxed, alone=False), "dish poured"))]
    frame = in_rows(FIVE if whole <= FIVE else TEN, FIVE)
    are_buttons = whole <= TEN and view.fits_fingers(frame)
    things = [_thing(view, frame, index, is_button=are_buttons) for index in range(whole)]
    return [
        _served(view, dish(frame, things[at : at + TEN], "dish frame poured"))
        for at in range(0, max(whole, 1), TEN)
    ]


def _thing(view: CornerView, frame: Tray, index: int, *, is_button: bool) -> Part:
    corner, spot = view.corner, frame.spots[index % TEN]
    (first, second), counting = corner.script.parts(), corner.counting
    marks = {"second_part": second > 0 and index >= first, "gone": first + second <= index < first}
    counts_back = bool(counting.piles) and counting.piles[0] < 0
    number = counting.start - 1 - index if counts_back else index - counting.skipped
    if 0 <= number < len(counting.piles):
        return pile(view, number, spot, is_button=is_button, **marks)
    is_start = corner.is_counting and index == counting.start - 1
    said = is_start and words(str(counting.start), "said")
    return placed("thing", *spot, said, role="img", label=view.name_of(1), **marks)


def _served(view: CornerView, plate: Part) -> Part:
    if not view.is_being_eaten:
        return plate
    return plate.plus({"data-flies-to": view.guest, "data-sound": "crunch"})
