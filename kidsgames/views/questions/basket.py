"""Together's questions about the basket: how many it holds, and how many more it needs."""

from dataclasses import replace

from kidsgames.i18n import line
from kidsgames.learning.trays import in_rows
from kidsgames.model import Skill
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part
from kidsgames.views.questions.nook import Kitchen, Nook
from kidsgames.views.questions.things import dish, lying, to_count

_ACROSS = 5
_MOST_ROWS = 3


def is_lacking(snapshot: Snapshot) -> bool:
    return _moment(snapshot) is Moment.LACKING


def is_counted(snapshot: Snapshot) -> bool:
    return _moment(snapshot) in (Moment.SCORE, Moment.RECOUNT)


def spoken_of(snapshot: Snapshot, kitchen: Kitchen) -> Kitchen:
    """The kitchen, with the basket's words while a round is about it."""
    if is_lacking(snapshot):
        return replace(
            kitchen,
            welcomes={Moment.LACKING: line("basket-hollows")},
            asks={Skill.COUNT: line("basket-needs")},
            amount=lambda lacking: line("basket-lacks", lacking=lacking),
        )
    if is_counted(snapshot):
        welcomes = dict.fromkeys((Moment.SCORE, Moment.RECOUNT), line("count-basket"))
        return replace(kitchen, welcomes=welcomes)
    return kitchen


def hollows(nook: Nook) -> list[Part]:
    """Of a large basket only the last rows show, which keeps the hollows big enough to touch."""
    assert nook.snapshot.basket
    size, lacking = nook.snapshot.basket.size, nook.question.right
    rows = -(-size // _ACROSS)
    laid = in_rows(size - _ACROSS * max(0, rows - _MOST_ROWS), _ACROSS)
    things = [*lying(laid.spots[:-lacking]), *to_count(nook, laid.spots[-lacking:])]
    return [dish(laid, things, "dish basketful", lacking=True)]


def _moment(snapshot: Snapshot) -> Moment | None:
    return snapshot.scene.moment if snapshot.basket and isinstance(snapshot.scene, Round) else None
