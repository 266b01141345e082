"""A tablet between a lesson's games: its picture, and the badges of those who play here next."""

from contextlib import ExitStack

from kidsgames.app.changes import Changed
from kidsgames.app.farms import Farm
from kidsgames.i18n import line
from kidsgames.play.table import Press
from kidsgames.school.seating import Player
from kidsgames.views.farm.view import FarmView
from kidsgames.views.invitation import invitation
from kidsgames.views.parts import Part, badge_disc, heading, part, picture, root, words
from kidsgames.views.screen import Host, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.table.screens import assets_of
from kidsgames.views.tablet_names import name_of, picture_of
from kidsgames.views.tools import round_button, sound_tools


class GatheringScreen(Screen):
    title = line("find-table")
    assets = Assets(styles=("life", "farm", "gathering"), scripts=("life", "names"))

    def __init__(self, host: Host, farm: Farm) -> None:
        """A lesson is on, and the device is one of its tablets."""
        super().__init__(host)
        lesson, tablet = self.app.classroom.lesson, self.device.paired
        assert lesson and tablet
        self.language, self._tablet = lesson.language, tablet
        self.next_assets = tuple(map(assets_of, self.device.settings.games))
        self._called: list[Player] = []
        self._farm = FarmView(farm, self.device.farm_seen)
        self._farm.mark_as_seen(host)
        self._follow()

    async def start(self, cleanup: ExitStack) -> None:
        cleanup.callback(self.app.changes.follow(self._follow, Changed.LESSON))
        self._follow()

    async def press(self, press: Press) -> None:
        if press.name == "start":
            await self.showing_errors(self.app.classroom.begin_game(self._tablet))

    def _follow(self) -> None:
        classroom = self.app.classroom
        party = classroom.lesson and classroom.lesson.party_at(self._tablet.number)
        called = [classroom.players[child] for child in party.children] if party else []
        if called != self._called:
            self._called = called
            self.refresh()

    def view(self) -> Part:
        called, language, number = self._called, self.language, self._tablet.number
        caption = line("find-table") if called else line("tablet-rests")
        place = picture(picture_of(number)), words(name_of(number).text(language))
        cards = list(map(_card, called))
        start = round_button("start", "big go glows", "ui/start", line("start"), language)
        children = str([player.child and player.child.id for player in called])
        return root(
            "gathering farmland",
            part("top", part("place card", *place), part("tools", *sound_tools(language))),
            part("party", *(cards or [picture("ui/sleeping-hen")]), key=children),
            invitation("ui/sound", language) if self.needs_a_touch else None,
            heading(caption.text(language), "caption card"),
            start if called else None,
            self._farm.view(signed=False),
            less_motion=self._farm.calm,
            scene=f"{children} {self.needs_a_touch}",
            explains=bool(called),
            hand="next" if self.needs_a_touch else None,
            say=self.clips(caption) if called else [],
            occasion=children,
        )


def _card(player: Player) -> Part:
    name = words(player.child.shown_name if player.child else "", "name")
    return part("called card", badge_disc(player.badge), name)
