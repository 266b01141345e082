"""The screen "Who is playing?": the players so far, the wall of badges, or the question of age."""

import asyncio
from dataclasses import replace

from kidsgames.app import App
from kidsgames.app.changes import Changed
from kidsgames.app.games import SavedGame, SwitchedOff, TooManyPlayers
from kidsgames.i18n import Line, line
from kidsgames.play.scenes import Joining
from kidsgames.play.table import Press, Table
from kidsgames.school.activities import QUESTIONS, Activity, on_offer
from kidsgames.school.child_index import ChildIndex
from kidsgames.views.addresses import address_of
from kidsgames.views.device import Device
from kidsgames.views.lobby.cards import at_the_table, on_the_wall
from kidsgames.views.lobby.choices import choices
from kidsgames.views.lobby.covers import cover_of
from kidsgames.views.lobby.draft import query_of
from kidsgames.views.lobby.lineup import Lineup
from kidsgames.views.parts import Part, heading, part, root
from kidsgames.views.screen import Host, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.table.screens import assets_of
from kidsgames.views.tools import home_button, sound_tools

WHO_PLAYS_ASSETS = Assets(
    styles=("life", "who-plays", "wagons", "carry-on"),
    scripts=("life", "names"),
    sheets=("badges", "feast", "ui"),
)


async def blank_lineup(app: App, device: Device, activity: Activity) -> Lineup:
    """A lineup with no players, and with today's settings, children and remembered guests."""
    child_index = await app.children.index() if device.sees_names else ChildIndex()
    regulars = await app.family.regulars(device.tablet, sees_names=device.sees_names)
    settings, language, today = device.settings, device.language, app.now().date()
    return Lineup(activity, settings, language, today, child_index, regulars, device.at_home)


class WhoPlaysScreen(Screen):
    assets = WHO_PLAYS_ASSETS
    follows = Changed.ANYTHING

    def __init__(self, host: Host, lineup: Lineup, group: str | None) -> None:
        """In a class, the wall of badges opens at `group`'s page."""
        super().__init__(host)
        self.language, self.title = lineup.language, cover_of(lineup.activity).title
        games = lineup.settings.games if lineup.activity == QUESTIONS else [lineup.activity]
        self.next_assets = tuple(assets_of(game) + Assets(sheets=(game,)) for game in games)
        self._group = group
        self._is_untouched = not lineup.chosen and lineup.wall is None
        self._lineup = lineup.opening(group) if self._is_untouched else lineup
        self._spoken: Line | None = line("who-plays")
        self._half_played: SavedGame | None = None
        self._starting = asyncio.Lock()
        self._table: Table | None = None

    async def press(self, press: Press) -> None:
        lineup = self._lineup
        if change := choices(lineup).get(press.name):
            self._lineup, self._spoken, self._is_untouched = change.lineup, change.said, False
            self._half_played = None  # Whoever changes the players wants a new game.
            self.query = query_of(change.lineup)
            self.refresh()
        elif press.name == "start" and lineup.wall is None and lineup.asking is None:
            try:
                async with self._starting:
                    await self.showing_errors(self._start_game())
            except (SwitchedOff, TooManyPlayers):
                self.host.device = await self.device.admitted(self.app)
                await self.catch_up()
                self.refresh()

    async def _start_game(self) -> None:
        """However often Start is pressed, a screen makes one table."""
        self._table = self._table or await self._new_table()
        self.go_to(address_of(self._table.sitting.id))
        if self._lineup.last_game and self.device.at_home:
            await self.app.bedtime.call_last_game(self._table)

    async def _new_table(self) -> Table:
        lineup, device = self._lineup, self.device
        table = await self.app.games.begin(
            lineup.activity,
            lineup.players,
            lineup.wishes,
            device.tablet,
            lineup.first,
            public=device.public,
        )
        if self._a_tablet_each:
            await table.overrule(lambda now: now.showing(Joining()))
        return table

    @property
    def _a_tablet_each(self) -> bool | None:
        """Whether they want a tablet each, or None if that is not on offer."""
        people = sum(not player.computer for player in self._lineup.chosen)
        may_join = self.host.site.has_other_tablets and not self.device.public
        return self._lineup.a_tablet_each if people > 1 and may_join else None

    async def catch_up(self) -> None:
        now = await blank_lineup(self.app, self.device, self._lineup.activity)
        if self._table:
            return
        if now.activity not in on_offer(now.settings) or (await self.app.bedtime.today()).is_over:
            self.go_to("/", replacing=True)
        elif self._is_untouched:
            blank = replace(now, language=self.language, wishes=self._lineup.wishes)
            self._lineup = blank.opening(self._group)
            await self._offer_half_played()
        else:
            self._lineup = self._lineup.refreshed(now)

    async def _offer_half_played(self) -> None:
        device = self.device
        if not device.public:
            found = await self.app.games.half_played(
                self._lineup.activity, device.tablet, device.settings, sees_names=device.sees_names
            )
            if self._is_untouched:  # A child may have pressed meanwhile.
                self._half_played = found
                # In a class, the half-played game may be anyone's.
                is_theirs = found and self._lineup.wall is None
                self._spoken = line("carry-on-or-new") if is_theirs else line("who-plays")

    def view(self) -> Part:
        lineup, language = self._lineup, self.language
        wall, asking = lineup.wall, lineup.asking is not None
        title = heading((line("how-old") if asking else line("who-plays")).text(language), "title")
        return root(
            "who-plays",
            part("top", home_button(language), title, part("tools", *sound_tools(language))),
            *(
                at_the_table(lineup, self._a_tablet_each, self._half_played)
                if wall is None
                else on_the_wall(lineup, wall, self._half_played)
            ),
            less_motion=any(each.child and each.child.access.less_motion for each in lineup.chosen),
            scene=(len(lineup.chosen), asking, lineup.for_grown_ups) if wall is None else wall,
            say=self.clips(self._spoken) if self._spoken else [],
            asking=asking,
            half_played=self._half_played is not None,
        )
