"""The small buttons of a game: leaving, how to play, and sound."""

from functools import cache

from kidsgames.i18n import Language, line
from kidsgames.play.scenes import ScreenKind
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, part
from kidsgames.views.tools import home_button, round_button, sound_tools


def tools(snapshot: Snapshot) -> Part:
    if not snapshot.viewer.plays:
        return part(
            "tools", home_button(snapshot.language, hold=True), *sound_tools(snapshot.language)
        )
    offered, cheering, assignment = (
        snapshot.choices,
        snapshot.screen is ScreenKind.END,
        snapshot.viewer.assignment,
    )
    # A child with a tablet of their own just leaves, and the others play on.
    goes = (
        snapshot.game.turns.over
        or snapshot.is_team_tablet
        or (assignment is not None and not assignment.leads)
    )
    return _tools("leave" in offered, "help" in offered, goes, cheering, snapshot.language)


@cache
def _tools(leaves: bool, explains: bool, goes: bool, cheering: bool, language: Language) -> Part:
    leave = round_button(
        "leave", "tool", "ui/home", line("leave"), language, live=leaves, hold=True
    )
    return part(
        "tools",
        home_button(language, hold=not cheering) if goes else leave,
        round_button("help", "tool", "ui/help", line("how-to-play"), language, live=explains),
        *sound_tools(language),
    )
