"""What a child answers with: the whole row of numbers, two rows of digits, or a heap."""

from collections.abc import Iterable

from kidsgames.i18n import line
from kidsgames.learning.questions import Arrangement
from kidsgames.model import Skill
from kidsgames.play.questions.choices import row_of, tens_of
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.counting import BOX
from kidsgames.views.parts import Child, Part, part, picture, words
from kidsgames.views.questions.nook import Nook

_FINGERS = 5


def answers(nook: Nook) -> Part | None:
    match nook.question.skill:
        case Skill.COMPARE:
            return None
        case Skill.GIVE:
            return part("answers giving", *_giving(nook))
    if tens_of(nook.corner):
        return part("answers", *_digits(nook))
    return part("answers", *(_answer(nook, number) for number in row_of(nook.corner)))


def size_of_row(nook: Nook) -> int:
    """How many buttons the styles must make room for."""
    match nook.question.skill:
        case Skill.COMPARE:
            return 0
        case Skill.GIVE:
            return _FINGERS
    return 2 * BOX if tens_of(nook.corner) else len(nook.question.options)


def numeral(number: int, *, hand: bool) -> tuple[Child, Part]:
    shows = hand and 1 <= number <= _FINGERS
    return shows and picture(f"ask/fingers-{number}", "fingers"), words(str(number), "numeral")


def _answer(nook: Nook, number: int) -> Part:
    return nook.control(
        f"answer-{number}",
        "answer card glows",
        *numeral(number, hand=len(nook.question.options) <= BOX),
        right=nook.is_settled and number == nook.question.right,
    )


def _digits(nook: Nook) -> Iterable[Part]:
    """The tens, and then each number that begins so."""
    corner = nook.corner
    picked = nook.question.right // BOX * BOX if nook.is_settled else corner.tens
    for tens in tens_of(corner):
        yield nook.control(
            f"{'answer' if picked is None else 'tens'}-{tens}",
            "answer tens card glows",
            words(str(tens // BOX), "numeral"),
            part("blank"),
            label=nook.text(line("with-tens", number=tens)),
            picked=tens == picked,
        )
    for ones in range(BOX):
        yield part("answer card to-come") if picked is None else _answer(nook, picked + ones)


def _giving(nook: Nook) -> Iterable[Part]:
    """A touch of a heap gives its next pile, so that nobody has to aim."""
    corner = nook.corner
    left = corner.to_tap if corner.is_giving else []
    for size in (BOX, 1) if nook.question.arrangement is Arrangement.TENS else (1,):
        pile = next((pile for pile in left if corner.counting.piles[pile] == size), "none")
        face = [part("boxful")] * 3 if size == BOX else [picture(nook.art("heap"))]
        label = nook.name_of(size)
        yield nook.control(f"count-{pile}", "heap card glows", *face, label=label)
    last = corner.marked[-1] if corner.marked else "none"
    back, done = nook.text(line("take-back")), nook.text(line("that-is-enough"))
    yield nook.control(f"back-{last}", "round glows quiet", picture("ask/back"), label=back)
    # The hand points at it only once there is something to be done with.
    begun = corner.marked or corner.stage is Stage.LEFT
    classes = f"round go glows{'' if begun else ' quiet'}"
    yield nook.control("next", classes, picture("ui/tick"), label=done)
