"""The hen game's board: a ring of pans round sixteen cards, the die, and the chick."""

from kidsgames.i18n import Language, line
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.hens import MAX_EGGS, Colour, HensView, Missed, Phase, Shown, Won
from kidsgames.web.game.prompts import door
from kidsgames.web.game.seats import where_winnings_go
from kidsgames.web.parts import Button, Part, Picture

_NEAR, _FAR = 8.3, 91.7
_RING = (
    *((x, _NEAR) for x in (25, 50, 75)),
    *((_FAR, y) for y in (25, 50, 75)),
    *((x, _FAR) for x in (75, 50, 25)),
    *((_NEAR, y) for y in (75, 50, 25)),
)
"""Where pans lie, clockwise, in hundredths of the board."""
_EGGBERTS_CORNER = (_FAR, _NEAR)
_BESIDE = 10.5


def _place(pan: int, pans: int) -> tuple[float, float]:
    return _RING[pan * len(_RING) // pans]


def _beside(x: float, y: float) -> tuple[float, float]:
    """Eggbert stands next to his pan, so that its eggs can still be counted."""
    return (x + _BESIDE, y) if y in (_NEAR, _FAR) else (x, y - _BESIDE - 1.5)


class Card(Button):
    def __init__(self, index: int) -> None:
        super().__init__(f"card-{index}", "hen-card glows")
        self._index = index
        with self:
            Part("sides")

    def show(self, shot: Snapshot, board: HensView, language: Language) -> None:
        colour = board.cards[self._index]
        missed = Missed() in shot.events and colour and Shown(self._index, colour) in shot.events
        self.data(colour=colour, missed=bool(missed), hinted=shot.turn.chick == self._index)
        self.offer(self.name in shot.choices)
        self.label((line("hen", colour=colour) if colour else door(self._index)).text(language))


class HensBoard:
    def __init__(self, shot: Snapshot, board: Part, controls: Part) -> None:
        assert isinstance(shot.game, HensView)
        pans = shot.game.pans
        with board:
            with Part("straw"):
                self._cards = [Card(index) for index in range(len(shot.game.cards))]
            self._pans: list[Button] = []
            for index, pan in enumerate(pans):
                x, y = _place(index, len(pans))
                with Part("hob").variables(x=x, y=y):
                    button = Button(f"pan-{index}", "pan glows", f"hens/pan-{pan.eggs}")
                self._pans.append(button.data(eggs=pan.eggs))
            with Part("eggbert") as self._eggbert:
                self._farmer = Picture()
            self._chick = Button("hint", "round chick glows quiet", "hens/chick")
        with controls:
            self._die = Button("die", "die glows", "hens/die")
            with Part("wanted") as self._wanted:
                self._slots = [Part("slot") for _ in range(MAX_EGGS)]
            with Part("wanted") as self._choice:
                self._colours = {
                    colour: Button(f"colour-{colour}", "hen glows", f"hens/card-{colour}")
                    for colour in Colour
                }

    def show(self, shot: Snapshot, language: Language, *, driving: bool) -> None:
        board = shot.board
        assert isinstance(board, HensView)
        for card in self._cards:
            card.show(shot, board, language)
        self._show_pans(shot, board, language)
        self._show_die(shot, board, language)
        may_ask = "hint" in shot.choices
        shrugs = shot.turn.chick == "shrugs"
        self._chick.offer(may_ask).label(line("ask-chick").text(language))
        self._chick.picture.draw("hens/chick-shrug" if shrugs else "hens/chick")
        self._chick.set_visibility(may_ask or shrugs)

    def _show_pans(self, shot: Snapshot, board: HensView, language: Language) -> None:
        won = next((event for event in shot.events if isinstance(event, Won)), None)
        for index, (button, pan) in enumerate(zip(self._pans, board.pans, strict=True)):
            chosen = index == board.eggbert
            flying = where_winnings_go(shot, won.seat) if won and chosen else None
            taken = pan.owner is not None
            button.data(testid=None if taken or flying else button.name)
            button.data(chosen=chosen, passed_over=board.eggbert is not None and not chosen)
            button.data(flies_to=flying).set_visibility(not taken)
            button.offer(button.name in shot.choices)
            button.label(line("pan", number=pan.eggs).text(language))
        x, y = _EGGBERTS_CORNER
        if board.eggbert is not None:
            x, y = _beside(*_place(board.eggbert, len(board.pans)))
        self._eggbert.variables(x=x, y=y).data(at=board.eggbert)
        self._farmer.draw("hens/eggbert-happy" if won else "hens/eggbert")

    def _show_die(self, shot: Snapshot, board: HensView, language: Language) -> None:
        self._die.offer("die" in shot.choices).data(face=board.face)
        self._die.picture.draw(f"hens/die-{board.face}" if board.face else "hens/die")
        self._die.label(line("die").text(language))
        choosing = board.phase is Phase.CHOOSE
        self._choice.set_visibility(choosing)
        for colour, button in self._colours.items():
            button.offer(button.name in shot.choices)
            button.label(line("hen", colour=colour).text(language))
        self._wanted.data(wants=board.wanted).set_visibility(not choosing)
        for index, slot in enumerate(self._slots):
            slot.data(found=index < board.found).set_visibility(index < board.eggs)
