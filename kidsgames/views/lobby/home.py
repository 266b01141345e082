"""The first page: a big picture for each game, over the farm. At the day's end the farm sleeps."""

from kidsgames.app.changes import Changed
from kidsgames.app.games import SavedGame
from kidsgames.i18n import Line, line
from kidsgames.school.activities import Activity, on_offer
from kidsgames.school.family import Day
from kidsgames.views.farm.view import FINISHED, FarmView
from kidsgames.views.lobby.covers import carry_on_card, cover_card
from kidsgames.views.lobby.who_plays import WHO_PLAYS_ASSETS
from kidsgames.views.parts import Part, button, part, picture, root, words
from kidsgames.views.screen import Host, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.tablet_names import name_of, picture_of
from kidsgames.views.tools import round_button, sound_tools


class HomeScreen(Screen):
    title = line("pick-game")
    assets = Assets(styles=("life", "farm", "home", "carry-on"), scripts=("life", "names"))
    next_assets = (WHO_PLAYS_ASSETS,)
    follows = Changed.ANYTHING

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._unfinished: dict[Activity, SavedGame] = {}
        self._day = Day()
        self._farm, self._farm_seen = FINISHED, host.device.farm_seen

    async def catch_up(self) -> None:
        device = self.device
        if not device.public:
            self._farm = FarmView(await self.app.farms.at(device.tablet), self._farm_seen)
            self._farm.mark_as_seen(self.host)
            self._unfinished = await self.app.games.unfinished(
                device.tablet, device.settings, sees_names=device.sees_names
            )
            self._day = await self.app.bedtime.today()

    def view(self) -> Part:
        device, language, public = self.device, self.language, self.device.public
        grown_ups = line("for-grown-ups")
        door = round_button(
            "door", "tool door", "ui/door", grown_ups, language, href="/parent", hold=True
        ).plus({"data-leaves": True})
        games, said = self._games()
        asleep = self._day.is_over and not self._to_finish()
        return root(
            "home farmland",
            part("corner", self._language_switch(), self._own_picture()),
            part("games", *games, key=said.message),
            part("corner", not public and part("tools", *sound_tools(language), door)),
            self._farm.view(signed=device.sees_names, asleep=asleep),
            scene=" ".join([*on_offer(device.settings), said.message]),
            # An idle kiosk is silent.
            say=[] if public else self.clips(*self._farm.news, said),
            inviting=public and ("changed" if device.chosen_language else "fresh"),
            less_motion=self._farm.calm,
            asleep=asleep,
            carrying_on=bool(self._unfinished),
        )

    def _games(self) -> tuple[list[Part], Line]:
        """What hangs in the sky, and what the voice says of it."""
        language, offered = self.language, on_offer(self.device.settings)
        if not self._day.is_over:
            covers = [cover_card(each, self._unfinished.get(each), language) for each in offered]
            return covers, line("pick-game")
        if last := self._to_finish():
            return [carry_on_card(*each, language) for each in last.items()], line("finish-game")
        said = line("farm-asleep")
        face = picture("ui/moon"), words(said.text(language))
        return [part("good-night", *face, role="status", testid="asleep")], said

    def _to_finish(self) -> dict[Activity, SavedGame]:
        return {name: game for name, game in self._unfinished.items() if self._day.allows(game.id)}

    def _language_switch(self) -> Part:
        other = self.language.other
        face = picture("ui/language"), words(line("language-name").text(other))
        switch = button("language", "pill language", *face, href=f"/?lang={other}")
        return switch.plus({"lang": other})

    def _own_picture(self) -> Part | None:
        if self.device.public or not (paired := self.device.paired):
            return None
        name = name_of(paired.number).text(self.language)
        return picture(picture_of(paired.number), "badge", label=name, testid="picture")
