"""What the feeder can do: draw, hide, look again, and steer the titbits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, ClassVar, Self

from kidsgames.learning.winnings import Occasion
from kidsgames.model import Seat
from kidsgames.play.basket import basket_size
from kidsgames.play.cats import demo
from kidsgames.play.cats.calling import Callers
from kidsgames.play.cats.friend import Friend
from kidsgames.play.cats.tray import Tray, cats_view, face_up
from kidsgames.play.questions.maths import Pacing
from kidsgames.play.scenes import Explain, Peek, ScreenKind
from kidsgames.play.sitting import Alarm, Frame, Sitting, TableChoice
from kidsgames.play.viewer import Viewer
from kidsgames.rules.cats import (
    FULL_BOWL,
    MASTERS_DRAW,
    USUAL_DRAW,
    Cat,
    Cats,
    Draw,
    Drawn,
    Feed,
    Hide,
    Phase,
    Verdict,
)
from kidsgames.rules.game import Event, Game, Turns, View
from kidsgames.settings import TableSettings

_VERDICT_SECONDS = 5.5
_TITBITS_A_PLAYER = 6
_TITBITS_A_MINUTE = {3: 1.2, 4: 1.6, 5: 2.2, 6: 2.6, 7: 3.0}
"""What a child of each age gathers at a slow and unlucky table."""


@dataclass(frozen=True)
class CatsPlay:
    short_minutes: ClassVar[float | None] = 5
    pacing: ClassVar[Pacing] = Pacing(moves=9, refills=True)

    masters: frozenset[int] = frozenset()
    """Seats that have picked the master's board. The other fields last for one turn."""
    shown: tuple[Cat, ...] = ()
    peeked: bool = False
    yums: frozenset[int] = frozenset()
    driver: str | None = None
    """The screen that hid the titbits or last steered."""
    aim: Feed | None = None

    def deal(
        self, turns: Turns, seats: Sequence[Seat], settings: TableSettings, rng: Random
    ) -> Cats:
        return Cats(turns, bowls=((),) * turns.players)

    def after(self, events: Sequence[Event], *, same_turn: bool) -> Self:
        shown = next((each.titbits for each in events if isinstance(each, Drawn)), self.shown)
        return replace(self, shown=shown, aim=None) if same_turn else type(self)(self.masters)

    def choices(self, sitting: Sitting, viewer: Viewer, rng: Random) -> Iterator[TableChoice]:
        yield from self._callers(sitting).choices()
        seat, player = sitting.seat, sitting.player
        if sitting.is_computer(seat):
            return

        def steered() -> Sitting:
            claimed = replace(self, driver=viewer.id)
            return sitting if claimed == self else sitting.playing(claimed)

        match sitting.view.phase:
            case Phase.DRAW:
                yield TableChoice("draw", partial(_draw, sitting, USUAL_DRAW, rng), seat)
                yield TableChoice("draw-four", partial(_draw, sitting, MASTERS_DRAW, rng), seat)
                if player.help.masters_board and not player.access.taps_a_cat:
                    switched = replace(self, masters=self.masters ^ {seat})
                    yield TableChoice("master", partial(sitting.playing, switched), seat)
            case Phase.LOOK:
                yield TableChoice("hide", lambda: steered().after(Hide()), seat)
            case Phase.FEED:
                yield TableChoice("steer", steered, seat, races=True)
                in_reach = (
                    cats_view(sitting.view).on_board
                    if player.help.by_hand
                    else self._sliding(sitting)
                )
                for titbit in in_reach if self._is_driven_by(viewer) else ():
                    for cat in Cat:
                        fall = partial(sitting.after, Feed(titbit, cat))
                        yield TableChoice(f"feed-{titbit}-{cat}", fall, seat, races=True)
                if player.help.peek and not self.peeked and not _stay_face_up(sitting):
                    peeked = replace(self, peeked=True)
                    yield TableChoice("peek", lambda: sitting.playing(peeked).showing(Peek()), seat)

    def alarm(self, sitting: Sitting, rng: Random) -> Alarm | None:
        view = cats_view(sitting.view)
        if view.phase is Phase.WAIT:
            return self._callers(sitting).alarm(rng)
        if not sitting.is_computer(sitting.seat):
            return None
        if view.phase is Phase.DRAW:
            return Alarm("draw", 4.0, partial(_draw, sitting, USUAL_DRAW, rng))
        if view.phase is Phase.LOOK:
            return Alarm("hide", 4.5, partial(sitting.after, Hide()))
        if self.aim:
            return Alarm("slide", 2.6, partial(sitting.after, self.aim), moving=True)
        friend = Friend.aged(sitting.player.age, self.shown)
        return Alarm("aim", 1.1, lambda: sitting.playing(replace(self, aim=friend.aim(view, rng))))

    def board(self, sitting: Sitting, viewer: Viewer) -> Tray:
        before, events = sitting.revealed or (sitting.view, ())
        view = cats_view(before)
        caller = next((each.caller for each in events if isinstance(each, Verdict)), None)
        stay_up = _stay_face_up(sitting) and not events
        shows = sitting.scene == Peek() or (stay_up and view.phase is Phase.FEED)
        return Tray(
            face_up(view, self.shown) if shows else view,
            focus=view.turns.seat if caller is None else caller,
            turn_begins=view.phase is Phase.DRAW,
            asks_everyone=sitting.view.phase is Phase.WAIT,
            sliding=self._sliding(sitting),
            all_slide=self._all_slide(sitting),
            driving=viewer.acts_for(sitting.seat) and self._is_driven_by(viewer),
            aim=self.aim.cat if self.aim and sitting.is_computer(sitting.seat) else None,
            yums=self.yums,
            stay_face_up=stay_up,
            call_is_timed=self._callers(sitting).are_timed,
        )

    def may_interrupt(self, view: View) -> bool:
        return view.phase not in (Phase.FEED, Phase.WAIT)

    def after_break(self, sitting: Sitting) -> Sitting:
        hidden = sitting.screen is ScreenKind.PLAY and sitting.view.phase is Phase.FEED
        return sitting.showing(Peek()) if hidden and not _stay_face_up(sitting) else sitting

    def reveal_seconds(self, sitting: Sitting) -> float:
        return _VERDICT_SECONDS

    def occasions(self, view: View, events: Sequence[Event]) -> Iterator[Occasion]:
        """Between two turns: what the feeder has won, or what the next one is about to draw."""
        turns = view.turns
        for verdict in (event for event in events if isinstance(event, Verdict)):
            if verdict.won and verdict.taker == (turns.seat - 1) % turns.players:
                yield Occasion(verdict.taker, len(verdict.won), won=True, full=FULL_BOWL)
            closes_round = (turns.taken + 1) % turns.players == 0
            if not (closes_round and view.scores[turns.seat] + MASTERS_DRAW >= FULL_BOWL):
                yield Occasion(turns.seat, USUAL_DRAW, won=False, full=FULL_BOWL, varies=False)

    def frame(self, sitting: Sitting, scene: Explain) -> Frame:
        return demo.frame(sitting, scene, CatsPlay())

    def how_far(self, view: View) -> float:
        return min(1, max(view.scores) / FULL_BOWL)

    def basket_size(self, sitting: Sitting) -> int:
        """The game ends with one full bowl, when the others may be far from full."""
        most = _TITBITS_A_PLAYER * len(sitting.seats)
        return basket_size(most, _TITBITS_A_MINUTE, sitting.seats, sitting.settings)

    def saved(self) -> dict[str, Any]:
        return {"masters": sorted(self.masters), "peeked": self.peeked}

    def restored(self, extras: Mapping[str, Any]) -> Self:
        masters = frozenset(extras.get("masters", ()))
        return replace(self, masters=masters, peeked=extras.get("peeked", False))

    def _callers(self, sitting: Sitting) -> Callers:
        return Callers(
            sitting, self.shown, self.yums, lambda yums: sitting.playing(replace(self, yums=yums))
        )

    def _is_driven_by(self, viewer: Viewer) -> bool:
        return self.driver in (None, viewer.id)

    def _all_slide(self, sitting: Sitting) -> bool:
        if sitting.is_computer(sitting.seat) or sitting.player.access.taps_a_cat:
            return False
        return sitting.settings.as_printed or sitting.seat in self.masters

    def _sliding(self, sitting: Sitting) -> tuple[int, ...]:
        view = cats_view(sitting.view)
        if view.phase is not Phase.FEED or sitting.screen is not ScreenKind.PLAY:
            return ()
        return tuple(view.on_board if self._all_slide(sitting) else view.on_board[:1])


def _stay_face_up(sitting: Sitting) -> bool:
    return sitting.player.help.face_up and not sitting.is_computer(sitting.seat)


def draw(game: Game, size: int, rng: Random) -> Draw:
    assert isinstance(game, Cats)
    return Draw(tuple(rng.sample(list(game.stocked_for(size).supply.elements()), size)))


def _draw(sitting: Sitting, size: int, rng: Random) -> Sitting:
    return sitting.after(draw(sitting.game, size, rng))
