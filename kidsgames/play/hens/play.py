"""What the children can do in the henhouse, and how the chick helps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, ClassVar, Literal, Self

from kidsgames.learning.winnings import Occasion
from kidsgames.model import Seat
from kidsgames.play.basket import basket_size
from kidsgames.play.board import Board
from kidsgames.play.hens import chick, demo
from kidsgames.play.hens.friend import Friend, matches, roll
from kidsgames.play.questions.maths import Pacing
from kidsgames.play.scenes import Explain, ScreenKind
from kidsgames.play.sitting import Alarm, Frame, Sitting, TableChoice
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import Event, Turns, View
from kidsgames.rules.hens import (
    DECK,
    LITTLE_DECK,
    Choose,
    Colour,
    Flip,
    Hens,
    HensView,
    Missed,
    Pan,
    Phase,
    Place,
    Rolled,
    Shown,
    Won,
)
from kidsgames.settings import TableSettings

_LITTLE_PANS = (1, 2) * 3
_EGGS_A_MINUTE = {3: 0.6, 4: 1.0, 5: 1.6, 6: 2.0, 7: 2.5}
"""What a child of each age gathers at a slow and unlucky table."""
_WIN_SECONDS = 3.0
_FRIENDS_PACE = {Phase.PLACE: 4.0, Phase.ROLL: 1.8, Phase.CHOOSE: 1.8, Phase.FLIP: 2.4}

Chick = int | Literal["shrugs"] | None


@dataclass(frozen=True)
class Henhouse(Board):
    view: HensView
    chick: Chick
    guided: bool
    tips: frozenset[str]
    """What the chick suggests: a pan, a colour, a door, or the doors that nobody has opened."""


@dataclass(frozen=True)
class HensPlay:
    short_minutes: ClassVar[float | None] = None
    pacing: ClassVar[Pacing] = Pacing(moves=12)

    shown: tuple[Shown, ...] = ()
    """The cards shown so far, the latest last. The chick and computer friends know no more."""
    hints_spent: int = 0
    chick: Chick = None
    """The card that the chick points at, until the next move."""

    def deal(
        self, turns: Turns, seats: Sequence[Seat], settings: TableSettings, rng: Random
    ) -> Hens:
        deck, eggs = DECK, eggs_in_pans(min(seat.age for seat in seats), short=settings.short)
        if settings.little:
            deck, eggs = LITTLE_DECK, _LITTLE_PANS
        return Hens(turns, tuple(rng.sample(deck, len(deck))), tuple(map(Pan, eggs)))

    def after(self, events: Sequence[Event], *, same_turn: bool) -> Self:
        shown = self.shown
        for event in events:
            if isinstance(event, Shown):
                shown = (*(each for each in shown if each.card != event.card), event)
        return type(self)(shown, self.hints_spent if same_turn else 0)

    def choices(self, sitting: Sitting, viewer: Viewer, rng: Random) -> Iterator[TableChoice]:
        view, seat, after = _own(sitting.view), sitting.seat, sitting.after
        if sitting.is_computer(seat):
            return
        match view.phase:
            case Phase.PLACE:
                for pan in view.free_pans:
                    yield TableChoice(f"pan-{pan}", partial(_making, sitting, Place, pan), seat)
            case Phase.ROLL:
                yield TableChoice("die", lambda: after(roll(rng)), seat)
            case Phase.CHOOSE:
                for colour in Colour:
                    yield TableChoice(f"colour-{colour}", partial(after, Choose(colour)), seat)
            case Phase.FLIP:
                for card in view.face_down:
                    yield TableChoice(f"card-{card}", partial(_making, sitting, Flip, card), seat)
                has_hints = self.hints_spent < sitting.player.help.hints or _is_guided(sitting)
                if has_hints and self.chick is None:
                    yield TableChoice("hint", lambda: sitting.playing(self._asked(view)), seat)

    def _asked(self, view: HensView) -> Self:
        """The chick points at the match that was shown longest ago. A shrug costs nothing."""
        if known := matches(view, self.shown):
            return replace(self, chick=known[0], hints_spent=self.hints_spent + 1)
        return replace(self, chick="shrugs")

    def tips(self, sitting: Sitting) -> frozenset[str]:
        """A guide offers a pan and a colour unasked. Remembering doors is the child's game."""
        view = _own(sitting.view)
        if sitting.scene or sitting.is_computer(sitting.seat):
            return frozenset()
        if self.chick is not None:
            doors = chick.never_opened(view, self.shown) if self.chick == "shrugs" else [self.chick]
            return frozenset(f"card-{card}" for card in doors)
        if view.phase is Phase.PLACE and _is_guided(sitting):
            return frozenset({f"pan-{chick.best_pan(view, self.shown)}"})
        if view.phase is Phase.CHOOSE and _is_guided(sitting):
            return frozenset({f"colour-{chick.best_colour(self.shown)}"})
        return frozenset()

    def alarm(self, sitting: Sitting, rng: Random) -> Alarm | None:
        if not sitting.is_computer(sitting.seat):
            return None
        view, friend = _own(sitting.view), Friend.aged(sitting.player.age, self.shown)
        seconds = _FRIENDS_PACE[Phase(view.phase)]
        return Alarm("friend", seconds, lambda: sitting.after(friend.move(view, rng)))

    def board(self, sitting: Sitting, viewer: Viewer) -> Henhouse:
        before, events = sitting.revealed or (sitting.view, ())
        view = _own(before)
        for event in events:
            if isinstance(event, Rolled):
                view = replace(view, face=event.face)
            elif isinstance(event, Shown):
                cards = (*view.cards[: event.card], event.colour, *view.cards[event.card + 1 :])
                view = replace(view, cards=cards)
        return Henhouse(
            view,
            focus=view.turns.seat,
            turn_begins=view.phase is Phase.PLACE,
            asks_everyone=False,
            chick=self.chick,
            guided=_is_guided(sitting),
            tips=self.tips(sitting),
        )

    def may_interrupt(self, view: View) -> bool:
        return True

    def after_break(self, sitting: Sitting) -> Sitting:
        return sitting

    def reveal_seconds(self, sitting: Sitting) -> float:
        if sitting.last and Missed() in sitting.last.events:
            return min(sitting.seats, key=lambda seat: seat.age).help.miss_seconds
        return _WIN_SECONDS

    def occasions(self, view: View, events: Sequence[Event]) -> Iterator[Occasion]:
        """A pan that has just been picked or won. After a miss there is a hen to remember."""
        hens = _own(view)
        for event in events:
            if isinstance(event, Won):
                yield Occasion(event.seat, event.eggs, won=True)
        if hens.phase is Phase.ROLL and len(hens.free_pans) > 1:  # the last pan may end the game
            yield Occasion(hens.turns.seat, hens.eggs, won=False)

    def frame(self, sitting: Sitting, scene: Explain) -> Frame:
        return demo.frame(sitting, scene, HensPlay())

    def how_far(self, view: View) -> float:
        return 1 - len(_own(view).free_pans) / len(_own(view).pans)

    def basket_size(self, sitting: Sitting) -> int:
        """Every egg, if there is time, so that the last pan fills it."""
        eggs = sum(pan.eggs for pan in _own(sitting.view).pans)
        return basket_size(eggs, _EGGS_A_MINUTE, sitting.seats, sitting.settings)

    def saved(self) -> dict[str, Any]:
        return {"hints_spent": self.hints_spent, "chick": self.chick}

    def restored(self, extras: Mapping[str, Any]) -> Self:
        return replace(self, hints_spent=extras.get("hints_spent", 0), chick=extras.get("chick"))


def eggs_in_pans(youngest: int, *, short: bool) -> tuple[int, ...]:
    if short:
        return (1, 2, 3) * 2
    return (1, 2, 3) * 4 if youngest < 6 else (1, 2, 3, 4) * 3


def _making(sitting: Sitting, move: type[Place | Flip], where: int) -> Sitting:
    """Builds the move only when it is made, since every press lists all of them."""
    return sitting.after(move(where))


def _is_guided(sitting: Sitting) -> bool:
    playing = sitting.screen is ScreenKind.PLAY and not sitting.is_computer(sitting.seat)
    return playing and chick.guides(_own(sitting.view), sitting.player.help.hints)


def _own(view: View) -> HensView:
    assert isinstance(view, HensView)
    return view
