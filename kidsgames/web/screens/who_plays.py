"""The page itself: the players so far, the wall of badges, or the question of age."""

from dataclasses import replace

from kidsgames.app import App
from kidsgames.app.changes import Changed
from kidsgames.app.games import SwitchedOff, TooManyPlayers
from kidsgames.i18n import Line, line
from kidsgames.play.scenes import Joining
from kidsgames.play.table import Press, Table
from kidsgames.school.activities import Activity, on_offer
from kidsgames.school.roll import Roll
from kidsgames.views.lobby.cards import at_the_table, on_the_wall, onlookers
from kidsgames.views.lobby.choices import choices
from kidsgames.views.lobby.draft import address_of
from kidsgames.views.lobby.lineup import Lineup
from kidsgames.views.parts import Part, heading, part, root
from kidsgames.views.tools import home_button, sound_tools
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor


async def blank_lineup(app: App, visitor: Visitor, activity: Activity) -> Lineup:
    """Nobody yet, with the settings and the children as they are now."""
    roll = await app.children.roll() if visitor.sees_names else Roll()
    return Lineup(activity, visitor.settings, visitor.language, app.now().date(), roll)


class WhoPlaysPage(ChildrensPage):
    styles = ("life", "who-plays", "wagons")
    scripts = ("draft", "life", "names")

    def __init__(self, visitor: Visitor, app: App, lineup: Lineup, group: str | None) -> None:
        """`group` is the one that this device is likeliest to want."""
        super().__init__(visitor, lineup.language)
        self._app, self._group = app, group
        self._is_untouched = not lineup.chosen and lineup.wall is None
        self._lineup = lineup.opening(group) if self._is_untouched else lineup
        self._draft: str | None = None
        self._wants_tablets = False
        self._spoken: Line | None = line("who-plays")
        self.wire.on_delete(app.changes.follow(self._catch_up, Changed.ANYTHING))

    async def press(self, press: Press) -> None:
        lineup = self._lineup
        if choice := choices(lineup).get(press.name):
            self._lineup, self._spoken, self._is_untouched = choice.lineup, choice.said, False
            self._draft = address_of(choice.lineup)
            self.refresh()
        elif press.name == "apart":
            self._wants_tablets = not self._wants_tablets
            self.refresh()
        elif press.name == "start" and lineup.wall is None and lineup.asking is None:
            try:
                await self.go_to_new_table(self._new_table)
            except (SwitchedOff, TooManyPlayers):
                self.visitor = await self.visitor.admitted(self._app)
                await self._catch_up()

    async def _new_table(self) -> Table:
        lineup, visitor = self._lineup, self.visitor
        table = await self._app.games.begin(
            lineup.activity,
            lineup.chosen,
            lineup.wishes,
            visitor.tablet,
            lineup.first,
            public=visitor.public,
        )
        if self._apart:
            await table.overrule(lambda now: now.showing(Joining()))
        return table

    @property
    def _apart(self) -> bool | None:
        people = sum(not player.computer for player in self._lineup.chosen)
        return self._wants_tablets if people > 1 and not self.visitor.public else None

    async def _catch_up(self) -> None:
        now = await blank_lineup(self._app, self.visitor, self._lineup.activity)
        if now.activity not in on_offer(now.settings):
            self.send_home()
        elif self._is_untouched:
            blank = replace(now, language=self.language, wishes=self._lineup.wishes)
            self._lineup = blank.opening(self._group)
        else:
            self._lineup = self._lineup.afresh(now.settings, now.roll, now.today)
        self.refresh()

    def view(self) -> Part:
        lineup, language = self._lineup, self.language
        wall, asking = lineup.wall, lineup.asking is not None
        title = heading((line("how-old") if asking else line("who-plays")).text(language), "title")
        return root(
            "who-plays",
            part("top", home_button(language), title, part("tools", *sound_tools(language))),
            *(at_the_table(lineup, self._apart) if wall is None else on_the_wall(lineup, wall)),
            onlookers() if wall is None else None,
            less_motion=any(each.child and each.child.access.less_motion for each in lineup.chosen),
            scene=f"{len(lineup.chosen)} {asking}" if wall is None else f"wall {wall}",
            say=self.clips(self._spoken) if self._spoken else [],
            asking=asking,
            draft=self._draft,
        )
