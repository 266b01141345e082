"""The screens that show a table. They pass presses on and draw snapshots, and decide nothing."""

from contextlib import ExitStack
from dataclasses import replace

from kidsgames.app.changes import Changed
from kidsgames.app.games import SwitchedOff, TooManyPlayers
from kidsgames.play import scenes
from kidsgames.play.snapshot import Snapshot
from kidsgames.play.table import Press, Table
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import GameName
from kidsgames.school.activities import activity_of
from kidsgames.views.addresses import address_of
from kidsgames.views.games import LOOKS
from kidsgames.views.invitation import behind_an_invitation
from kidsgames.views.lobby.covers import title_of
from kidsgames.views.parts import Part
from kidsgames.views.screen import Host, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.table.view import table_view

_STYLES = (
    *("game", "seats", "basket", "stage", "round", "corners", "answers", "dishes", "acts"),
    *("handing-out", "life", "ending", "feast", "footpath", "joining"),
)
_SCRIPTS = ("flights", "corners", "life", "hopping")


def assets_of(game: GameName) -> Assets:
    look = LOOKS[game]
    return Assets(
        styles=(*_STYLES, *look.styles, "contrast"),
        scripts=(*_SCRIPTS, *look.scripts),
        deferred_scripts=("cheers", *look.deferred_scripts),
    )


def is_played_elsewhere(host: Host, table: Table) -> bool:
    """Whether children on another device are at this table."""
    return any(each.device.tablet != host.device.tablet for each in _screens_playing(host, table))


class WatchingScreen(Screen):
    """A screen that follows a table, and can change nothing."""

    def __init__(self, host: Host, table: Table, seats: frozenset[int] | None) -> None:
        super().__init__(host)
        self.table, self.title = table, title_of(table)
        self._earlier_sequel = table.sequel
        self._last_game: bool | None = None
        self._viewer = Viewer(self.id, seats, small=host.is_small, tablet=self.device.tablet)
        self._snapshot = table.snapshot(self._viewer)
        self.language = self._snapshot.language
        sitting = table.sitting
        self.assets = assets_of(sitting.game.name)
        if any(seat.access.one_switch for seat in sitting.seats):
            self.assets += Assets(scripts=("scanning",))
        if sitting.settings.teams:
            self.assets += Assets(styles=("class-game",), scripts=("clicker",))
        if any(seat.name for seat in sitting.seats):
            self.assets += Assets(scripts=("names",))

    async def start(self, cleanup: ExitStack) -> None:
        cleanup.callback(lambda: self.table.unsubscribe(self._viewer))
        self._subscribe()

    async def browser_changed(self) -> None:
        self._viewer = replace(self._viewer, small=self.host.is_small, unheard=self.needs_a_touch)
        if self.is_running:
            self._subscribe()

    def view(self) -> Part:
        snapshot = self._snapshot if self.device.sees_names else _nameless(self._snapshot)
        if self._last_game is not None:
            snapshot = replace(snapshot, last_game=self._last_game)
        invites = snapshot.screen is scenes.ScreenKind.ASK and not self.device.public
        server = self.host.site.server_address() if invites else None
        return table_view(snapshot, LOOKS[snapshot.name], server)

    def _subscribe(self) -> None:
        self.table.subscribe(
            self._viewer, self._show, lambda motion: self.host.send("motion", motion)
        )

    def _show(self, snapshot: Snapshot) -> None:
        self._snapshot, self.language = snapshot, snapshot.language
        # A Play again from before this screen opened is not followed, or Back would lead on again.
        sequel = None if self.table.sequel is self._earlier_sequel else self.table.sequel
        if snapshot.closed or (_is_left_behind(snapshot) and not sequel):
            self.go_to("/")
        elif sequel:
            self._follow(sequel)
        else:
            self.refresh()

    def _follow(self, sequel: Table) -> None:
        self.go_to(address_of(sequel.sitting.id, self._viewer.seats))


class GameScreen(WatchingScreen):
    """A screen at which children play."""

    follows = Changed.BEDTIME | Changed.SETTINGS

    def __init__(self, host: Host, table: Table, seats: frozenset[int] | None) -> None:
        super().__init__(host, table, seats)
        self._is_in_lesson = self.app.classroom.holds(table.sitting.id)

    @property
    def _keeps_hours(self) -> bool:
        """Whether play here counts towards a home's day, and can end it."""
        return self.device.at_home and not self.table.sitting.settings.teams

    async def catch_up(self) -> None:
        self._last_game = (await self.app.bedtime.today()).is_over if self._keeps_hours else None

    async def start(self, cleanup: ExitStack) -> None:
        await self.table.open()
        await super().start(cleanup)

    async def press(self, press: Press) -> None:
        if press.motion:
            if (self._snapshot.demo or self._snapshot).board.moves_by_hand:
                self.table.pass_on(self._viewer, press.motion)
        elif press.name == "again" and self._snapshot.may_play_again:
            await self._play_again()
        elif press.name == "last-game" and self._snapshot.scene == scenes.Leaving():
            if self._last_game is False:
                await self.showing_errors(self.app.bedtime.call_last_game(self.table))
        else:
            is_play = self._keeps_hours and not self.table.sitting.has_ended
            await self.table.press(self._viewer, press)
            if is_play:
                await self.app.bedtime.note_press(self.table)

    async def browser_changed(self) -> None:
        is_now_heard = self._viewer.unheard and not self.needs_a_touch
        if is_now_heard and not self.table.is_watched:  # The story's start is a change of screen.
            await self.table.overrule(lambda now: replace(now, version=now.version + 1))
        await super().browser_changed()

    def view(self) -> Part:
        view, snapshot = super().view(), self._snapshot
        if self.needs_a_touch:
            return behind_an_invitation(view, f"{snapshot.name}/story/cover", snapshot.language)
        return view

    async def _play_again(self) -> None:
        app, table = self.app, self.table
        # Whoever presses, saved children stay themselves, and the game stays with its tablet.
        owner = max(
            [self, *_screens_playing(self.host, table)],
            key=lambda screen: (screen.device.sees_names, not screen._viewer.seats),
        ).device

        async def create() -> Table:
            return await app.games.again(
                table, owner.tablet, sees_names=owner.sees_names, public=owner.public
            )

        async def go_on() -> None:
            self._follow(await table.play_again(create))

        in_lesson = self._is_in_lesson and app.classroom.lesson is not None
        try:
            await self.showing_errors(app.classroom.make_way(table) if in_lesson else go_on())
        except SwitchedOff:
            self.go_to("/")
        except TooManyPlayers:
            self.go_to(f"/play/{activity_of(table.sitting.game.name, table.sitting.settings)}")


def _screens_playing(host: Host, table: Table) -> list[GameScreen]:
    playing = (each for each in host.site.running if isinstance(each, GameScreen))
    return [each for each in playing if each.table is table]


def _is_left_behind(snapshot: Snapshot) -> bool:
    """Whether this is a team's tablet, and the teacher has left the class game."""
    assignment = snapshot.viewer.assignment
    is_done = snapshot.screen is scenes.ScreenKind.END or snapshot.scene == scenes.Leaving()
    return snapshot.is_team_tablet and is_done and assignment is not None and assignment.leads


def _nameless(snapshot: Snapshot) -> Snapshot:
    if not any(seat.name for seat in snapshot.seats):
        return snapshot
    seats = tuple(seat.nameless for seat in snapshot.seats)
    return replace(snapshot, seats=seats, demo=snapshot.demo and _nameless(snapshot.demo))
