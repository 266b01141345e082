"""What a child answers with: a heap to take from, stones to hop to, or numbers to touch."""

from collections.abc import Iterator

from kidsgames.i18n import line
from kidsgames.model import Skill
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.counting import FIVE, TEN, TWENTY
from kidsgames.play.questions.scripts import Queue, Track
from kidsgames.views.parts import Child, Part, badge_disc, part, picture, words
from kidsgames.views.questions.handing_out import faces
from kidsgames.views.questions.view import CornerView


def answers(view: CornerView) -> Part | None:
    script = view.corner.script
    if view.question.skill is Skill.COMPARE or view.corner.told:
        return None
    if script.by_hand:
        return part("answers giving", *_giving(view))
    if isinstance(script, Queue):
        return part("answers stones", *_queue(view))
    if isinstance(script, Track) and script.on_stones:
        return part("answers stones", *_stones(view))
    return part("answers", *_numbers(view))


def places(view: CornerView) -> int:
    """How many buttons the styles must make room for. It stays the same while a child answers."""
    script, options = view.corner.script, view.question.options
    if view.question.skill is Skill.COMPARE or view.corner.told:
        return 0
    if script.by_hand:
        return FIVE
    on_stones = isinstance(script, Track) and script.on_stones
    return TEN + 1 if len(options) > TWENTY else len(options) + on_stones


def numeral(number: int, *, reads: int) -> Part:
    """A number that the child isn't known to read comes with fingers, on two hands past five."""
    hands = (min(number, FIVE), number - FIVE) if reads < number <= TEN else ()
    fingers = [picture(f"ask/fingers-{up}") for up in hands if up > 0]
    if number == 0 and reads < TEN:
        fingers = [picture("ask/fingers-0")]
    shown = bool(fingers) and part("hands", *fingers)
    return part("number", shown, words(str(number), "numeral"), hands=len(fingers))


def hops_made(view: CornerView) -> int:
    corner = view.corner
    if corner.stage is Stage.SOLVED:
        return view.question.numbers[1]
    return len(corner.marked) if corner.stage is not Stage.ASK else 0


def _answer(view: CornerView, number: int, classes: str, *face: Child, away: bool) -> Part:
    right = view.shows_answer and number == view.question.right
    hand = right and view.corner.example is not None and picture("ui/hand", "pointing")
    name = f"answer-{number}"
    return view.control(name, f"{classes} glows", *face, hand, right=right, away=away and not right)


def _numbers(view: CornerView) -> Iterator[Part]:
    """The number buttons, which are hidden whenever they can't be used, except in an example."""
    corner, right = view.corner, view.question.right
    away = corner.stage is not Stage.ASK
    offered = corner.answers_offered
    if view.shows_answer and right not in offered:
        offered = (right,)
    else:
        for tens in corner.tens_offered:
            face = words(str(tens // TEN), "numeral"), part("blank")
            label = view.text(line("with-tens", number=tens))
            name = f"answer-{tens}"
            yield view.control(name, "answer tens glows", *face, label=label, away=away, key="tens")
    for number in offered:
        yield _answer(view, number, "answer", numeral(number, reads=view.reads), away=away)
    if corner.tens is not None and not away:
        yield _take_back(view)


def _stones(view: CornerView) -> Iterator[Part]:
    def face(number: int) -> tuple[Part, Part]:
        return picture("ask/stone"), words(str(number), "numeral")

    hopper = part("rider", badge_disc(view.seat.badge), variables={"hops": hops_made(view)})
    yield part("answer-stone", *face(view.question.numbers[0]), hopper)
    for number in view.question.options:
        yield _answer(view, number, "answer-stone", *face(number), away=False)


def _queue(view: CornerView) -> Iterator[Part]:
    """The guests line up at the heap. The counting helper's hand goes along them."""
    corner, options = view.corner, view.question.options
    reached = view.question.right if corner.stage is Stage.EXPLAIN else hops_made(view)
    hand = reached > 0 and part("rider", picture("ui/hand"), variables={"hops": reached})
    yield part("answer-stone", picture(view.art("heap")), hand)
    for place, face in zip(options, faces(view, len(options)), strict=True):
        yield _answer(view, place, "answer-stone in-line", face, away=False)


def _giving(view: CornerView) -> Iterator[Part]:
    """A touch of a heap gives its next pile, so that nobody has to aim."""
    corner = view.corner
    if corner.stage is Stage.TEACH:
        hand = picture("ui/hand", "pointing", key=len(corner.marked))
        yield part("heap", picture(view.art("heap")), part("thing"), hand)
    if corner.stage is Stage.EXPLAIN and corner.example:
        yield part(
            "round go", picture(view.seat.language.done_mark), picture("ui/hand", "pointing")
        )
    if not corner.is_giving:
        return
    piles = corner.counting.piles
    for size in dict.fromkeys(piles):
        pile = next((pile for pile in corner.to_tap if piles[pile] == size), "none")
        face = [part("boxful")] * 3 if size == TEN else [picture(view.art("heap")), part("thing")]
        yield view.control(f"count-{pile}", "heap glows", *face, label=view.name_of(size))
    yield _take_back(view)
    # The hand points at the done button only once something has been given.
    classes = f"round go glows{'' if corner.marked else ' quiet'}"
    yield view.control(
        "next",
        classes,
        picture(view.seat.language.done_mark),
        label=view.text(line("that-is-enough")),
    )


def _take_back(view: CornerView) -> Part:
    label, away = view.text(line("take-back")), not view.offers("back")
    return view.control("back", "round glows quiet", picture("ask/back"), label=label, away=away)
