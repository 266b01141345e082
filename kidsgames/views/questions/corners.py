"""The screen, divided: each child has a corner in their badge's colour."""

from kidsgames.i18n import Line, line
from kidsgames.learning.questions import Origin
from kidsgames.model import Skill
from kidsgames.play.questions.choices import scope
from kidsgames.play.questions.corner import Stage
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, badge_disc, part, picture, words
from kidsgames.views.questions import basket
from kidsgames.views.questions.acts import act
from kidsgames.views.questions.answers import answers, numeral, size_of_row
from kidsgames.views.questions.nook import Kitchen, Nook
from kidsgames.views.questions.prompts import question_in
from kidsgames.views.table.figures import figure
from kidsgames.views.table.seats import name_of

_MOODS = {Stage.PLEASED: "pleased", Stage.DONE: "pleased", Stage.TEACH: "thinking"}


def corners(snapshot: Snapshot, kitchen: Kitchen) -> Part:
    kitchen = basket.spoken_of(snapshot, kitchen)
    shown = (_corner(Nook(snapshot, corner), kitchen) for corner in snapshot.corners)
    return part("corners", *shown, count=len(snapshot.corners))


def _corner(nook: Nook, kitchen: Kitchen) -> Part:
    corner, seat, question = nook.corner, nook.seat, nook.question
    name, done = name_of(seat, seat.language), corner.stage is Stage.DONE
    again = nook.text(line("corner-again", name=name))
    helper = picture("ask/help-me")
    own = (
        nook.control("say", "own-badge", badge_disc(seat.badge), label=again),
        nook.control("help-me", "round glows quiet", helper, label=nook.text(line("corner-help"))),
    )
    host = figure(nook.art("host"), "host", _MOODS.get(corner.stage), poke="boing")
    return part(
        "corner card",
        part("own", *own),
        part("work", _toy(nook) if done else act(nook)),
        part("asker", not done and _wish(nook), host.plus({"data-landing": nook.host})),
        not done and answers(nook),
        words(" ".join(map(nook.text, _told(nook, kitchen))), "unseen", role="status"),
        key=scope(corner),
        role="group",
        label=nook.text(line("corner", name=name)),
        seat=corner.seat,
        skill=question.skill,
        step=question.step,
        question=corner.number,
        scope=scope(corner),
        stage=corner.stage,
        example=corner.example,
        tint=seat.badge.tint,
        row=0 if done else size_of_row(nook),
        mirrored=seat.access.left_handed,
        acts_on="release" if seat.access.on_release else "press",
    )


def _wish(nook: Nook) -> Part:
    """The question, for a child who can't hear it."""
    question = nook.question
    if nook.corner.example:
        return part("wish card", picture("ask/watch"))
    match question.skill:
        case Skill.GIVE:
            return part("wish card", *numeral(question.right, hand=True))
        case Skill.COMPARE:
            return part("wish card", picture("ask/fewest" if question.fewest else "ask/most"))
        case _ if nook.is_settled:
            return part("wish card", *numeral(question.right, hand=True))
        case _ if basket.is_lacking(nook.snapshot):
            return part("wish card", part("hollow"), words("?", "numeral"))
        case Skill.HIDING:
            whole = words(str(question.numbers[0]), "numeral")
            return part("wish card", part("thing"), whole)
    return part("wish card", words("?", "numeral"))


def _toy(nook: Nook) -> Part:
    label = nook.text(line("corner-toy"))
    return part("toy", picture(nook.art("toy"), label=label), poke="boing")


def _told(nook: Nook, kitchen: Kitchen) -> tuple[Line, ...]:
    """For a screen reader: all that others can see, but for the things that have labels."""
    corner, question = nook.corner, nook.question
    if corner.is_finished or question.origin is Origin.BEYOND:
        return ()
    asked = question_in(corner, kitchen)
    match question.skill, question.numbers:
        case Skill.TRACK, (stands_on, _):
            return line("stands-on", number=stands_on), *asked
        case Skill.HIDING, (_, in_view) if corner.stage is not Stage.READY:
            return *asked, line("still-in-view", few=in_view)
    return asked
