"""Each skill, acted out. What is under a lid, a hen or a bush is not on the page."""

from dataclasses import replace

from kidsgames.i18n import line
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.questions import Arrangement
from kidsgames.learning.trays import Tray, in_rows, tray
from kidsgames.model import Skill
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.counting import BOX
from kidsgames.views.parts import Child, Part, badge_disc, part, picture, words
from kidsgames.views.questions import basket
from kidsgames.views.questions.compare import compare
from kidsgames.views.questions.nook import Nook
from kidsgames.views.questions.things import (
    around,
    boxes_and_loose,
    dish,
    lying,
    placed,
    sized,
    to_count,
)

_LID_SHAPE = 1.6
_STONE = 1.12
_BETWEEN = 0.25
_ARROW = 1.0


def act(nook: Nook) -> Part:
    """Its pieces stand side by side, or one above another, so it tells its size either way."""
    pieces = _ACTS[nook.question.skill](nook)
    wides = [float(piece.attributes["--wide"] or 0) + _BETWEEN for piece in pieces]
    talls = [float(piece.attributes["--tall"] or 0) + _BETWEEN for piece in pieces]
    room = {"long": sum(wides), "high": max(talls), "narrow": max(wides), "stacked": sum(talls)}
    return part("act", *pieces, variables=room)


def _laid_out(things: int, nook: Nook) -> Tray:
    question = nook.question
    if question.arrangement is Arrangement.TENS:
        return boxes_and_loose(*divmod(things, BOX))
    return tray(things, question.arrangement, question.seed)


def _top(nook: Nook) -> int:
    """Covers are sized for the whole step, so that their size tells nothing."""
    return KINDS[nook.question.skill].steps[nook.question.step - 1].top


def _with_a_lid(classes: str, most: Tray, own: Tray, things: list[Part], lid: Child) -> Part:
    wide, tall = around(most)
    wide = max(wide, tall * _LID_SHAPE)
    return sized(
        classes, wide, wide / _LID_SHAPE, sized("spread", own.width, own.height, *things), lid
    )


def _count(nook: Nook) -> list[Part]:
    if basket.is_lacking(nook.snapshot):
        return basket.hollows(nook)
    laid = _laid_out(nook.question.right, nook)
    classes = "dish basketful" if basket.is_counted(nook.snapshot) else "dish"
    return [dish(laid, to_count(nook, laid.spots), classes)]


def _glance(nook: Nook) -> list[Part]:
    corner, most = nook.corner, _laid_out(_top(nook), nook)
    seen = corner.is_open or corner.stage is Stage.LOOK
    laid = _laid_out(nook.question.right if seen else 0, nook)
    label = nook.text(line("lift-lid"))
    lid = nook.control("next", "dish-lid glows", picture(nook.art("lid")), label=label, off=seen)
    return [_with_a_lid("dish covered", most, laid, to_count(nook, laid.spots), lid)]


def _give(nook: Nook) -> list[Part]:
    corner, heap = nook.corner, nook.question.heap
    in_tens = nook.question.arrangement is Arrangement.TENS
    room = boxes_and_loose(*divmod(heap, BOX)) if in_tens else in_rows(heap, 10 if heap > 15 else 5)
    piles = corner.counting.piles
    places = room.spots[: heap // BOX] if in_tens else ()
    boxes, loose = iter(places), iter(room.spots[len(places) :])
    if not corner.is_giving:
        spots = [next(boxes if pile == BOX else loose) for pile in piles]
        return [dish(room, to_count(nook, spots), filling=corner.stage is Stage.TEACH)]
    given = [
        placed(
            "boxful given" if piles[pile] == BOX else "thing given",
            *next(boxes if piles[pile] == BOX else loose),
            corner.helped and words(str(corner.counting.number_on(pile, corner.marked)), "said"),
            key=pile,
            role="img",
            label=nook.name_of(piles[pile]),
        )
        for pile in corner.marked
    ]
    return [dish(room, given)]


def _change(nook: Nook) -> list[Part]:
    corner, (before, change) = nook.corner, nook.question.numbers
    waiting, counts_on = corner.stage is Stage.READY, corner.counting.start > 0
    inside = in_rows(before if waiting else nook.question.right if corner.is_open else 0, 5)
    outside = in_rows(abs(change), 2 if abs(change) > 3 else 1)
    things, moved = (
        lying(inside.spots),
        lying(outside.spots, "came-out" if change < 0 else "went-in"),
    )
    if waiting:
        moved = lying(outside.spots) if change > 0 else []
    elif corner.is_open and not counts_on:
        things = to_count(nook, inside.spots)
    elif corner.is_open and change > 0:
        last = placed("thing", *inside.spots[before - 1], words(str(before), "said"))
        things = [*things[: before - 1], last, *to_count(nook, inside.spots[before:])]
    elif corner.is_open:
        moved = to_count(nook, outside.spots)
    lid = nook.control(
        "next",
        "dish-lid glows",
        picture(nook.art("box-lid")),
        words(str(before), "tag"),
        label=nook.text(line("shut-box")),
        ajar=waiting,
        off=corner.is_open,
    )
    box = _with_a_lid("dish box", in_rows(max(5, _top(nook)), 5), inside, things, lid)
    arrow = not waiting and picture("ask/arrow", "arrow", inwards=change > 0)
    beside = sized("spread", outside.width, outside.height, *moved)
    return [box, sized("beside", _ARROW + outside.width, outside.height, arrow, beside)]


def _hiding(nook: Nook) -> list[Part]:
    corner, (whole, in_view) = nook.corner, nook.question.numbers
    waiting, across = corner.stage is Stage.READY, 5 if whole > 5 else 3
    room, hidden = in_rows(whole, across), in_rows(nook.question.right * corner.is_open, across)
    pose = "hider-up" if waiting or corner.is_open else "hider"
    hider = nook.control(
        "next",
        "hider glows",
        picture(nook.art(pose)),
        label=nook.text(line("sit-down")),
        sitting=pose == "hider",
        off=corner.is_open,
    )
    wide, tall = around(replace(room, width=across, height=max(2, room.height)))
    under = sized("spread", hidden.width, hidden.height, *to_count(nook, hidden.spots))
    nest = sized("dish nest" if corner.is_open else "nest", wide, tall, under, hider)
    return [dish(room, lying(room.spots[: whole if waiting else in_view])), nest]


def _track(nook: Nook) -> list[Part]:
    corner, (stands_on, hops) = nook.corner, nook.question.numbers
    hopped = hops if nook.is_settled else len(corner.marked) * corner.is_open
    behind, ahead = min(stands_on - 1, 1), 4 if hops < 4 and stands_on + hops <= 10 else 6
    stones = (
        placed(
            "stone",
            (behind + step) * _STONE,
            1,
            picture("ask/stone" if step <= hopped else "ask/bush"),
            step <= hopped and words(str(stands_on + step), "on-stone"),
        )
        for step in range(-behind, ahead + 1)
    )
    hopper = placed("hopper", (behind + hopped) * _STONE, 0.1, badge_disc(nook.seat.badge))
    eggs = in_rows(hops, 5)
    wide, tall = (behind + ahead + 1) * _STONE, around(eggs)[1] + 2.2
    path = sized("spread", wide, 2.1, *stones, hopper)
    return [sized("track", wide, tall, dish(eggs, to_count(nook, eggs.spots)), path)]


_ACTS = {
    Skill.GLANCE: _glance,
    Skill.COUNT: _count,
    Skill.GIVE: _give,
    Skill.COMPARE: compare,
    Skill.CHANGE: _change,
    Skill.HIDING: _hiding,
    Skill.TRACK: _track,
}
