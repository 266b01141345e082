"""What is said in the henhouse."""

from kidsgames.i18n import Line, line
from kidsgames.play.hens.play import Henhouse
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.hens import LITTLE_DECK, Face, Missed, Phase, Rolled, Shown
from kidsgames.views.table.look import Prompt, saying
from kidsgames.views.table.scenery import VARIANTS, one_of

WINDOW = 4
"""The window's place among the little henhouse's doors."""
_PRAISE = (line("pan-won"), *(line("hens-praise", variant=variant) for variant in VARIANTS))


def prompt(snapshot: Snapshot[Henhouse]) -> Prompt:
    view, chick = snapshot.board.view, snapshot.board.chick
    if hen := missed_hen(snapshot):
        return saying(line("other-hen", colour=str(hen.colour)), "flip", face="hens/so-close")
    if snapshot.events:
        lucky = Rolled(Face.EGG) in snapshot.events
        return saying(line("lucky-egg") if lucky else one_of(snapshot, _PRAISE), "sizzle")
    match view.phase:
        case Phase.PLACE if snapshot.board.tips:
            return saying(line("chick-pan"), face="hens/chick")
        case Phase.CHOOSE if snapshot.board.tips:
            return saying(line("chick-colour"), "rattle", face="hens/chick")
        case Phase.PLACE:
            return saying(line("pick-pan"))
        case Phase.ROLL:
            return saying(line("roll-die"), "steps")
        case Phase.CHOOSE:
            return saying(line("pick-colour"), "rattle")
    if chick is not None:
        said = line("chick-shrugs") if chick == "shrugs" else line("chick-points")
        return saying(said, "cheep", face="hens/chick")
    if view.found:
        return saying(line("find-more", more=view.eggs - view.found), "cluck")
    effect = "flip" if view.face is Face.HEN else "rattle"
    return saying(line("find-hens", colour=str(view.wanted), hens=view.eggs), effect)


def missed_hen(snapshot: Snapshot[Henhouse]) -> Shown | None:
    opened = snapshot.events[0] if Missed() in snapshot.events else None
    return opened if isinstance(opened, Shown) else None


def in_view(snapshot: Snapshot[Henhouse]) -> list[Line]:
    doors, told = len(snapshot.board.view.cards), []
    for event in snapshot.events:
        if isinstance(event, Shown):
            told += [door(event.card, doors), line("hen", colour=event.colour)]
    if isinstance(snapshot.board.chick, int):
        told.append(door(snapshot.board.chick, doors))
    return told


def door(card: int, doors: int) -> Line:
    """The little henhouse's doors stand three by three, round a window."""
    if doors == len(LITTLE_DECK):
        row, column = divmod(card + (card >= WINDOW), 3)
    else:
        row, column = divmod(card, 4)
    return line("door", row=row + 1, column=column + 1)
