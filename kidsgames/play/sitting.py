"""One game as the children live it: the rules' state, and all that goes on around it."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from kidsgames.model import Seat, TableSettings
from kidsgames.play.basket import Basket
from kidsgames.play.game import Play
from kidsgames.play.questions import dealing, moments
from kidsgames.play.questions.maths import Maths
from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import Leaving, Resting, Reveal, Scene, Screen, screen_of
from kidsgames.play.viewer import ScreenGroup
from kidsgames.rules.game import Event, Game, Move, Stop, TimeUp, View
from kidsgames.rules.record import Record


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
    play: Play
    maths: Maths
    last: LastMove | None = None
    version: int = 0
    played: float = 0
    today: date = date.min
    screen_groups: tuple[ScreenGroup, ...] = (ScreenGroup(),)
    """How the seats are spread over screens just now."""
    stand_ins: frozenset[int] = frozenset()
    """Seats for which a computer friend plays while the child rests."""
    quiet: frozenset[int] = frozenset()
    """Seats that let a whole question go by, and have pressed nothing since."""
    skipped: frozenset[int] = frozenset()
    """Those of them whose turn the others have skipped as well."""
    waiting: tuple[Scene, ...] = ()
    """The scenes to show before the next move."""
    aside: Scene | None = None
    """A scene that was asked for. It goes first, and is not saved."""

    @property
    def view(self) -> View:
        return self.game.seen

    @property
    def scene(self) -> Scene | None:
        return self.aside or (self.waiting[0] if self.waiting else None)

    @property
    def screen(self) -> Screen:
        if scene := self.scene:
            return screen_of(scene)
        return Screen.END if self.game.turns.over else Screen.PLAY

    @property
    def spends_time(self) -> bool:
        """Questions cost nothing, not even a part of the time limit."""
        if self.screen is Screen.COUNT:
            return self.settings.only_questions
        return self.screen in (Screen.PLAY, Screen.REVEAL)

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
        scenes: tuple[Scene, ...] = (
            *reveal,
            *moments.after_a_move(sitting, turn_ended=not same_turn),
        )
        return sitting.awaiting(scenes) if scenes else sitting

    def at(self, played: float, today: date) -> Self:
        """With this much time played, which may make it the last round."""
        sitting, limit = replace(self, played=played, today=today), self.settings.seconds
        time_is_up = limit is not None and played >= limit
        if time_is_up and self.screen is Screen.PLAY and not self.game.turns.last_round:
            return sitting.after(TimeUp())
        return sitting

    def playing(self, play: Play) -> Self:
        return replace(self, play=play)

    def showing(self, aside: Scene) -> Self:
        return replace(self, aside=aside, version=self.version + 1)._dealt()

    def within(self, scene: Scene) -> Self:
        """The scene that is up moves on. The screen stays, and so does the version."""
        if self.aside:
            return replace(self, aside=scene)
        return replace(self, waiting=(scene, *self.waiting[1:]))

    def awaiting(self, scenes: tuple[Scene, ...]) -> Self:
        return replace(self, waiting=scenes)._dealt()

    def next_scene(self) -> Self:
        waiting = self.waiting if self.aside else self.waiting[1:]
        return replace(self, aside=None, version=self.version + 1, waiting=waiting)._dealt()

    def after_break(self) -> "Sitting":
        """Whatever the table was asking when the children left is no longer the question."""
        sitting = self.next_scene() if isinstance(self.aside, Resting | Leaving) else self
        return sitting.play.after_break(sitting)

    def heard_from(self, seat: int | None) -> Self:
        """Any press of a child's own shows that they are back."""
        if seat not in self.quiet:
            return self
        return replace(self, quiet=self.quiet - {seat}, skipped=self.skipped - {seat})

    def _dealt(self) -> Self:
        """A round that comes up gets its questions, or is passed over if nobody is to be asked."""
        scene = self.scene
        if isinstance(scene, Round) and not scene.corners:
            maths, round = dealing.dealt(self, scene)
            return replace(self, maths=maths).within(round) if round.corners else self.next_scene()
        if self.settings.only_questions and self.screen is Screen.PLAY:
            return self.after(Stop())
        return self
