"""What the voice says in a round: one sentence for everyone, and then one corner at a time."""

from kidsgames.i18n import Line, line
from kidsgames.learning.questions import Origin
from kidsgames.model import Skill
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.questions import basket
from kidsgames.views.questions.nook import Kitchen
from kidsgames.views.table.look import Prompt
from kidsgames.views.table.naming import addressing, animal, naming

MOST_NAMED = 48
"""Larger amounts are said as bare numbers, which keeps the clips few."""
_WELCOMES = {
    Moment.SCORE: line("count-scores"),
    Moment.BY_THEMSELVES: line("only-questions-begin"),
}
_ASKS = {Skill.GLANCE: line("glance"), Skill.CHANGE: line("change")}


def prompt(snapshot: Snapshot, round: Round, kitchen: Kitchen) -> Prompt:
    voice, shown = snapshot.voice, snapshot.corners
    if voice is None:  # it is being asked on another tablet
        seat = round.corners[0].seat
        whose = line("turn", animal=animal(snapshot, seat))
        return Prompt(whose, addressing(snapshot, seat, whose, line("turn-you")))
    kitchen = basket.spoken_of(snapshot, kitchen)
    task, served = _task(shown, kitchen), voice.serving
    spoken: tuple[Line, ...] = ()
    if served is None:
        welcome = (_WELCOMES | kitchen.welcomes).get(round.moment) if round.place == 0 else None
        spoken = (*filter(None, [welcome]), *_called(snapshot, shown), task, *_example(shown))
    elif served.seat in {corner.seat for corner in shown}:
        spoken = _to_one(snapshot, served, kitchen, telling=voice.telling)
    listeners = shown if served is None else (served,)
    return Prompt(
        task,
        spoken,
        _effect(round, shown, kitchen),
        face=f"{snapshot.name}/ask/host",
        languages=tuple(dict.fromkeys(snapshot.seats[each.seat].language for each in listeners)),
        beat=f"{snapshot.version}.{voice.beat}",
    )


def question_in(corner: Corner, kitchen: Kitchen) -> tuple[Line, ...]:
    """One corner's question as it stands, with its own numbers."""
    question, task = corner.question, _task((corner,), kitchen)
    match question.skill, question.numbers:
        case Skill.GIVE, (wanted,):
            return (line("please", asked=wanted),)
        case Skill.CHANGE, (before, change) if corner.stage is not Stage.READY:
            moved = line("went-in", moved=change) if change > 0 else line("came-out", moved=-change)
            return line("there-were", few=before), moved, line("how-many-now")
        case Skill.HIDING, (whole, _) if corner.stage is not Stage.READY:
            return line("there-were", few=whole), line("how-many-under")
        case Skill.GLANCE, _ if corner.stage is not Stage.READY:
            return (line("how-many-were"),)
    return (task,)


def _task(corners: tuple[Corner, ...], kitchen: Kitchen) -> Line:
    questions = [corner.question for corner in corners]
    if all(each.origin is Origin.BEYOND for each in questions):
        return line("tap-to-count")
    if questions[0].skill is not Skill.COMPARE:
        return (_ASKS | kitchen.asks)[questions[0].skill]
    if len({each.fewest for each in questions}) > 1:
        return line("compare-each")
    return line("compare-fewest") if questions[0].fewest else line("compare-most")


def _called(snapshot: Snapshot, corners: tuple[Corner, ...]) -> tuple[Line, ...]:
    """A child is named when others might think that they were meant."""
    alone = len({*(snapshot.viewer.own or snapshot.game.turns.seats)} - snapshot.computers) == 1
    if alone or len(corners) > 1:
        return ()
    return (naming(snapshot, corners[0].seat),)


def _example(corners: tuple[Corner, ...]) -> tuple[Line, ...]:
    return (line("for-example"),) if all(corner.example for corner in corners) else ()


def _to_one(
    snapshot: Snapshot, corner: Corner, kitchen: Kitchen, *, telling: bool
) -> tuple[Line, ...]:
    question, start = corner.question, corner.counting.start
    if telling:
        return *_called(snapshot, (corner,)), *question_in(corner, kitchen)
    if corner.stage in (Stage.LEFT, Stage.PLEASED):
        return (_result(corner, kitchen),)
    if not (corner.is_counting or corner.is_giving):
        return question_in(corner, kitchen)
    if corner.marked:
        return (line("number", number=corner.so_far),)
    if question.skill is Skill.COMPARE:
        return (line("pair-off"),)
    if start:
        way = line("count-on") if question.right > start else line("count-back")
        return way, line("number", number=start)
    return (line("count-together") if corner.stage is Stage.TEACH else line("tap-to-count"),)


def _result(corner: Corner, kitchen: Kitchen) -> Line:
    question = corner.question
    if question.skill is Skill.COMPARE:
        return line("has-fewest") if question.fewest else line("has-most")
    if question.skill is Skill.TRACK or question.right > MOST_NAMED:
        return line("number", number=question.right)
    return kitchen.amount(question.right)


def _effect(round: Round, shown: tuple[Corner, ...], kitchen: Kitchen) -> str:
    """Every corner has its small sounds, whomever the voice is serving."""
    corner = round.latest
    if corner is None or corner not in shown:
        return ""
    occasion = f"{corner.seat}.{corner.number}.{len(corner.marked)}"
    if corner.stage is Stage.PLEASED:
        return f"chime {occasion}"
    if corner.stage is Stage.LOOK or not corner.marked:
        return f"flip {occasion}" if corner.stage is Stage.LOOK else ""
    return f"{'hop' if corner.question.skill is Skill.TRACK else kitchen.touch} {occasion}"
