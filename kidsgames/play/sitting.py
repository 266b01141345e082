"""A table's whole state, the choices and alarms that change it, and what each game adds to it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from kidsgames.learning.winnings import Occasion
from kidsgames.model import Seat
from kidsgames.play import feast
from kidsgames.play.basket import Basket
from kidsgames.play.board import Board
from kidsgames.play.questions import dealing, moments
from kidsgames.play.questions.maths import Maths, Pacing, Situation
from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import (
    Cheer,
    Explain,
    Leaving,
    Resting,
    Reveal,
    Scene,
    ScreenKind,
    screen_of,
)
from kidsgames.play.viewer import ScreenGroup, Viewer
from kidsgames.rules.game import Event, Game, Move, Stop, TimeUp, Turns, View
from kidsgames.rules.record import Record
from kidsgames.settings import TableSettings


class LastMove(NamedTuple):
    before: View
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Sitting:
    id: str
    seats: tuple[Seat, ...]
    settings: TableSettings
    record: Record
    game: Game
    play: "Play"
    maths: Maths
    last: LastMove | None = None
    version: int = 0
    played: float = 0
    today: date = date.min
    screen_groups: tuple[ScreenGroup, ...] = (ScreenGroup(),)
    """How the seats are spread over screens just now."""
    first_game: bool = False
    """Whether this is the tablet's first game of its kind, so that the first turn says the rule."""
    stand_ins: frozenset[int] = frozenset()
    """Seats for which a computer friend plays while the child rests."""
    quiet: frozenset[int] = frozenset()
    """Seats that let a whole question go by, and have pressed nothing since."""
    skipped: frozenset[int] = frozenset()
    """Quiet seats whose turn the others have skipped as well."""
    waiting: tuple[Scene, ...] = ()
    """The scenes to show before the next move."""
    aside: Scene | None = None
    """A scene that a player asked for, such as the demonstration.

    It goes first, and is not saved.
    """

    @property
    def view(self) -> View:
        return self.game.seen

    @property
    def scene(self) -> Scene | None:
        return self.aside or (self.waiting[0] if self.waiting else None)

    @property
    def screen(self) -> ScreenKind:
        if scene := self.scene:
            return screen_of(scene)
        return ScreenKind.END if self.game.turns.over else ScreenKind.PLAY

    @property
    def has_ended(self) -> bool:
        """Whether nothing is left to show but the last screen."""
        return self.game.turns.over and not self.waiting

    @property
    def spends_time(self) -> bool:
        """Whether the time limit is running. It stops for questions."""
        if self.screen is ScreenKind.COUNT:
            return self.settings.only_questions
        return self.screen in (ScreenKind.PLAY, ScreenKind.REVEAL)

    @property
    def cheered(self) -> bool:
        """Whether the cheer has begun, or is past."""
        return self.game.turns.over and Cheer() not in self.waiting[1:]

    @property
    def revealed(self) -> LastMove | None:
        return self.last if isinstance(self.scene, Reveal) else None

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.game.turns.seat

    @property
    def player(self) -> Seat:
        return self.seats[self.seat]

    @property
    def children(self) -> list[int]:
        """The seats that no computer friend is playing."""
        return [seat for seat in self.game.turns.seats if not self.is_computer(seat)]

    @property
    def untimed(self) -> bool:
        """Whether reveals stay up until they are pressed away."""
        return self.settings.teams or any(self.seats[s].access.no_timers for s in self.children)

    @property
    def basket(self) -> Basket | None:
        if not self.settings.together:
            return None
        return Basket(self.play.basket_size(self), sum(self.view.scores))

    @property
    def people(self) -> frozenset[int]:
        """The seats that a tablet may take: all but the computer friends' own."""
        return frozenset(number for number, seat in enumerate(self.seats) if not seat.computer)

    @property
    def situation(self) -> Situation:
        asked = [s for s in self.children if self.seats[s].help.counts and s not in self.skipped]
        occasions = self.play.occasions(self.view, self.last.events) if self.last else ()
        return Situation(
            self.game.name,
            self.view,
            self.seats,
            self.settings,
            self.maths,
            self.play.pacing,
            moves=len(self.record.moves),
            played=self.played,
            children=asked,
            quiet=self.quiet,
            occasions=tuple(map(self._with_scores, occasions)),
            screen_groups=self.screen_groups,
            untimed=self.untimed,
        )

    def is_computer(self, seat: int) -> bool:
        return self.seats[seat].computer or seat in self.stand_ins

    def after(self, move: Move) -> Self:
        step = self.game.play(move)
        record = Record(self.record.opening, (*self.record.moves, move))
        if isinstance(move, TimeUp):
            return replace(self, game=step.game, record=record)
        same_turn = step.game.turns.taken == self.game.turns.taken
        sitting = replace(
            self,
            game=step.game,
            record=record,
            play=self.play.after(step.events, same_turn=same_turn),
            last=LastMove(self.view, step.events),
            version=self.version + 1,
            waiting=(),
            aside=None,
        )
        reveal = [Reveal()] if step.events and not same_turn else []
        scenes: tuple[Scene, ...]
        if step.game.turns.over:
            scenes = *reveal, *feast.after_the_last_move(sitting.situation, stopped=move == Stop())
        else:
            scenes = *reveal, *moments.after_a_move(sitting.situation, turn_ended=not same_turn)
        return sitting.awaiting(scenes) if scenes else sitting

    def at(self, played: float, today: date) -> Self:
        """Records the time played. Reaching the time limit begins the last round."""
        sitting, limit = replace(self, played=played, today=today), self.settings.seconds
        time_is_up = limit is not None and played >= limit
        if time_is_up and self.screen is ScreenKind.PLAY and not self.game.turns.last_round:
            return sitting.after(TimeUp())
        return sitting

    def playing(self, play: "Play") -> Self:
        return replace(self, play=play)

    def showing(self, aside: Scene) -> Self:
        return replace(self.interrupted(), aside=aside, version=self.version + 1)._dealt()

    def interrupted(self) -> Self:
        """Something has come between the children and their questions, such as a pause."""
        scene = self.scene
        if isinstance(scene, Round) and (again := scene.interrupted()) != scene:
            return self.within(again)
        return self

    def within(self, scene: Scene) -> Self:
        """Replaces the scene that is up with a later state of it, and keeps the version."""
        if self.aside:
            return replace(self, aside=scene)
        return replace(self, waiting=(scene, *self.waiting[1:]))

    def awaiting(self, scenes: tuple[Scene, ...]) -> Self:
        return replace(self, waiting=scenes)._dealt()

    def next_scene(self) -> Self:
        waiting = self.waiting if self.aside else self.waiting[1:]
        return replace(self, aside=None, version=self.version + 1, waiting=waiting)._dealt()

    def after_break(self) -> "Sitting":
        """The children are back after a break, so "resting?" and "leave?" are put away."""
        sitting = self.next_scene() if isinstance(self.aside, Resting | Leaving) else self
        return sitting.play.after_break(sitting)

    def heard_from(self, seat: int | None) -> Self:
        """Any press of a child's own shows that they are back."""
        if seat not in self.quiet:
            return self
        return replace(self, quiet=self.quiet - {seat}, skipped=self.skipped - {seat})

    def _with_scores(self, occasion: Occasion) -> Occasion:
        scores = self.view.scores
        if basket := self.basket:
            return occasion._replace(score=basket.holds, full=basket.size)
        own = scores[occasion.seat]
        rivals = (score for score in scores if score not in (0, own))
        rival = min(rivals, key=lambda score: abs(score - own), default=0)
        return occasion._replace(score=own, rival=rival)

    def _dealt(self) -> Self:
        """A round that comes up gets its questions, or is passed over if nobody is to be asked."""
        scene = self.scene
        if isinstance(scene, Round) and not scene.corners:
            maths, round = dealing.dealt(self.situation, scene)
            return replace(self, maths=maths).within(round) if round.corners else self.next_scene()
        if self.settings.only_questions and self.screen is ScreenKind.PLAY:
            return self.after(Stop())
        return self


Effect = Callable[[], Sitting]


class TableChoice(NamedTuple):
    """Something that can be pressed now."""

    name: str
    """The name that a page sends. It is only looked up, never parsed."""
    effect: Effect
    seat: int | None = None
    """The seat that may press it. None is for anyone at the table."""
    races: bool = False
    """Whether the press races others, and so is checked against the turn and not the version."""


class Alarm(NamedTuple):
    """Something that happens by itself if nobody presses first."""

    key: Hashable
    """While this stays the same, the alarm keeps running and is not set afresh."""
    seconds: float
    effect: Effect
    idle: bool = False
    """Whether any press restarts the alarm."""
    moving: bool = False
    """Whether the alarm only ends a piece's movement, and so rings even in a class game."""


@dataclass(frozen=True)
class Frame:
    """One moment of the demonstration."""

    sitting: Sitting
    board: Board
    seconds: float | None
    """How long the frame stays up. With None it waits for the children."""
    hand: str | None = None
    """The control that the hand is about to press."""
    practice: bool = False
    choices: Sequence[TableChoice] = ()


class Play(Protocol):
    """What a game adds to its rules. It is frozen, and holds what was shown and the help in use."""

    short_minutes: ClassVar[float | None]
    """A short game's time limit, if the deal can't make it shorter."""
    pacing: ClassVar[Pacing]

    def deal(
        self, turns: Turns, seats: Sequence[Seat], settings: TableSettings, rng: Random
    ) -> Game: ...

    def after(self, events: Sequence[Event], *, same_turn: bool) -> Self: ...

    def choices(self, sitting: Sitting, viewer: Viewer, rng: Random) -> Iterable[TableChoice]:
        """What people may do on the board just now."""

    def alarm(self, sitting: Sitting, rng: Random) -> Alarm | None:
        """A computer friend's move or a timed wait, or None while it is up to a child."""

    def board(self, sitting: Sitting, viewer: Viewer) -> Board: ...

    def may_interrupt(self, view: View) -> bool:
        """Whether a child may turn to something else, with nothing to forget meanwhile."""

    def after_break(self, sitting: Sitting) -> Sitting:
        """Shows the children again whatever a break may have made them forget."""

    def reveal_seconds(self, sitting: Sitting) -> float: ...

    def occasions(self, view: View, events: Sequence[Event]) -> Iterable[Occasion]:
        """What may be asked about after these events. The sitting fills in the scores."""

    def frame(self, sitting: Sitting, scene: Explain) -> Frame: ...

    def how_far(self, view: View) -> float:
        """From 0 to 1, by what has been won."""

    def basket_size(self, sitting: Sitting) -> int:
        """How much these players are to gather, in Together. It never changes during a game."""

    def saved(self) -> dict[str, Any]:
        """The extras that replaying the record would not bring back, as JSON."""

    def restored(self, extras: Mapping[str, Any]) -> Self:
        """Any key may be missing, since an earlier version may have saved these."""
