"""A round's caption, voice and sound effects. play/questions/voice.py decides what is said."""

from kidsgames.i18n import line
from kidsgames.model import Skill
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Round
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.table.look import AnyLook, Prompt
from kidsgames.views.table.naming import addressing, animal


def prompt(snapshot: Snapshot, round: Round, look: AnyLook) -> Prompt:
    voice, shown = snapshot.voice, snapshot.corners
    if voice is None:  # The question is being asked on another tablet.
        seat = round.corners[0].seat
        whose = line("turn", animal=animal(snapshot, seat))
        return Prompt(whose, addressing(snapshot, seat, whose, line("turn-you")))
    # The caption follows the voice, and between speeches it is a question that is still open.
    corner = min(shown, key=lambda each: (each.cue not in voice.cues, not each.is_waiting))
    lines = corner.lines or corner.script.ask()
    unwritten = corner.script.unwritten() if corner.stage is Stage.ASK else ()
    *preamble, last = (each for each in lines if each not in unwritten)
    is_heard_here = any(each.seat in voice.seats for each in shown)
    return Prompt(
        last,
        voice.lines if is_heard_here else (),
        _effect(round, shown, look),
        languages=tuple(dict.fromkeys(snapshot.seats[seat].language for seat in voice.seats)),
        beat=f"{snapshot.version}.{voice.beat}",
        preamble=tuple(preamble),
    )


def _effect(round: Round, shown: tuple[Corner, ...], look: AnyLook) -> str:
    """Every corner has its small sounds, whomever the voice is serving."""
    corner = round.latest
    if corner is None or corner not in shown:
        return ""
    occasion = f"{corner.seat}.{corner.number}.{len(corner.marked)}"
    if corner.stage is Stage.SOLVED:
        return f"chime {occasion}" if corner.unheard else ""
    if corner.stage is Stage.LOOK:
        return f"flip {occasion}"
    effect = "hop" if corner.question.skill is Skill.TRACK else look.touch_effect
    return f"{effect} {occasion}" if corner.marked else ""
