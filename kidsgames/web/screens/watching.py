"""A screen that follows a table. It shows snapshots, and can change nothing."""

from dataclasses import replace

from kidsgames.play.scenes import Leaving, Screen
from kidsgames.play.screens import Motion
from kidsgames.play.snapshot import Snapshot
from kidsgames.play.table import Press, Table
from kidsgames.play.viewer import Viewer
from kidsgames.views.games import LOOKS
from kidsgames.views.joining.stages import Way
from kidsgames.views.parts import Part
from kidsgames.views.table.addresses import address_of
from kidsgames.views.table.view import table_view
from kidsgames.web.kiosk.kiosk import Kiosk
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor

_STYLES = (
    *("game", "seats", "basket", "stage", "corners", "answers", "dishes", "acts", "kitchen"),
    *("life", "ending", "feast", "footpath", "joining"),
)
_SCRIPTS = ("flights", "corners", "life", "hopping")


class WatchingPage(ChildrensPage):
    keep_seconds = 120

    def __init__(
        self,
        visitor: Visitor,
        kiosk: Kiosk,
        table: Table,
        seats: frozenset[int] | None = frozenset(),
    ) -> None:
        super().__init__(visitor, visitor.language)
        self._kiosk = kiosk
        self.table, self._old_sequel = table, table.sequel
        self.viewer = Viewer(self.wire.id, seats, tablet=visitor.tablet)
        self._look = look = LOOKS[table.sitting.game.name]
        self.styles = (*_STYLES, *look.styles, "contrast")
        secure = look.secure_scripts if visitor.request.url.scheme == "https" else ()
        self.scripts = (*_SCRIPTS, *look.scripts, *secure)
        self.deferred_scripts = ("cheers", *look.deferred_scripts)
        if any(seat.access.one_switch for seat in table.sitting.seats):
            self.scripts = (*self.scripts, "scanning")
        if table.sitting.settings.teams:
            self.styles, self.scripts = (*self.styles, "class-game"), (*self.scripts, "clicker")
        if any(seat.name for seat in table.sitting.seats):
            self.scripts = (*self.scripts, "names")
        self.show(table.snapshot(self.viewer))
        self.wire.on_connect.append(self._on_connect)
        self.wire.on_disconnect.append(self._leave)

    @property
    def sequel(self) -> Table | None:
        """One from before this page opened is not followed, or Back would lead straight on."""
        return None if self.table.sequel is self._old_sequel else self.table.sequel

    @property
    def _is_seated(self) -> bool:
        return self.wire.is_connected and not self._is_sent_home

    async def press(self, press: Press) -> None:
        if press.name in ("small-screen", "large-screen"):
            self.viewer = replace(self.viewer, small=press.name == "small-screen")
            self._sit_down()

    def show(self, snapshot: Snapshot) -> None:
        self._snapshot, self.language = snapshot, snapshot.language
        if snapshot.closed or (_is_left_behind(snapshot) and not self.sequel):
            self.go_to("/")
        elif self.sequel:
            self.go_to(address_of(self.sequel.sitting.id, self.viewer.seats))
        else:
            self.refresh()

    def view(self) -> Part:
        snapshot = self._snapshot if self.visitor.sees_names else _nameless(self._snapshot)
        return table_view(
            snapshot, self._look, self._way() if snapshot.screen is Screen.ASK else None
        )

    def _way(self) -> Way | None:
        network, settings = self._kiosk.network, self._kiosk.app.settings.kiosk
        return None if self.visitor.public else Way(network.url, network.is_on(settings))

    def send_home(self) -> None:
        self._leave()
        super().send_home()

    def _mirror(self, motion: Motion) -> None:
        self.wire.post("motion", motion)

    def _sit_down(self) -> None:
        if self._is_seated:
            self.table.subscribe(self.viewer, self.show, self._mirror)

    def _leave(self) -> None:
        self.table.unsubscribe(self.viewer)

    async def _on_connect(self) -> None:
        self._sit_down()


def _is_left_behind(snapshot: Snapshot) -> bool:
    """A team's tablet, once the teacher has left the class game."""
    assignment, is_done = (
        snapshot.viewer.assignment,
        snapshot.screen is Screen.END or snapshot.scene == Leaving(),
    )
    return snapshot.is_a_teams and is_done and assignment is not None and assignment.leads


def _nameless(snapshot: Snapshot) -> Snapshot:
    if not any(seat.name for seat in snapshot.seats):
        return snapshot
    seats = tuple(seat.nameless for seat in snapshot.seats)
    return replace(snapshot, seats=seats, demo=snapshot.demo and _nameless(snapshot.demo))
