"""One view of a table. It shows snapshots and passes presses on; it decides nothing."""

from functools import partial

from kidsgames.i18n import line
from kidsgames.learning.counting import Count
from kidsgames.play.scenes import Screen
from kidsgames.play.snapshot import Snapshot
from kidsgames.play.table import Press, Table
from kidsgames.play.tables import Tables
from kidsgames.rules import cats, hens
from kidsgames.rules.game import GameName
from kidsgames.web.game import prompts, stage
from kidsgames.web.game.cats import CatsBoard
from kidsgames.web.game.hens import HensBoard
from kidsgames.web.game.seats import Seats
from kidsgames.web.parts import BadgeDisc, Button, Part, Picture, words
from kidsgames.web.shell.page import ChildrensPage
from kidsgames.web.shell.visitor import Visitor
from kidsgames.web.tools import SoundTools, home_button


class Bubble(Part):
    """Whose screen this is, and what to do."""

    def __init__(self) -> None:
        super().__init__("bubble card")
        with self:
            self._badge = BadgeDisc()
            self._face = Picture("hens/so-close", "face")
            self._words = words(classes="words").props("role=status")
            self._next = stage.next_button()

    def show(self, shot: Snapshot, prompt: prompts.Prompt) -> None:
        shown, language = shot.demo or shot, shot.language
        explaining, missed = shot.screen is Screen.EXPLAIN, hens.Missed() in shown.events
        self._badge.show(shot.seats[shown.focus].badge, computer=shown.focus in shown.computers)
        self._badge.set_visibility(not missed and not explaining and shot.screen is not Screen.END)
        self._face.set_visibility(missed and not explaining)
        self._words.set_text(prompt.shown.text(language))
        self._next.data(testid=explaining and "next").set_visibility(explaining)
        self._next.label(line("start").text(language))


class TurnBanner(Part):
    """A change of turn, large and in the middle. It fades by itself and takes no presses."""

    def __init__(self) -> None:
        super().__init__("turn-banner card")
        with self.data(testid="turn-banner"):
            self._badge = BadgeDisc()
            self._words = words()

    def show(self, shot: Snapshot) -> None:
        fresh = shot.game.phase in (hens.Phase.PLACE, cats.Phase.DRAW)
        self.set_visibility(fresh and shot.screen is Screen.PLAY)
        self._badge.show(shot.seats[shot.focus].badge, computer=shot.focus in shot.computers)
        self._words.set_text(prompts.whose_turn(shot).text(shot.language))


class Sky(Part):
    """The time limit: a sun that sets behind a hill. The moon is out for the last round."""

    def __init__(self) -> None:
        super().__init__("sky")
        with self.data(testid="sky"):
            self._light = Picture()
            Picture("ui/hill", "hill")

    def show(self, shot: Snapshot) -> None:
        night = shot.game.turns.last_round
        self.set_visibility(night or shot.day_gone is not None)
        self.data(night=night).variables(gone=0 if night else round(shot.day_gone or 0, 2))
        self._light.draw("ui/moon" if night else "ui/sun")


class GamePage(ChildrensPage):
    def __init__(self, visitor: Visitor, tables: Tables, table: Table) -> None:
        shot = table.snapshot()
        super().__init__("game", visitor, shot.language)
        self._tables, self._table = tables, table
        self.styles = ("game", "seats", "stage", "counting", "ending", shot.name)
        self.scripts = ("flights", "tilt/board") if shot.name is GameName.CATS else ("flights",)
        with self:
            self._bubble = Bubble()
            board, controls = Part("board"), Part("controls")
            kind = HensBoard if shot.name is GameName.HENS else CatsBoard
            self._board = kind(shot, board, controls)
            with board:
                self._sky, self._banner = Sky(), TurnBanner()
            self._stage = stage.Stage()
            self._seats = Seats(shot)
            with Part("tools"):
                self._leave = Button("leave", "round tool", "ui/home").data(hold=True)
                self._home = home_button(shot.language)
                self._help = Button("help", "round tool", "ui/help")
                self._sound = SoundTools()
        self.show(shot)
        self.client.on_connect(lambda: table.subscribe(self.client.id, self.show))
        self.client.on_disconnect(self._on_disconnect)

    async def press(self, press: Press) -> None:
        if press.name == "again" and self._table.sitting.screen is Screen.END:
            again = partial(self._tables.again, self._table, self.visitor.tablet)
            await self.go_to_new_table(again)
        else:
            await self._table.press(self.client.id, press)

    def show(self, shot: Snapshot) -> None:
        self.language = language = shot.language
        shown, prompt, game = shot.demo or shot, prompts.prompt(shot), shot.game
        driving = shot.practice or shot.driver in (None, self.client.id)
        self._bubble.show(shot, prompt)
        self._board.show(shown, language, driving=driving)
        self._sky.show(shot)
        self._banner.show(shown)
        self._stage.show(shot, language)
        self._seats.show(shot, language)
        self._show_tools(shot)
        self.data(
            game=shot.name,
            phase=game.phase,
            turn=None if game.turns.over else game.turns.seat,
            version=shot.version,
            screen=shot.screen,
            staged=shot.screen in stage.SCREENS,
            players=game.turns.players,
            turns_taken=game.turns.taken,
            open=shot.ready,
            watching=shot.demo is not None and not shot.practice,
            hand=shot.hand,
            trouble=shot.trouble,
            effect=prompt.effect and f"{prompt.effect} {shown.version}",
        )
        self.cue(_under_the_finger(shot), prompt.spoken, occasion=game.turns.taken)

    def _show_tools(self, shot: Snapshot) -> None:
        over, language = shot.game.turns.over, shot.language
        self._leave.offer("leave" in shot.choices).set_visibility(not over)
        self._leave.label(line("leave").text(language))
        self._home.data(testid=over and "home", hold=shot.screen is not Screen.END)
        self._home.label(line("go-home").text(language)).set_visibility(over)
        self._help.offer("help" in shot.choices).label(line("how-to-play").text(language))
        self._sound.show(language)

    def _on_disconnect(self) -> None:
        if not self.client.has_socket_connection:  # else a newer socket has already taken over
            self._table.unsubscribe(self.client.id)


def _under_the_finger(shot: Snapshot) -> str:
    """This changes whenever something new to press may appear where a finger was tapping."""
    if shot.screen is Screen.PLAY:
        return f"{shot.game.turns.taken} {shot.game.phase} {shot.focus in shot.computers}"
    return f"{shot.version} {shot.scene.stage if isinstance(shot.scene, Count) else ''}"
