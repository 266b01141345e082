"""The badges that are waiting for a tablet. One touch takes that seat."""

from contextlib import ExitStack

from kidsgames.i18n import Language, line
from kidsgames.play.open_tables import OpenTable
from kidsgames.play.table import Table
from kidsgames.views.addresses import address_of
from kidsgames.views.device import Device
from kidsgames.views.lobby.covers import title_of
from kidsgames.views.parts import Part, badge_disc, button, heading, part, picture, root, words
from kidsgames.views.screen import Host, Overlay, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.table.seats import name_of
from kidsgames.views.tools import home_button, sound_tools

MOST_OFFERED = 2
"""A first page offers this many tables. Others appear as these fill, and can always be scanned."""


class SeatOffers(Overlay):
    """The free seats at other tables, along the foot of a first page."""

    assets = Assets(styles=("joining",))

    def __init__(self, screen: Screen) -> None:
        self._screen, self._open_tables = screen, screen.app.tables.open_tables

    def start(self, cleanup: ExitStack) -> None:
        cleanup.callback(self._open_tables.follow(self._screen.refresh))

    def over(self, view: Part) -> Part:
        device, language = self._screen.device, self._screen.language
        cards = [
            part(
                "offer card",
                picture("ui/tablets"),
                *_badges(each, device, language),
                key=each.table,
            )
            for each in [*filter(self._is_offered, self._open_tables)][-MOST_OFFERED:]
        ]
        strip = part("offers", *cards, role="group", label=line("join-in").text(language))
        return view.plus({}, strip if cards else None)

    def _is_offered(self, open_table: OpenTable) -> bool:
        classroom, device = self._screen.app.classroom, self._screen.device
        lesson, paired = classroom.lesson, device.paired
        if device.public or not (device.sees_names or open_table.is_for_anyone):
            return False
        if open_table.teams or not lesson:
            return True
        if not classroom.holds(open_table.table):
            return paired is None
        return device.sees_names and not (paired and lesson.party_at(paired.number))


class JoinScreen(Screen):
    """Where a table's QR code leads."""

    assets = Assets(styles=("joining",))

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self.title, self._table = title_of(table), table.sitting.id
        self._open_tables = self.app.tables.open_tables

    async def start(self, cleanup: ExitStack) -> None:
        cleanup.callback(self._open_tables.follow(self.refresh))

    def view(self) -> Part:
        language = self.language
        open_table = next((each for each in self._open_tables if each.table == self._table), None)
        caption = line("join-in") if open_table else line("no-seat-free")
        badges = _badges(open_table, self.device, language) if open_table else [picture("ui/wait")]
        return root(
            "join yard",
            part("top", home_button(language), part("tools", *sound_tools(language))),
            part("takers", *badges),
            heading(caption.text(language), "join-caption card"),
            scene=open_table is None,
            say=self.clips(caption) if open_table else [],
        )


def _badges(open_table: OpenTable, device: Device, language: Language) -> list[Part]:
    """A table's badges. A taken one keeps its place, so that none slides under a finger."""
    return [
        button(
            f"join-{number}",
            "taker card glows",
            badge_disc(seat.badge),
            words(name, "name"),
            href=address_of(open_table.table, frozenset({number})),
            live=number in open_table.free,
        )
        for number, seat in enumerate(open_table.seats)
        if not seat.computer
        for name in [name_of(seat if device.sees_names else seat.nameless, language)]
    ]
