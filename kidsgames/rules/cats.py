"""The Cat's Meow: remember the titbits, then tilt each into the mouth of the right cat."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from kidsgames.rules.game import (
    Event,
    Game,
    GameName,
    IllegalMove,
    Move,
    Step,
    View,
    out_of_phase,
)

TITBITS_OF_A_CAT = 7
USUAL_DRAW = 3
MASTERS_DRAW = 4
FULL_BOWL = 9


class Cat(StrEnum):
    """A cat, and the kind of titbit that it wants."""

    BLACK = "black"
    WHITE = "white"
    ORANGE = "orange"
    BLUE = "blue"
    PINK = "pink"


class Phase(StrEnum):
    DRAW = "draw"
    LOOK = "look"
    FEED = "feed"
    WAIT = "wait"


@dataclass(frozen=True)
class Draw(Move):
    type = "draw"
    titbits: tuple[Cat, ...]


@dataclass(frozen=True)
class Hide(Move):
    type = "hide"


@dataclass(frozen=True)
class Feed(Move):
    type = "feed"
    titbit: int
    cat: Cat


@dataclass(frozen=True)
class Call(Move):
    type = "call"
    player: int


@dataclass(frozen=True)
class NoCall(Move):
    type = "no_call"


@dataclass(frozen=True)
class Drawn(Event):
    titbits: tuple[Cat, ...]


@dataclass(frozen=True)
class Bite:
    """A titbit that a cat ate."""

    kind: Cat
    cat: Cat

    @property
    def right(self) -> bool:
        return self.kind is self.cat


@dataclass(frozen=True)
class Verdict(Event):
    """The board is lifted."""

    bites: tuple[Bite, ...]
    caller: int | None
    taker: int
    won: tuple[Cat, ...]
    returned: Cat | None
    """The titbit that a false caller paid."""


@dataclass(frozen=True)
class CatsView(View):
    titbits: tuple[Cat | None, ...]
    """None for a titbit that lies face down or has fallen."""
    fallen: tuple[Feed, ...]

    @property
    def on_board(self) -> list[int]:
        gone = {feed.titbit for feed in self.fallen}
        return [titbit for titbit in range(len(self.titbits)) if titbit not in gone]


@dataclass(frozen=True)
class Cats(Game):
    name = GameName.CATS
    moves = (Draw, Hide, Feed, Call, NoCall)

    bowls: tuple[tuple[Cat, ...], ...]
    box: tuple[Cat, ...] = tuple(Cat) * TITBITS_OF_A_CAT
    """Every titbit in the game, wherever it is."""
    phase: Phase = Phase.DRAW
    titbits: tuple[Cat, ...] = ()
    fallen: tuple[Feed, ...] = ()

    @property
    def supply(self) -> Counter[Cat]:
        out = sum(self.bowls, self.titbits)
        return Counter(
            {kind: left for kind in Cat if (left := self.box.count(kind) - out.count(kind))}
        )

    def stocked_for(self, size: int) -> Self:
        """Four flawless players need 36 titbits, so a short supply gains one of each colour."""
        left = len(self.box) - len(sum(self.bowls, self.titbits))
        return replace(self, box=self.box + tuple(Cat)) if left < size else self

    def view(self) -> CatsView:
        return CatsView(
            turns=self.turns,
            phase="over" if self.turns.over else self.phase,
            scores=tuple(len(bowl) for bowl in self.bowls),
            titbits=tuple(kind if self.phase is Phase.LOOK else None for kind in self.titbits),
            fallen=self.fallen,
        )

    def _play(self, move: Move) -> Step[Self]:
        match self.phase, move:
            case Phase.DRAW, Draw(titbits):
                return self._draw(titbits)
            case Phase.LOOK, Hide():
                return Step(replace(self, phase=Phase.FEED))
            case Phase.FEED, Feed() as feed:
                return self._feed(feed)
            case Phase.FEED | Phase.WAIT, Call(player):
                return self._call(player)
            case Phase.WAIT, NoCall():
                return self._lift_board(caller=None)
        raise out_of_phase(move, self.phase)

    def _draw(self, titbits: tuple[Cat, ...]) -> Step[Self]:
        if len(titbits) not in (USUAL_DRAW, MASTERS_DRAW):
            raise IllegalMove(f"a draw is three or four titbits, not {len(titbits)}")
        game = self.stocked_for(len(titbits))
        supply = game.supply
        for kind in titbits:
            if titbits.count(kind) > supply[kind]:
                raise IllegalMove(f"the supply has only {supply[kind]} {kind} left")
        return Step(replace(game, phase=Phase.LOOK, titbits=titbits), (Drawn(titbits),))

    def _feed(self, feed: Feed) -> Step[Self]:
        if feed.titbit not in range(len(self.titbits)):
            raise IllegalMove(f"there is no titbit {feed.titbit}")
        if any(feed.titbit == earlier.titbit for earlier in self.fallen):
            raise IllegalMove(f"titbit {feed.titbit} has already fallen")
        fallen = (*self.fallen, feed)
        phase = Phase.WAIT if len(fallen) == len(self.titbits) else Phase.FEED
        return Step(replace(self, phase=phase, fallen=fallen))

    def _call(self, player: int) -> Step[Self]:
        if self.turns.together:
            raise IllegalMove("nobody may call when playing together")
        if player not in self.turns.seats:
            raise IllegalMove(f"there is no player {player}")
        if player == self.turns.seat:
            raise IllegalMove("the feeder may not call")
        if not self.fallen:
            raise IllegalMove("a call needs at least one fallen titbit")
        return self._lift_board(caller=player)

    def _lift_board(self, caller: int | None) -> Step[Self]:
        bites = tuple(Bite(self.titbits[feed.titbit], feed.cat) for feed in self.fallen)
        won = tuple(bite.kind for bite in bites if bite.right or not self.turns.together)
        bowls = [list(bowl) for bowl in self.bowls]
        taker, returned = self.turns.seat, None
        if caller is not None:
            if not all(bite.right for bite in bites):
                taker = caller
            elif bowls[caller]:
                returned = bowls[caller].pop()
        bowls[taker] += won
        last_round = self.turns.last_round or any(len(bowl) >= FULL_BOWL for bowl in bowls)
        game = replace(
            self, bowls=tuple(map(tuple, bowls)), turns=replace(self.turns, last_round=last_round)
        )
        return Step(game._end_turn(), (Verdict(bites, caller, taker, won, returned),))

    def _clear_turn(self) -> Self:
        return replace(self, phase=Phase.DRAW, titbits=(), fallen=())
