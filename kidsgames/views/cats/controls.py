"""The feeder's bags and tilt pad, and the others' call buttons."""

from kidsgames.i18n import Language, line
from kidsgames.play.cats.tray import Tray
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.cats import MASTERS_DRAW, Phase
from kidsgames.views.parts import Child, Part, button, part, picture
from kidsgames.views.table.seats import name_of
from kidsgames.views.tools import round_button


def controls(snapshot: Snapshot[Tray]) -> tuple[Child, ...]:
    offered, language = snapshot.choices, snapshot.language
    return (
        "draw-four" in offered and bag("draw-four", "glows quiet", MASTERS_DRAW, language),
        "master" in offered and _masters_board(snapshot.board.all_slide, language),
        "hide" in offered and _hide(snapshot.board.stay_face_up, language),
        _pad(snapshot),
    )


def bag(name: str, classes: str, titbits: int, language: Language) -> Part:
    handful = part("handful", *[picture("cats/titbit-back")] * titbits)
    label = line("draw", number=titbits).text(language)
    return button(name, f"bag card {classes}", picture("cats/bag"), handful, label=label)


def calls(snapshot: Snapshot[Tray], seat: int) -> Part | None:
    if snapshot.settings.together:
        return None
    own, language = snapshot.seats[seat], snapshot.language
    name, early = name_of(own, language), own.help.calls_early
    call, yum = f"call-{seat}", f"yum-{seat}"
    may_call, content = call in snapshot.choices, seat in snapshot.board.yums
    watching = seat not in (snapshot.focus, *snapshot.computers)
    soon = early and watching and snapshot.board.view.phase is Phase.FEED and not snapshot.events
    shout = round_button(
        call, "call glows", "cats/call", line("call", name=name), language, live=may_call
    )
    return part(
        "calls",
        (may_call or soon) and shout.plus({"data-key": seat + 1, "data-steady": early or None}),
        yum in snapshot.choices
        and round_button(yum, "yum go glows", "cats/yum", line("yum", name=name), language),
        content and picture("ui/hearts", "content"),
        scanned=own.access.one_switch,
        acts_on="release" if own.access.on_release else "press",
        busy=may_call or soon or content,
    )


def _hide(stay_face_up: bool, language: Language) -> Part:
    if stay_face_up:
        label = line("begin-feeding")
        return round_button("hide", "big turn-over go glows", "ui/next", label, language)
    return round_button("hide", "big turn-over glows", "cats/hide", line("hide"), language)


def _masters_board(on: bool, language: Language) -> Part:
    face = picture("cats/master"), picture("ui/tick", "tick")
    label = line("masters-board").text(language)
    return button("master", "option card master", *face, on=on, label=label)


def _pad(snapshot: Snapshot[Tray]) -> Part:
    live = "steer" in snapshot.choices
    pad = part(
        "pad glows",
        picture("cats/knob", "knob"),
        hidden=snapshot.board.view.phase not in (Phase.FEED, Phase.WAIT) or bool(snapshot.events),
        role="application",
        label=line("tilt-pad").text(snapshot.language),
        testid="tilt-pad",
    )
    return pad.plus({"aria-disabled": None if live else "true", "tabindex": 0})
