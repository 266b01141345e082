"""One game as the children live it: the rules' state, and all that goes on around it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from kidsgames.learning.counting import Count
from kidsgames.learning.counting_range import range_after
from kidsgames.learning.seen import Seen
from kidsgames.model import Counted, CountingRange, Seat, TableSettings
from kidsgames.play.scenes import Reveal, Scene, Screen, screen_of
from kidsgames.rules.cats import Feed, Verdict
from kidsgames.rules.game import Event, Game, Move, TimeUp, View
from kidsgames.rules.hens import Won
from kidsgames.rules.record import Record


@dataclass(frozen=True)
class Turn:
    """What lasts until the turn passes."""

    hints_spent: int = 0
    peeked: bool = False
    chick: int | Literal["shrugs"] | None = None
    """The card that the chick points at, until the next move."""
    aim: Feed | None = None
    """Where a computer friend is steering, until the next move."""
    yums: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Sitting:
    id: str
    seats: tuple[Seat, ...]
    settings: TableSettings
    record: Record
    game: Game
    version: int = 0
    played: float = 0
    seen: Seen = field(default_factory=Seen)
    counts: tuple[Counted, ...] = ()
    turn: Turn = Turn()
    masters: frozenset[int] = frozenset()
    """Seats that have picked the master's board."""
    stand_ins: frozenset[int] = frozenset()
    """Seats for which a computer friend plays while the child rests."""
    aftermath: tuple[Scene, ...] = ()
    """The scenes that the last move still has to show."""
    aside: Scene | None = None
    """A scene that was asked for. It goes first, and is not saved."""

    @cached_property
    def view(self) -> View:
        return self.game.view()

    @property
    def scene(self) -> Scene | None:
        return self.aside or next(iter(self.aftermath), None)

    @property
    def screen(self) -> Screen:
        if self.scene:
            return screen_of(self.scene)
        return Screen.END if self.game.turns.over else Screen.PLAY

    @property
    def player(self) -> Seat:
        return self.seats[self.game.turns.seat]

    @property
    def untimed(self) -> bool:
        """Whether reveals stay up until they are pressed away."""
        return any(
            seat.access.no_timers and not self.is_computer(index)
            for index, seat in enumerate(self.seats)
        )

    def is_computer(self, seat: int) -> bool:
        return self.seats[seat].computer or seat in self.stand_ins

    def counting_range(self, seat: int) -> CountingRange:
        own = (counted for counted in self.counts if counted.seat == seat)
        return range_after(self.seats[seat].help.counting_range, own)

    def after(self, move: Move) -> Self:
        step = self.game.play(move)
        record = Record(self.record.opening, (*self.record.moves, move))
        sitting = replace(self, game=step.game, record=record, seen=self.seen.after(step.events))
        if isinstance(move, TimeUp):
            return sitting
        same_turn = step.game.turns.taken == self.game.turns.taken
        return replace(
            sitting,
            version=self.version + 1,
            turn=replace(self.turn, chick=None, aim=None) if same_turn else Turn(),
            aftermath=sitting.scenes_after(self.view, step.events),
            aside=None,
        )

    def at(self, played: float) -> Self:
        """With this much time played, which may make it the last round."""
        sitting, limit = replace(self, played=played), self.settings.seconds
        time_is_up = limit is not None and played >= limit
        if time_is_up and self.screen is Screen.PLAY and not self.game.turns.last_round:
            return sitting.after(TimeUp())
        return sitting

    def showing(self, aside: Scene) -> Self:
        return replace(self, aside=aside, version=self.version + 1)

    def within(self, scene: Scene) -> Self:
        """The scene that is up moves on. The screen stays, and so does the version."""
        if self.aside:
            return replace(self, aside=scene)
        return replace(self, aftermath=(scene, *self.aftermath[1:]))

    def next_scene(self) -> Self:
        aftermath = self.aftermath if self.aside else self.aftermath[1:]
        return replace(self, aside=None, aftermath=aftermath, version=self.version + 1)

    def scenes_after(self, before: View, events: tuple[Event, ...]) -> tuple[Scene, ...]:
        """A turn's end is revealed, then what it won is counted; at the end, everything is."""
        scenes: list[Scene] = []
        if events and self.game.turns.taken > before.turns.taken:
            scenes.append(Reveal.of(before, events))
        seat, things = prize(events)
        if things and self._counts(seat):
            start = before.scores[seat] if self.seats[seat].help.counts_on else 0
            scenes.append(self._count(seat, things, start=start))
        if self.game.turns.over and any(self.view.scores):
            scenes += [self.count_score(s) for s in self.game.turns.seats if self._counts(s)]
        return tuple(scenes)

    def count_score(self, seat: int) -> Count:
        """A child with nothing to count helps to count everyone's."""
        own = self.view.scores[seat]
        return self._count(seat, own or sum(self.view.scores), everyones=not own)

    def _counts(self, seat: int) -> bool:
        return self.seats[seat].help.counts and not self.is_computer(seat)

    def _count(self, seat: int, things: int, start: int = 0, everyones: bool = False) -> Count:
        top, luck = self.counting_range(seat).top, len(self.record.moves) + seat
        return Count.of(seat, things, top=top, luck=luck, start=start, everyones=everyones)


def prize(events: tuple[Event, ...]) -> tuple[int, int]:
    """Which seat has just won how many things."""
    for event in events:
        if isinstance(event, Won):
            return event.seat, event.eggs
        if isinstance(event, Verdict):
            return event.taker, len(event.won)
    return 0, 0
