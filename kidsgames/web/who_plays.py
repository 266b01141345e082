"""Who is playing? Badges, ages and the kind of game, all chosen by tapping pictures."""

from dataclasses import replace

from kidsgames.i18n import Language, Line, line
from kidsgames.learning.ages import together_by_default
from kidsgames.model import DEFAULT_MINUTES, GUEST_AGE, TableSettings
from kidsgames.play.seating import Player, free_badge, seats_for, with_company, with_guest
from kidsgames.play.table import Press, Table
from kidsgames.play.tables import Tables
from kidsgames.rules.game import MAX_PLAYERS, GameName
from kidsgames.web.link import Link
from kidsgames.web.parts import BadgeDisc, Button, Part, Picture, words
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor
from kidsgames.web.tools import SoundTools, home_button

_CAKES = range(3, 8)
_SHORT_CATS_MINUTES = 5


class Cake(Button):
    """An age, as a birthday cake."""

    def __init__(self, name: str, classes: str) -> None:
        super().__init__(name, f"cake {classes}", f"ui/cake-{GUEST_AGE}")
        with self:
            self._numeral = words()

    def show(self, age: int, language: Language) -> None:
        self.picture.draw(f"ui/cake-{min(max(age, _CAKES[0]), _CAKES[-1])}")
        self._numeral.set_text(str(age))
        self.label(line("years-old", age=age).text(language))


class PlayerCard(Part):
    def __init__(self, seat: int) -> None:
        super().__init__("player card")
        with self:
            with Button(f"badge-{seat}", "portrait") as self._portrait:
                self._badge = BadgeDisc()
            self._name = words(classes="name")
            with Part("options"):
                self._cake = Cake(f"age-{seat}", "round tool")
                with Button(f"language-{seat}", "round tool letter") as self._language:
                    self._letter = words()
                self._remove = Button(f"remove-{seat}", "round tool", "ui/remove")

    def show(self, player: Player, language: Language, *, may_leave: bool) -> None:
        animal = line("animal", animal=player.badge.animal).text(player.language)
        self._badge.show(player.badge, computer=player.computer)
        self._portrait.label(line("change-badge", name=animal).text(language))
        self._name.set_text(animal)
        self._cake.show(player.age, language)
        self._letter.set_text(line("language-letter").text(player.language))
        self._language.label(line("language-name").text(player.language))
        self._language.set_visibility(not player.computer)
        self._remove.label(line("remove-player", name=animal).text(language))
        self._remove.set_visibility(may_leave)


class WhoPlaysPage(ChildrensPage):
    styles = ("who-plays",)

    def __init__(self, visitor: Visitor, tables: Tables, game: GameName, link: Link) -> None:
        super().__init__("who-plays yard", visitor, link.players[0].language)
        self._tables, self._game, self._link = tables, game, link
        self._players = link.players
        self._asking_age: int | None = None
        with self:
            self._build()
        self._show(line("who-plays"))

    def _build(self) -> None:
        language = self.language
        with Part("top"):
            home_button(language)
            self._title = words(classes="title")
            with Part("tools"):
                SoundTools().show(language)
        with Part("players"):
            self._cards = [PlayerCard(seat) for seat in range(MAX_PLAYERS)]
            with Part("player free") as self._free:
                Button("add", "round big", "ui/plus").label(line("add-child").text(language))
                friend = Button("add-computer", "round tool", "badges/computer")
                friend.label(line("add-computer").text(language))
        with Part("cakes") as self._cakes:
            for age in _CAKES:
                Cake(f"cake-{age}", "card glows").show(age, language)
        with Part("bottom") as self._bottom:
            self._together = self._option("together", "ui/together", line("together"))
            self._short = self._option("short", "ui/short", line("short-game"))
            Button("start", "round big go glows", "ui/start").label(line("start").text(language))

    def _option(self, name: str, art: str, caption: Line) -> Button:
        with Button(name, "option card", art) as button:
            words(caption.text(self.language))
            Picture("ui/tick", "tick")
        return button

    async def press(self, press: Press) -> None:
        kind, _, number = press.name.rpartition("-")
        seats = [str(seat) for seat in range(len(with_company(self._players)))]
        if press.name == "start":
            await self.go_to_new_table(self._new_table)
        elif kind == "cake" and number in map(str, _CAKES) and self._asking_age is not None:
            seat, self._asking_age = self._asking_age, None
            self._change(seat, replace(with_company(self._players)[seat], age=int(number)))
            self._show(line("number", number=int(number)))
        elif number in seats:
            self._press_on_card(kind, int(number))
        elif press.name in ("add", "add-computer") and len(self._players) < MAX_PLAYERS:
            computer = press.name == "add-computer"
            age = self._players[0].age if computer else GUEST_AGE
            self._reseat(with_guest(self._players, age, self.language, computer=computer))
            self._show(line("animal", animal=self._players[-1].badge.animal))
        elif press.name == "together":
            self._link = replace(self._link, together=not self._settings.together)
            self._show(line("play-together") if self._link.together else None)
        elif press.name == "short":
            self._link = replace(self._link, short=not self._link.short)
            self._show(line("play-short") if self._link.short else None)

    def _press_on_card(self, kind: str, seat: int) -> None:
        players = with_company(self._players)
        player, spoken = players[seat], None
        if kind == "badge":
            badge = free_badge([other.badge.animal for other in players], after=player.badge)
            self._change(seat, replace(player, badge=badge))
            spoken = line("animal", animal=badge.animal)
        elif kind == "age":
            self._asking_age, spoken = seat, line("how-old")
        elif kind == "language":
            self._change(seat, replace(player, language=player.language.other))
        elif kind == "remove" and self._may_leave(seat):
            self._reseat(self._players[:seat] + self._players[seat + 1 :])
        self._show(spoken)

    def _change(self, seat: int, player: Player) -> None:
        self._players = [*self._players[:seat], player, *self._players[seat + 1 :]]

    def _reseat(self, players: list[Player]) -> None:
        self._players = players
        self._link = replace(self._link, first=None)  # the link's seat is now someone else's

    def _may_leave(self, seat: int) -> bool:
        others = self._players[:seat] + self._players[seat + 1 :]
        return seat < len(self._players) and any(not other.computer for other in others)

    @property
    def _settings(self) -> TableSettings:
        link, ages = self._link, [p.age for p in self._players if not p.computer]
        short_cats = link.short and self._game is GameName.CATS
        return TableSettings(
            together=together_by_default(ages) if link.together is None else link.together,
            short=bool(link.short),
            minutes=link.minutes or (_SHORT_CATS_MINUTES if short_cats else DEFAULT_MINUTES),
        )

    async def _new_table(self) -> Table:
        settings, tablet = self._settings, self.visitor.tablet
        seats = seats_for(self._players, settings)
        return await self._tables.create(self._game, seats, settings, tablet, self._link.first)

    def _show(self, spoken: Line | None) -> None:
        players, asking = with_company(self._players), self._asking_age is not None
        for seat, card in enumerate(self._cards):
            card.set_visibility(self._asking_age in (None, seat) and seat < len(players))
            if seat < len(players):
                card.show(players[seat], self.language, may_leave=self._may_leave(seat))
        self._free.set_visibility(len(self._players) < MAX_PLAYERS and not asking)
        self._cakes.set_visibility(asking)
        self._bottom.set_visibility(not asking)
        self._together.switch(self._settings.together)
        self._short.switch(self._settings.short)
        self._title.set_text((line("how-old") if asking else line("who-plays")).text(self.language))
        self.data(asking=asking)
        self.cue(f"{len(self._players)} {asking}", [spoken] if spoken else [])
