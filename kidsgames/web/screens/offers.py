"""The badges that are waiting for a tablet. One touch takes that seat."""

from kidsgames.app import App
from kidsgames.i18n import Language, line
from kidsgames.play.welcomes import Welcome, Welcomes
from kidsgames.views.parts import Part, badge_disc, button, heading, part, picture, root, words
from kidsgames.views.table.addresses import address_of
from kidsgames.views.table.seats import name_of
from kidsgames.views.tools import home_button, sound_tools
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor

MOST_OFFERED = 2
"""Tables on a first page. The others come up as these fill, and can always be scanned."""


def offering_seats(page: ChildrensPage, app: App) -> ChildrensPage:
    """Along the foot of a first page."""
    welcomes = app.tables.welcomes

    def is_wanted(welcome: Welcome) -> bool:
        lesson, paired = app.classroom.lesson, page.visitor.paired
        if welcome.teams or not lesson:
            return True
        if not app.classroom.holds(welcome.table):
            return paired is None
        return page.visitor.sees_names and not (paired and lesson.party_at(paired.number))

    def strip() -> Part | None:
        visitor = page.visitor
        known = (each for each in welcomes if visitor.sees_names or each.is_for_anyone)
        tables = [*filter(is_wanted, known)][-MOST_OFFERED:]
        if visitor.public or not tables:
            return None
        cards = (
            part(
                "offer card",
                picture("ui/tablets"),
                *_badges(each, visitor, page.language),
                key=each.table,
            )
            for each in tables
        )
        return part("offers", *cards, role="group", label=line("join-in").text(page.language))

    page.styles = (*page.styles, "joining")
    page.overlays.append(strip)
    page.wire.on_delete(welcomes.follow(page.refresh))
    return page


class JoinPage(ChildrensPage):
    """Where a table's QR code leads."""

    styles = ("joining",)

    def __init__(self, visitor: Visitor, welcomes: Welcomes, table: str) -> None:
        super().__init__(visitor, visitor.language)
        self._welcomes, self._table = welcomes, table
        self.wire.on_delete(welcomes.follow(self.refresh))

    def view(self) -> Part:
        language = self.language
        welcome = next((each for each in self._welcomes if each.table == self._table), None)
        caption = line("join-in") if welcome else line("no-seat-free")
        badges = _badges(welcome, self.visitor, language) if welcome else [picture("ui/wait")]
        return root(
            "join yard",
            part("top", home_button(language), part("tools", *sound_tools(language))),
            part("takers", *badges),
            heading(caption.text(language), "join-caption card"),
            scene=welcome is None,
            say=self.clips(caption) if welcome else [],
        )


def _badges(welcome: Welcome, visitor: Visitor, language: Language) -> list[Part]:
    """One that is taken keeps its place, so that none slides under a finger."""
    return [
        button(
            f"join-{number}",
            "taker card glows",
            badge_disc(seat.badge),
            words(name, "name"),
            href=address_of(welcome.table, frozenset({number})),
            live=number in welcome.free,
        )
        for number, seat in enumerate(welcome.seats)
        if not seat.computer
        for name in [name_of(seat if visitor.sees_names else seat.nameless, language)]
    ]
