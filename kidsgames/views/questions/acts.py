"""Each skill, acted out. What is under a lid, a hen or a bush is not on the page.

An act gives its pieces, which stand side by side. Once a question is open for teaching,
`frames` takes the act's place, unless the skill is in `_TEACH_THEMSELVES`.
"""

from collections.abc import Callable
from dataclasses import replace

from kidsgames.i18n import line
from kidsgames.learning.questions import Arrangement
from kidsgames.learning.trays import Tray, in_rows, tray
from kidsgames.model import Skill
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.counting import FIVE, TEN, TWENTY
from kidsgames.play.questions.scripts import (
    STONES_AHEAD,
    MakeTen,
    Queue,
    Script,
    Track,
    WhatComesNext,
)
from kidsgames.views.parts import Child, Part, badge_disc, part, picture, words
from kidsgames.views.questions.answers import hops_made
from kidsgames.views.questions.compare import compare
from kidsgames.views.questions.frames import frames
from kidsgames.views.questions.handing_out import match, share
from kidsgames.views.questions.things import (
    around,
    boxes_and_loose,
    dish,
    lying,
    placed,
    sized,
    to_count,
)
from kidsgames.views.questions.view import CornerView

_LID_SHAPE = 1.6
_STONE = 1.12
_PATH = 1.9
_BETWEEN = 0.1
_ARROW = 1.0


def act(view: CornerView) -> Part:
    """A question's picture, with its size both for pieces side by side and for stacked ones."""
    skill = view.question.skill
    in_frames = view.corner.is_open and skill not in _TEACH_THEMSELVES
    own = _STEPS_OWN.get(type(view.corner.script)) or _ACTS[skill]
    pieces = frames(view) if in_frames else own(view)
    wides = [float(piece.attributes["--wide"] or 0) + _BETWEEN for piece in pieces]
    talls = [float(piece.attributes["--tall"] or 0) + _BETWEEN for piece in pieces]
    room = {"long": sum(wides), "high": max(talls), "narrow": max(wides), "stacked": sum(talls)}
    key = f"{in_frames} {bool(view.corner.example)}"
    return part("act", *pieces, variables=room, key=key)


def _laid_out(things: int, view: CornerView) -> Tray:
    question = view.question
    if question.arrangement is Arrangement.TENS:
        return boxes_and_loose(*divmod(things, TEN))
    return tray(things, question.arrangement, question.seed)


def _with_a_lid(classes: str, most: Tray, own: Tray, lid: Child) -> Part:
    """A covered dish. It is sized for the whole step, so that its size tells nothing."""
    wide, tall = around(most)
    wide = max(wide, tall * _LID_SHAPE)
    inside = sized("spread", own.width, own.height, *lying(own.spots))
    return sized(classes, wide, wide / _LID_SHAPE, inside, lid)


def _count(view: CornerView) -> list[Part]:
    laid = _laid_out(view.question.right, view)
    return [dish(laid, to_count(view, laid))]


def _glance(view: CornerView) -> list[Part]:
    seen, question = view.corner.stage is Stage.LOOK, view.question
    label = view.text(line("lift-lid"))
    lid = view.control("next", "dish-lid glows", picture(view.art("lid")), label=label, off=seen)
    laid = _laid_out(question.right * seen, view)
    return [_with_a_lid("dish covered", _laid_out(max(question.top, 4), view), laid, lid)]


def _give(view: CornerView) -> list[Part]:
    corner, heap = view.corner, view.question.heap
    in_tens = view.question.arrangement is Arrangement.TENS
    room = boxes_and_loose(*divmod(heap, TEN)) if in_tens else in_rows(heap, 10 if heap > 15 else 5)
    counting, shelf = corner.counting, room.spots[: heap // TEN] if in_tens else ()
    boxes, loose = iter(shelf), iter(room.spots[len(shelf) :])
    aloud = corner.helped or corner.second_try
    given = [
        placed(
            "boxful given" if counting.piles[pile] == TEN else "thing given",
            *next(boxes if counting.piles[pile] == TEN else loose),
            aloud and words(str(counting.number_on(pile, corner.marked)), "said"),
            key=pile,
            role="img",
            label=view.name_of(counting.piles[pile]),
        )
        for pile in corner.marked
    ]
    return [dish(room, given)]


def _change(view: CornerView) -> list[Part]:
    before, change = view.question.numbers
    waiting = view.corner.stage is Stage.READY
    lid = view.control(
        "next",
        "dish-lid glows",
        picture(view.art("box-lid")),
        words(str(before), "tag"),
        label=view.text(line("shut-box")),
        ajar=waiting,
    )
    most = in_rows(max(FIVE, view.question.top, before), FIVE)
    box = _with_a_lid("dish box", most, in_rows(before * waiting, FIVE), lid)
    outside = in_rows(abs(change), 2 if abs(change) > 2 else 1)
    if waiting:
        moved = lying(outside.spots) if change > 0 else []
    else:
        moved = lying(outside.spots, "came-out" if change < 0 else "went-in")
    arrow = not waiting and picture("ask/arrow", "arrow", inwards=change > 0)
    beside = sized("spread", outside.width, outside.height, *moved)
    return [box, sized("beside", _ARROW + outside.width, outside.height, arrow, beside)]


def _make_ten(view: CornerView) -> list[Part]:
    before, more = view.question.numbers
    frame, moved = in_rows(TEN, FIVE), len(view.corner.marked)
    across = lying(frame.spots[before : before + moved], "given")
    first, second = [*lying(frame.spots[:before]), *across], lying(frame.spots[: more - moved])
    return [dish(frame, things, "dish frame") for things in (first, second)]


def _numeral(view: CornerView) -> list[Part]:
    """The amount is shown as well as said, for a child who can't hear it."""
    things = view.question.right
    if things > TWENTY:
        boxed = boxes_and_loose(*divmod(things, TEN))
        sorts = ["boxful"] * (things // TEN) + ["thing"] * (things % TEN)
        spots = zip(sorts, boxed.spots, strict=True)
        return [dish(boxed, [placed(sort, *spot) for sort, spot in spots])]
    frame = in_rows(FIVE if view.question.top <= FIVE else TEN, FIVE)
    return [
        dish(frame, lying(frame.spots[: things - before]), "dish frame")
        for before in range(0, max(things, 1), TEN)
    ]


def _hiding(view: CornerView) -> list[Part]:
    whole, in_view = view.question.numbers
    if view.corner.from_game:
        room = in_rows(whole, FIVE)
        hollows = (placed("gap", *spot) for spot in room.spots[in_view:])
        return [dish(room, [*lying(room.spots[:in_view]), *hollows], "dish box")]
    waiting, across = view.corner.stage is Stage.READY, FIVE if whole > FIVE else 3
    room = in_rows(whole, across)
    hider = view.control(
        "next",
        "hider glows",
        picture(view.art("hider-up" if waiting else "hider")),
        label=view.text(line("sit-down")),
        sitting=not waiting,
    )
    wide, tall = around(replace(room, width=across * 0.8, height=max(2, room.height)))
    things = lying(room.spots[: whole if waiting else in_view])
    return [dish(room, things), sized("perch", wide, tall, hider)]


def _track(view: CornerView) -> list[Part]:
    """The things to hop for. The stones are the answers, unless bushes cover them here."""
    script, (stands_on, hops) = view.corner.script, view.question.numbers
    eggs = in_rows(hops, FIVE)
    on_stones = isinstance(script, Track) and script.on_stones
    things = to_count(view, eggs, alone=on_stones) if view.corner.is_open else lying(eggs.spots)
    if on_stones:
        return [dish(eggs, things)]
    path = _path(view, range(stands_on, stands_on + STONES_AHEAD + 2))
    wide, tall = (STONES_AHEAD + 2) * _STONE, around(eggs)[1] + _PATH
    return [sized("track", wide, tall, dish(eggs, things), path)]


def _what_comes_next(view: CornerView) -> list[Part]:
    return [_path(view, range(1, FIVE + 1))]


def _queue(view: CornerView) -> list[Part]:
    """The thing that the chosen guest will get. The guests themselves are the answers."""
    one = in_rows(1, 1)
    return [dish(one, lying(one.spots))]


def _path(view: CornerView, numbers: range) -> Part:
    """Stones with these numbers. Bushes cover those that the badge has yet to reach."""
    corner, (stands_on, hops) = view.corner, view.question.numbers
    reached = stands_on + (hops if corner.stage is Stage.EXPLAIN else hops_made(view))
    stones = (
        placed(
            "stone",
            place * _STONE,
            0.9,
            picture("ask/stone" if number <= reached else "ask/bush"),
            number <= reached and words(str(number), "on-stone"),
        )
        for place, number in enumerate(numbers)
    )
    hopper = placed("hopper", numbers.index(reached) * _STONE, 0, badge_disc(view.seat.badge))
    return sized("spread", len(numbers) * _STONE, _PATH, *stones, hopper)


_ACTS: dict[Skill, Callable[[CornerView], list[Part]]] = {
    Skill.GLANCE: _glance,
    Skill.COUNT: _count,
    Skill.GIVE: _give,
    Skill.COMPARE: compare,
    Skill.CHANGE: _change,
    Skill.HIDING: _hiding,
    Skill.TRACK: _track,
    Skill.MATCH: match,
    Skill.NUMERAL: _numeral,
    Skill.SHARE: share,
}
_STEPS_OWN: dict[type[Script], Callable[[CornerView], list[Part]]] = {
    MakeTen: _make_ten,
    WhatComesNext: _what_comes_next,
    Queue: _queue,
}
_TEACH_THEMSELVES = (Skill.COMPARE, Skill.TRACK, Skill.MATCH, Skill.SHARE)
