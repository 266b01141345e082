"""A tablet between a lesson's games: its picture, and the badges of those who play here next."""

from fastapi import Response

from kidsgames.app.farms import Farm
from kidsgames.app.lesson.classroom import Classroom
from kidsgames.i18n import Line, line
from kidsgames.play.table import Press
from kidsgames.school.lesson import Lesson
from kidsgames.school.seating import Player
from kidsgames.school.tablets import Tablet
from kidsgames.views.invitation import invitation
from kidsgames.views.parts import Part, badge_disc, heading, part, picture, root, words
from kidsgames.views.tablet_names import name_of, picture_of
from kidsgames.views.tools import round_button, sound_tools
from kidsgames.web.screens.farm import FarmView
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor


class GatheringPage(ChildrensPage):
    styles = ("life", "farm", "gathering")
    scripts = ("life", "names")

    def __init__(self, visitor: Visitor, tablet: Tablet, classroom: Classroom, farm: Farm) -> None:
        assert classroom.lesson
        super().__init__(visitor, classroom.lesson.language)
        self._tablet, self._classroom = tablet, classroom
        self._called: list[Player] = []
        self._farm = FarmView(farm, visitor.request)
        self.show(classroom.lesson)

    def respond(self, title: Line) -> Response:
        return self._farm.remembered_by(super().respond(title))

    async def press(self, press: Press) -> None:
        if press.name == "start" and self.visitor.paired:
            await self.showing_errors(self._classroom.begin_game(self._tablet))

    def show(self, lesson: Lesson) -> None:
        party = lesson.party_at(self._tablet.number)
        called = [self._classroom.players[child] for child in party.children] if party else []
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
            invitation("ui/sound", language) if self.unheard else None,
            heading(caption.text(language), "caption card"),
            start if called else None,
            self._farm.view(signed=False),
            less_motion=self._farm.calm,
            scene=f"{children} {self.unheard}",
            explains=bool(called),
            hand="next" if self.unheard else None,
            say=self.clips(caption) if called else [],
            occasion=children,
        )


def _card(player: Player) -> Part:
    name = words(player.child.shown_name if player.child else "", "name")
    return part("called card", badge_disc(player.badge), name)
