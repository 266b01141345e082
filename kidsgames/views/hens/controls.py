"""The die, and the hens that it asks for."""

from functools import cache

from kidsgames.i18n import Language, line
from kidsgames.play.hens.play import Henhouse
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.hens import Colour, Face, Missed, Phase
from kidsgames.views.parts import Part, button, part, picture
from kidsgames.views.table.figures import figure


def controls(snapshot: Snapshot[Henhouse]) -> tuple[Part, ...]:
    view = snapshot.board.view
    die = _die(view.face, "die" in snapshot.choices, snapshot.language)
    gerda = figure("hens/gerda", "gerda", mood(snapshot), poke="cluck")
    if view.phase is Phase.CHOOSE:
        return gerda, die, _colours(snapshot)
    return gerda, die, _wanted(view.wanted, view.found, view.eggs)


def mood(snapshot: Snapshot[Henhouse]) -> str | None:
    """How Gerda and Eggbert take what everyone has just seen."""
    if not snapshot.events:
        return None
    return "oops" if Missed() in snapshot.events else "happy"


@cache
def _die(face: Face | None, live: bool, language: Language) -> Part:
    art = picture(f"hens/die-{face}" if face else "hens/die")
    return button("die", "die glows", art, live=live, label=line("die").text(language), face=face)


@cache
def _wanted(colour: Colour | None, found: int, eggs: int) -> Part:
    """A large picture of who is wanted, and a nest for each one that is to be found."""
    hen, nest = f"hens/card-{colour}" if colour else "hens/who", picture("hens/nest")
    nests = (
        part("slot", slot < found and picture(hen, "sitter"), nest, found=slot < found)
        for slot in range(eggs)
    )
    blink = colour and picture(f"{hen}-flap", "lids")
    poster = part("poster figure", picture(hen), blink, poke=colour and "cluck")
    return part("wanted", poster, part("nests", *nests), wants=colour)


def _colours(snapshot: Snapshot[Henhouse]) -> Part:
    """The four hens to choose from, when the die shows the hen."""
    tips = snapshot.board.tips
    hens = (
        button(
            f"colour-{colour}",
            "hen glows quiet" if tips - {f"colour-{colour}"} else "hen glows",
            picture(f"hens/card-{colour}"),
            live=f"colour-{colour}" in snapshot.choices,
            label=line("hen", colour=colour).text(snapshot.language),
            hinted=f"colour-{colour}" in tips,
        )
        for colour in Colour
    )
    return part("wanted", *hens, key="colours")
