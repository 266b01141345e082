"""A round on the screen: for each child a guest who asks, the things, and a way to answer."""

from collections.abc import Iterator

from kidsgames.i18n import Line, line
from kidsgames.model import Skill
from kidsgames.play.questions.choices import scope
from kidsgames.play.questions.corner import Stage
from kidsgames.play.questions.round import Round
from kidsgames.play.questions.scripts import MakeTen, Queue, Track
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.feast.guests import guest
from kidsgames.views.parts import Part, badge_disc, part, picture, words
from kidsgames.views.questions.acts import act
from kidsgames.views.questions.answers import answers, numeral, places
from kidsgames.views.questions.view import CornerView
from kidsgames.views.table.look import AnyLook
from kidsgames.views.table.seats import name_of

_ONE_ROW = 6


def corners(snapshot: Snapshot, round: Round, look: AnyLook) -> Part:
    shown = (_corner(CornerView(snapshot, round, corner), look) for corner in snapshot.corners)
    return part("corners", *shown, count=len(snapshot.corners), moment=round.moment)


def _corner(view: CornerView, look: AnyLook) -> Part:
    corner, seat = view.corner, view.seat
    name, buttons, things = name_of(seat, seat.language), places(view), act(view)
    asker = guest(view.snapshot, view.round, corner, look).plus({"data-landing": view.guest})
    rows = 0 if not buttons else 1 if buttons <= _ONE_ROW else 2
    return part(
        "corner",
        part("work", things, _whole_dish(view, things)),
        part("asker", _wish(view), asker),
        answers(view),
        part(
            "own", *_own(view, name)
        ),  # last, so that a key or a switch comes to the answers first
        words(" ".join(map(view.text, _told(view))), "unseen", role="status"),
        key=scope(corner),
        role="group",
        label=view.text(line("corner", name=name)),
        variables={"places": buttons, "rows": rows, "columns": -(-buttons // max(rows, 1))},
        seat=corner.seat,
        skill=corner.own.skill,
        step=corner.own.step,
        question=corner.number,
        scope=scope(corner),
        stage=corner.stage,
        showing=f"{corner.stage} {bool(corner.example)} {corner.tens}",
        example=bool(corner.example),
        from_game=corner.from_game,
        spoken_to=view.is_spoken_to,
        tint=seat.badge.tint,
        mirrored=seat.access.left_handed,
        acts_on="release" if seat.access.on_release else "press",
    )


def _own(view: CornerView, name: str) -> Iterator[Part]:
    again = view.text(line("corner-again", name=name))
    yield view.control("say", "own-badge", badge_disc(view.seat.badge), label=again)
    if view.corner.example:
        button, art, label = "skip", "ui/next", line("skip-ahead")
    else:
        button, art, label = "help-me", "ask/help-me", line("corner-help")
    away = not view.offers(button)
    yield view.control(button, "round glows quiet", picture(art), label=view.text(label), away=away)


def _whole_dish(view: CornerView, things: Part) -> Part | None:
    """Things too small for a finger are counted by touching anywhere on their dish."""
    corner = view.corner
    if not (corner.is_waiting and corner.to_tap) or corner.is_giving or _has_a_button(things):
        return None
    pile = corner.to_tap[0]
    classes = "whole-dish glows" if corner.stage is Stage.HELP else "whole-dish"
    return view.control(f"count-{pile}", classes, label=view.text(line("count-the-next")))


def _has_a_button(whole: Part) -> bool:
    parts = (child for child in whole.children if isinstance(child, Part))
    return whole.tag == "button" or any(map(_has_a_button, parts))


def _wish(view: CornerView) -> Part:
    """The question as a picture, for a child who can't hear it.

    Once taught, it shows the answer.
    """
    corner, question = view.corner, view.question
    is_taught = corner.stage in (Stage.EXPLAIN, Stage.SOLVED) or corner.second_try
    if question.skill is Skill.COMPARE:
        thought = picture("ask/fewest" if question.fewest else "ask/most")
    elif question.skill is Skill.MATCH:
        thought = part("number pair", part("place"), part("thing in-place"))
    elif is_taught or corner.script.by_hand or isinstance(corner.script, Queue):
        thought = numeral(question.right, reads=view.reads)
    elif question.skill is Skill.HIDING and corner.from_game:
        thought = part("number", part("gap"), words("?", "numeral"))
    elif question.skill is Skill.HIDING:
        thought = part("number", part("thing"), words(str(question.numbers[0]), "numeral"))
    else:
        thought = part("number", words("?", "numeral"))
    return part("wish card", thought, bool(corner.example) and picture("ask/watch", "watch"))


def _told(view: CornerView) -> tuple[Line, ...]:
    """For a screen reader: all that others can see, but for the things that have labels."""
    corner, question = view.corner, view.question
    if not corner.is_waiting or corner.stage is Stage.HELP:
        return ()
    asked, is_hopping = corner.lines, type(corner.script) is Track and not corner.from_game
    match question.skill, question.numbers:
        case Skill.TRACK, (stands_on, hops) if is_hopping:
            return line("stands-on", number=stands_on), line("still-in-view", few=hops), *asked
        case Skill.CHANGE, (before, more) if isinstance(corner.script, MakeTen):
            return line("two-amounts", first=before, second=more), *asked
        case Skill.HIDING, (whole, in_view) if corner.from_game:
            return line("holds-so-many", number=whole), line("still-in-view", few=in_view), *asked
        case Skill.HIDING, (_, in_view) if corner.stage is not Stage.READY:
            return *asked, line("still-in-view", few=in_view)
    return asked
