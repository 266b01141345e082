"""One child's games. A grown-up can have the answers of any one of them forgotten."""

from functools import partial

from babel.dates import format_time

from kidsgames.app.reports import PlayedGame
from kidsgames.i18n import line
from kidsgames.model import Child
from kidsgames.views.lobby.covers import cover_of
from kidsgames.web.parent import listing, paths
from kidsgames.web.parent.maths.child_page import open_record
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import box, button, card, confirm, day_in_words, link, say, text


async def page(visit: Visit) -> None:
    if not (record := await open_record(visit)):
        return
    child = record.child
    games = await visit.app.reports.games_of(child.id)
    link(line("asked-all-skills"), address(paths.CHILDS_PROGRESS, child=child.id), icon="face")
    with card(line("games-title"), line("games-about")), box("played"):
        for game in listing.page_of(visit, games):
            with box("entry"):
                with box("grow"):
                    text(_when(visit, game), "name")
                    names = say(line("list-comma")).join(game.beside)
                    beside = line("games-beside", names=names) if names else None
                    asked = line("games-asked", asked=game.asked)
                    listing.facts(cover_of(game.activity).title, asked, beside)
                button(line("games-forget"), partial(_forget, visit, child, game))
        if not games:
            text(line("progress-nothing"))
    listing.pager(visit, len(games))


async def _forget(visit: Visit, child: Child, game: PlayedGame) -> None:
    about = line("games-forget-about", name=child.name, asked=game.asked, when=_when(visit, game))
    if await confirm(line("games-forget-ask"), about, line("games-forget")):
        await visit.app.reports.forget_game(child.id, game.id)
        visit.go(address(paths.CHILDS_GAMES, child=child.id), line("games-forgotten"))


def _when(visit: Visit, game: PlayedGame) -> str:
    time = format_time(game.started_at.time(), "short", locale=visit.language.locale)
    return f"{day_in_words(game.started_at.date(), visit.language)} {time}"
