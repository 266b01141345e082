"""The big pictures on the first page, each with its own Carry on."""

from typing import NamedTuple

from kidsgames.app.games import SavedGame
from kidsgames.i18n import Language, Line, line
from kidsgames.play.table import Table
from kidsgames.school.activities import QUESTIONS, Activity, activity_of
from kidsgames.views.games import LOOKS
from kidsgames.views.parts import Part, badge_disc, button, part, picture, words


class Cover(NamedTuple):
    art: str
    title: Line


def cover_of(activity: Activity) -> Cover:
    if activity == QUESTIONS:
        return Cover("ui/questions-cover", line("questions-title"))
    return Cover(f"{activity}/story/cover", LOOKS[activity].title)


def title_of(table: Table) -> Line:
    return cover_of(activity_of(table.sitting.game.name, table.sitting.settings)).title


def cover_card(activity: Activity, unfinished: SavedGame | None, language: Language) -> Part:
    art, title = cover_of(activity)
    face = picture(art), words(title.text(language))
    return part(
        "activity",
        button(f"play-{activity}", "cover glows", *face, href=f"/play/{activity}"),
        _carry_on(unfinished, title, language) if unfinished else None,
    )


def _carry_on(game: SavedGame, title: Line, language: Language) -> Part:
    seats = [seat for seat in game.seats if not (seat.computer and game.settings.only_questions)]
    return button(
        "carry-on",
        "pill carry-on glows",
        part("party-of", *(badge_disc(seat.badge, computer=seat.computer) for seat in seats)),
        picture("ui/start", "go"),
        href=f"/table/{game.id}",
        label=line("carry-on", game=title.text(language)).text(language),
    )
