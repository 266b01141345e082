"""A screen at which children play. It passes presses on, and decides nothing."""

from dataclasses import replace

from kidsgames.app.games import SwitchedOff, TooManyPlayers
from kidsgames.play.table import Press, Table
from kidsgames.school.activities import activity_of
from kidsgames.views.invitation import behind_an_invitation
from kidsgames.views.parts import Part
from kidsgames.web.kiosk.kiosk import Kiosk
from kidsgames.web.screens.watching import WatchingPage
from kidsgames.web.shell.visitor import Visitor


class GamePage(WatchingPage):
    def __init__(
        self, visitor: Visitor, kiosk: Kiosk, table: Table, seats: frozenset[int] | None = None
    ) -> None:
        super().__init__(visitor, kiosk, table, seats)
        self._in_lesson = kiosk.app.classroom.holds(table.sitting.id)

    async def press(self, press: Press) -> None:
        await super().press(press)
        if press.motion:
            if (self._snapshot.demo or self._snapshot).board.moves_by_hand:
                self.table.pass_on(self.viewer, press.motion)
        elif press.name != "again" or not self._snapshot.may_play_again:
            await self.table.press(self.viewer, press)
        elif self.sequel:  # the way there was cancelled
            self.show(self._snapshot)
        else:
            await self._play_again(self._host())

    def _host(self) -> "GamePage":
        """Whoever presses, saved children stay themselves, and the game stays its tablet's."""
        others = (page for page in self._kiosk.pages if isinstance(page, GamePage))
        here = [page for page in others if page.table is self.table and page._is_seated]
        return max([self, *here], key=lambda page: (page.visitor.sees_names, not page.viewer.seats))

    async def _play_again(self, host: "GamePage") -> None:
        app, visitor, table = self._kiosk.app, host.visitor, self.table

        async def create() -> Table:
            return await app.games.again(
                table, visitor.tablet, sees_names=visitor.sees_names, public=visitor.public
            )

        in_lesson = self._in_lesson and app.classroom.lesson is not None
        try:
            await self.showing_errors(
                app.classroom.make_way(table) if in_lesson else table.play_again(create)
            )
        except SwitchedOff:
            self.go_to("/")
        except TooManyPlayers:
            sitting = table.sitting
            self.go_to(f"/play/{activity_of(sitting.game.name, sitting.settings)}")

    def view(self) -> Part:
        view, snapshot = super().view(), self._snapshot
        if self.unheard:
            return behind_an_invitation(view, f"{snapshot.name}/story/cover", snapshot.language)
        return view

    async def set_unheard(self, unheard: bool) -> None:
        if not (unheard or self.table.is_watched):  # the story's start is a change of screen
            await self.table.overrule(lambda now: replace(now, version=now.version + 1))
        self.unheard, self.viewer = unheard, replace(self.viewer, unheard=unheard)
        self._sit_down()

    async def _on_connect(self) -> None:
        await self.table.open()
        await super()._on_connect()
