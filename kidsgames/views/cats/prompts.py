"""What is said while the cats are fed."""

from kidsgames.i18n import Line, line
from kidsgames.play.cats.tray import Tray
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.cats import Phase, Verdict
from kidsgames.settings import TableSettings
from kidsgames.views.table.look import Prompt, saying
from kidsgames.views.table.naming import addressing, animal
from kidsgames.views.table.scenery import VARIANTS, one_of

_PRAISE = (line("all-fed"), *(line("cats-praise", variant=variant) for variant in VARIANTS))


def rules(settings: TableSettings) -> dict[str, Line]:
    calling: dict[str, Line] = {} if settings.together else {Phase.WAIT: line("cats-rule-call")}
    return {Phase.DRAW: line("cats-rule"), **calling}


def verdict_of(snapshot: Snapshot[Tray]) -> Verdict | None:
    return next((event for event in snapshot.events if isinstance(event, Verdict)), None)


def prompt(snapshot: Snapshot[Tray]) -> Prompt:
    if verdict := verdict_of(snapshot):
        return _verdict(snapshot, verdict)
    match snapshot.board.view.phase:
        case Phase.DRAW:
            return saying(line("draw-titbits"))
        case Phase.LOOK if snapshot.board.stay_face_up:
            return saying(line("press-green"), "rattle", after=(line("whose-titbits"),))
        case Phase.LOOK:
            return Prompt(line("remember"), (line("remember"), line("then-the-arrow")), "rattle")
        case Phase.FEED:
            ways = _ways_to_feed(snapshot)
            return Prompt(ways[0], ways, "crunch" if snapshot.board.view.fallen else "flip")
    return saying(line("munching") if snapshot.settings.together else line("all-right"), "crunch")


def in_view(snapshot: Snapshot[Tray]) -> list[Line]:
    bites = verdict.bites if (verdict := verdict_of(snapshot)) else ()
    eaten = [line("bite", cat=bite.cat, kind=bite.kind) for bite in bites]
    return eaten + [line("titbit", cat=kind) for kind in snapshot.board.view.titbits if kind]


def _ways_to_feed(snapshot: Snapshot[Tray]) -> tuple[Line, ...]:
    feeder = snapshot.seats[snapshot.focus]
    if feeder.access.taps_a_cat:
        return (line("touch-a-cat"),)
    return (line("tilt"), line("or-touch-a-cat")) if feeder.help.by_hand else (line("tilt"),)


def _verdict(snapshot: Snapshot[Tray], verdict: Verdict) -> Prompt:
    all_right = all(bite.right for bite in verdict.bites)
    if verdict.caller is None:
        return (
            saying(one_of(snapshot, _PRAISE), "purr")
            if all_right
            else saying(line("mixed-up"), "meow")
        )
    if all_right:
        return saying(line("false-call"), "meow", after=(line("the-call"),))
    spotted = line("well-spotted", animal=animal(snapshot, verdict.caller))
    praise = addressing(snapshot, verdict.caller, spotted, line("well-spotted-you"))
    return Prompt(spotted, (line("the-call"), *praise), "meow")
