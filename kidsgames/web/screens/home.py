"""The first page: a big picture for each game, over the farm."""

from typing import Self

from fastapi import Response

from kidsgames.app import App
from kidsgames.app.changes import Changed
from kidsgames.app.games import SavedGame
from kidsgames.i18n import Line, line
from kidsgames.school.activities import Activity, on_offer
from kidsgames.views.lobby.covers import cover_card
from kidsgames.views.parts import Part, button, part, picture, root, words
from kidsgames.views.tablet_names import name_of, picture_of
from kidsgames.views.tools import round_button, sound_tools
from kidsgames.web.screens.farm import FINISHED, FarmView
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor


class HomePage(ChildrensPage):
    styles = ("life", "farm", "home")
    scripts = ("life", "names")

    def __init__(self, visitor: Visitor, app: App) -> None:
        super().__init__(visitor, visitor.language)
        self._app = app
        self._unfinished: dict[Activity, SavedGame] = {}
        self._farm = FarmView(FINISHED)

    @classmethod
    async def of(cls, visitor: Visitor, app: App) -> Self:
        page = cls(visitor, app)
        page.wire.on_delete(app.changes.follow(page._catch_up, Changed.ANYTHING))
        await page._catch_up()
        return page

    async def _catch_up(self) -> None:
        visitor = self.visitor
        if not visitor.public:
            self._farm = FarmView(await self._app.farms.at(visitor.tablet), visitor.request)
            self._unfinished = await self._app.games.unfinished(
                visitor.tablet, visitor.settings, sees_names=visitor.sees_names
            )
        self.refresh()

    def respond(self, title: Line) -> Response:
        return self._farm.remembered_by(super().respond(title))

    def view(self) -> Part:
        visitor, language, public = self.visitor, self.language, self.visitor.public
        grown_ups = line("for-grown-ups")
        door = round_button(
            "door", "tool door", "ui/door", grown_ups, language, href="/parent", hold=True
        )
        offered = on_offer(visitor.settings)
        covers = (cover_card(each, self._unfinished.get(each), language) for each in offered)
        return root(
            "home farmland",
            part("corner", self._language_switch(), self._own_picture()),
            part("games", *covers),
            part("corner", not public and part("tools", *sound_tools(language), door)),
            self._farm.view(signed=visitor.sees_names),
            scene=" ".join(offered),
            # An idle kiosk is silent.
            say=[] if public else self.clips(*self._farm.news, line("pick-game")),
            inviting=public and ("changed" if visitor.chosen_language else "fresh"),
            less_motion=self._farm.calm,
        )

    def _language_switch(self) -> Part:
        other = self.language.other
        face = picture("ui/language"), words(line("language-name").text(other))
        switch = button("language", "pill language", *face, href=f"/?lang={other}")
        return switch.plus({"lang": other})

    def _own_picture(self) -> Part | None:
        if self.visitor.public or not (paired := self.visitor.paired):
            return None
        name = name_of(paired.number).text(self.language)
        return picture(picture_of(paired.number), "badge", label=name, testid="picture")
