"""One child's question, from being asked to being solved. Each change gives a new Corner."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from kidsgames.i18n import line
from kidsgames.learning import Question
from kidsgames.play.questions import sentences
from kidsgames.play.questions.counting import TEN, TWENTY, Counting
from kidsgames.play.questions.scripts import Lines, Script, script_for
from kidsgames.rules.game import GameName


class Stage(StrEnum):
    READY = "ready"
    """A lid, a box or a hen waits for a touch, so that nobody misses what happens next."""
    LOOK = "look"
    """The lid is up for a moment."""
    ASK = "ask"
    HELP = "help"
    """The counting helper: the child touches each thing, and hears its number."""
    TEACH = "teach"
    """The things are counted aloud for the child."""
    EXPLAIN = "explain"
    """The relationship is said, before a second try."""
    SOLVED = "solved"


@dataclass(frozen=True)
class Corner:
    seat: int
    number: int
    """Which of this seat's questions it is, from 1."""
    game: GameName
    own: Question
    example: Question | None = None
    """An example that plays by itself, and then gives way to the child's own question."""
    stage: Stage = Stage.ASK
    from_game: bool = False
    """Whether the numbers are the turn's or the score's."""
    told: bool = False
    """The amount is counted with the child or for them, and nothing is asked or noted."""
    brisk: bool = False
    """Others are waiting, so teaching leaves out the counting aloud."""
    reads: int = 0
    """The largest numeral that the child has shown that they read."""
    marked: tuple[int, ...] = ()
    """The piles that have been counted, marked or given, in that order."""
    tens: int | None = None
    """The tens of a two-digit answer, once they have been picked."""
    helped: bool = False
    second_try: bool = False
    touched: bool = False
    unheard: bool = True
    """Whether the voice has yet to finish this stage's lines."""

    @property
    def question(self) -> Question:
        """The question that is on the screen: the example, or the child's own."""
        return self.example or self.own

    @cached_property
    def script(self) -> Script:
        return script_for(self.question, self.game, self.from_game)

    @property
    def is_finished(self) -> bool:
        return self.stage is Stage.SOLVED and not self.unheard

    @property
    def is_waiting(self) -> bool:
        """Whether the corner is waiting for the child to do something."""
        return not self.example and self.stage in (Stage.READY, Stage.ASK, Stage.HELP)

    @property
    def is_counting(self) -> bool:
        return self.stage in (Stage.HELP, Stage.TEACH)

    @property
    def is_giving(self) -> bool:
        return self.stage is Stage.ASK and self.script.by_hand

    @property
    def is_open(self) -> bool:
        """Whether the things are laid out for teaching, with nothing hidden."""
        if self.stage is Stage.ASK:
            return not self.is_giving and (self.helped or self.second_try)
        return self.stage not in (Stage.READY, Stage.LOOK)

    @property
    def counting(self) -> Counting:
        return self.script.counting() if self.is_open else Counting(self.script.touchable())

    @property
    def so_far(self) -> int:
        return self.counting.total(self.marked)

    @property
    def to_tap(self) -> list[int]:
        if self.is_counting:
            return self.counting.next_piles(self.marked)
        if self.stage is Stage.ASK and not self.is_open:
            return [pile for pile in range(len(self.counting.piles)) if pile not in self.marked]
        return []

    @property
    def tens_offered(self) -> range:
        """Past twenty the tens are picked first. Empty once they are, or if one row will do."""
        options = self.question.options
        in_two_steps = len(options) > TWENTY and not self.script.by_hand and self.tens is None
        return range(0, options[-1] + 1 if in_two_steps else 0, TEN)

    @property
    def answers_offered(self) -> tuple[int, ...]:
        if self.script.by_hand or self.tens_offered:
            return ()
        return self.question.options if self.tens is None else (*range(self.tens, self.tens + TEN),)

    @property
    def lines(self) -> Lines:
        """What the voice says at this stage."""
        script = self.script
        if self._says_a_number:
            return (sentences.number(self.so_far),)
        match self.stage:
            case Stage.READY:
                return (line("for-example"),) if self.example else script.invitation()
            case Stage.ASK if self.example and not script.invitation():
                return line("for-example"), *script.ask()
            case Stage.ASK if self.second_try:
                return line("practise"), script.ask()[-1]
            case Stage.ASK:
                return script.ask()
            case Stage.HELP | Stage.TEACH:
                return self._before_counting
            case Stage.EXPLAIN if script.by_hand and self.example:
                return *script.relationship(), line("then-the-tick")
            case Stage.EXPLAIN | Stage.SOLVED:
                return script.relationship()
        return ()

    @property
    def cue(self) -> Hashable:
        """A value that stays the same while what the voice is saying to this corner still holds."""
        return self.seat, self.stage, self.example, self.lines

    def begun(self) -> Self:
        """The corner at the start of its example, or of its own question."""
        if self.told:
            return self.teaching()
        own = script_for(self.own, self.game, self.from_game)
        corner = replace(self, own=replace(self.own, options=own.options()), marked=())
        if corner.example:
            corner = replace(corner, example=replace(corner.example, options=self.script.options()))
        return corner.at(Stage.READY if corner.script.invitation() else Stage.ASK)

    def past_the_example(self) -> Self:
        return replace(self, example=None).begun()

    def opened(self) -> Self:
        return self.at(Stage.LOOK if self.script.glimpsed else Stage.ASK)

    def interrupted(self) -> Self:
        """A glance that the child may not have seen is offered again."""
        return self.at(Stage.READY) if self.stage is Stage.LOOK else self

    def helping(self) -> Self:
        """A child who is giving goes on as they were, and from now on hears each number."""
        if self.is_giving:
            return replace(self, helped=True, unheard=True)
        helped = replace(self, helped=True, marked=(), tens=None)
        return helped.at(Stage.HELP if self.script.counting().piles else Stage.ASK)

    def teaching(self) -> Self:
        counts = self.script.is_taught_by_counting() and not self.brisk
        corner = replace(self, marked=(), tens=None)
        return corner.at(Stage.TEACH) if counts else corner.explaining()

    def explaining(self) -> Self:
        return self.at(Stage.SOLVED if self.told else Stage.EXPLAIN)

    def solved(self) -> Self:
        return replace(self, marked=()).at(Stage.SOLVED)

    def tapped(self, pile: int) -> Self:
        corner = replace(self, marked=(*self.marked, pile))
        return replace(corner, unheard=True) if corner._says_a_number else corner

    def taken_back(self) -> Self:
        return replace(self, marked=self.marked[:-1])

    def heard(self) -> Self:
        """The voice has finished. A stage that waits for no child goes on to the next."""
        match self.stage, self.to_tap:
            case Stage.READY, _ if self.example:
                return self.opened()
            case Stage.ASK, _ if self.example:
                return self.teaching()
            case Stage.TEACH, [pile, *_]:
                return self.tapped(pile)
            case Stage.HELP, [] if not self.told:
                return self.at(Stage.ASK)
            case Stage.HELP | Stage.TEACH, []:
                return self.explaining()
            case Stage.EXPLAIN, _ if self.example:
                return self.past_the_example()
            case Stage.EXPLAIN, _:
                marked = () if self.script.by_hand else self.marked
                return replace(self, second_try=True, marked=marked).at(Stage.ASK)
        return replace(self, unheard=False)

    def at(self, stage: Stage) -> Self:
        return replace(self, stage=stage, unheard=stage is not Stage.LOOK)

    @property
    def _says_a_number(self) -> bool:
        gives_aloud = self.is_giving and (self.helped or self.second_try)
        return bool(self.marked) and (self.is_counting or gives_aloud)

    @property
    def _before_counting(self) -> Lines:
        counting = self.counting
        if counting.start:
            way = line("count-on") if counting.piles[0] > 0 else line("count-back")
            return way, sentences.number(counting.start)
        return (line("count-together") if self.stage is Stage.TEACH else line("tap-to-count"),)
