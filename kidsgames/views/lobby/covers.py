"""The big pictures on the first page, each with its own Carry on."""

from typing import NamedTuple

from kidsgames.app.games import SavedGame
from kidsgames.i18n import Language, Line, line
from kidsgames.play.table import Table
from kidsgames.school.activities import QUESTIONS, Activity, activity_of
from kidsgames.views.games import LOOKS
from kidsgames.views.parts import Part, badge_disc, button, part, picture, words

_ARROW = picture("ui/start", "go")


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
        carry_on_button(activity, unfinished, language) if unfinished else None,
    )


def carry_on_button(activity: Activity, game: SavedGame, language: Language) -> Part:
    return _carry_on(activity, game, language, "pill carry-on", _party(game), _ARROW)


def carry_on_card(activity: Activity, game: SavedGame, language: Language) -> Part:
    """The game's picture, those who were playing it, and the green arrow."""
    about = part("", _party(game), words(line("carry-on-caption").text(language)))
    face = picture(cover_of(activity).art), about, _ARROW
    return _carry_on(activity, game, language, "card carry-on-card", *face)


def _carry_on(
    activity: Activity, game: SavedGame, language: Language, classes: str, *face: Part
) -> Part:
    label = line("carry-on", game=cover_of(activity).title.text(language)).text(language)
    return button("carry-on", f"{classes} glows", *face, href=f"/table/{game.id}", label=label)


def _party(game: SavedGame) -> Part:
    seats = [seat for seat in game.seats if not (seat.computer and game.settings.only_questions)]
    return part("party-of", *(badge_disc(seat.badge, computer=seat.computer) for seat in seats))
