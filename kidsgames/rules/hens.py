"""Gerda Gacker: pick a pan, roll the die, and find as many hens as the pan has eggs."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from kidsgames.rules.game import (
    BadSetup,
    Event,
    Game,
    GameName,
    IllegalMove,
    Move,
    Step,
    View,
    out_of_phase,
)

CARDS_OF_A_COLOUR = 4
MAX_PANS = 12
MAX_EGGS = 4


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"


class Face(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"
    EGG = "egg"
    HEN = "hen"


class Phase(StrEnum):
    PLACE = "place"
    ROLL = "roll"
    CHOOSE = "choose"
    FLIP = "flip"


DECK = tuple(Colour) * CARDS_OF_A_COLOUR
LITTLE_DECK = tuple(Colour) * 2
"""The cards of the little henhouse."""


@dataclass(frozen=True)
class Place(Move):
    type = "place"
    pan: int


@dataclass(frozen=True)
class Roll(Move):
    type = "roll"
    face: Face


@dataclass(frozen=True)
class Choose(Move):
    type = "choose"
    colour: Colour


@dataclass(frozen=True)
class Flip(Move):
    type = "flip"
    card: int


@dataclass(frozen=True)
class Rolled(Event):
    face: Face


@dataclass(frozen=True)
class Shown(Event):
    card: int
    colour: Colour


@dataclass(frozen=True)
class Missed(Event):
    pass


@dataclass(frozen=True)
class Won(Event):
    seat: int
    eggs: int


@dataclass(frozen=True)
class Pan:
    eggs: int
    owner: int | None = None


@dataclass(frozen=True)
class HensView(View):
    pans: tuple[Pan, ...]
    cards: tuple[Colour | None, ...]
    """None for a card that lies face down."""
    eggbert: int | None
    face: Face | None
    wanted: Colour | None

    @property
    def free_pans(self) -> list[int]:
        return [index for index, pan in enumerate(self.pans) if pan.owner is None]

    @property
    def face_down(self) -> list[int]:
        return [card for card, colour in enumerate(self.cards) if colour is None]

    @property
    def eggs(self) -> int:
        """The eggs in the pan that Eggbert stands on."""
        return 0 if self.eggbert is None else self.pans[self.eggbert].eggs

    @property
    def found(self) -> int:
        return self.cards.count(self.wanted) if self.wanted else 0


@dataclass(frozen=True)
class Hens(Game):
    name = GameName.HENS
    moves = (Place, Roll, Choose, Flip)

    cards: tuple[Colour, ...]
    pans: tuple[Pan, ...]
    phase: Phase = Phase.PLACE
    eggbert: int | None = None
    """The pan he stands on."""
    face: Face | None = None
    wanted: Colour | None = None
    found: tuple[int, ...] = ()

    @property
    def is_little(self) -> bool:
        return len(self.cards) == len(LITTLE_DECK)

    def checked(self) -> Self:
        """This game, if the rules allow it as a start."""
        if Counter(self.cards) != Counter(LITTLE_DECK if self.is_little else DECK):
            raise BadSetup("the cards must be four of each colour, or two in the little henhouse")
        if not 1 <= len(self.pans) <= MAX_PANS:
            raise BadSetup(f"there must be 1 to {MAX_PANS} pans, not {len(self.pans)}")
        most = min(MAX_EGGS, len(self.cards) // len(Colour))
        for index, pan in enumerate(self.pans):
            if not 1 <= pan.eggs <= most:
                raise BadSetup(f"pan {index} must hold 1 to {most} eggs, not {pan.eggs}")
        return self

    def view(self) -> HensView:
        return HensView(
            turns=self.turns,
            phase="over" if self.turns.over else self.phase,
            scores=tuple(
                sum(pan.eggs for pan in self.pans if pan.owner == seat) for seat in self.turns.seats
            ),
            pans=self.pans,
            cards=tuple(c if card in self.found else None for card, c in enumerate(self.cards)),
            eggbert=self.eggbert,
            face=self.face,
            wanted=self.wanted,
        )

    def _play(self, move: Move) -> Step[Self]:
        match self.phase, move:
            case Phase.PLACE, Place(pan):
                return self._place(pan)
            case Phase.ROLL, Roll(face):
                return self._roll(face)
            case Phase.CHOOSE, Choose(colour):
                return Step(replace(self, phase=Phase.FLIP, wanted=colour))
            case Phase.FLIP, Flip(card):
                return self._flip(card)
        raise out_of_phase(move, self.phase)

    def _place(self, pan: int) -> Step[Self]:
        if pan not in range(len(self.pans)):
            raise IllegalMove(f"there is no pan {pan}")
        if self.pans[pan].owner is not None:
            raise IllegalMove(f"pan {pan} is already taken")
        return Step(replace(self, phase=Phase.ROLL, eggbert=pan))

    def _roll(self, face: Face) -> Step[Self]:
        rolled = Rolled(face)
        if face is Face.EGG:
            return self._take_pan(rolled)
        if face is Face.HEN:
            return Step(replace(self, phase=Phase.CHOOSE, face=face), (rolled,))
        return Step(replace(self, phase=Phase.FLIP, face=face, wanted=Colour(face)), (rolled,))

    def _flip(self, card: int) -> Step[Self]:
        if card not in range(len(self.cards)):
            raise IllegalMove(f"there is no card {card}")
        if card in self.found:
            raise IllegalMove(f"card {card} is already face up")
        shown = Shown(card, self.cards[card])
        if shown.colour is not self.wanted:
            return Step(self._end_turn(), (shown, Missed()))
        found = (*self.found, card)
        if len(found) == self._pan.eggs:
            return self._take_pan(shown)
        return Step(replace(self, found=found), (shown,))

    @property
    def _pan(self) -> Pan:
        assert self.eggbert is not None
        return self.pans[self.eggbert]

    def _take_pan(self, because: Event) -> Step[Self]:
        taken = replace(self._pan, owner=self.turns.seat)
        pans = tuple(taken if index == self.eggbert else p for index, p in enumerate(self.pans))
        game = replace(self, pans=pans)._end_turn()
        if all(pan.owner is not None for pan in pans):
            game = game._end()
        return Step(game, (because, Won(self.turns.seat, taken.eggs)))

    def _clear_turn(self) -> Self:
        return replace(self, phase=Phase.PLACE, eggbert=None, face=None, wanted=None, found=())
