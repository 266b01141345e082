"""Made-up children at a real table. They make their moves as computer friends do."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from kidsgames.i18n import Language
from kidsgames.learning import Learner, Note
from kidsgames.learning.questions import Arrangement
from kidsgames.model import Skill
from kidsgames.play.alarms import alarms
from kidsgames.play.cats.friend import Friend
from kidsgames.play.choices import choices
from kidsgames.play.games import dealt, opened
from kidsgames.play.questions.asking import Asking, for_each_screen_group
from kidsgames.play.questions.choices import scope
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import ScreenKind, WhoStarts
from kidsgames.play.sitting import Sitting
from kidsgames.rules.cats import Phase
from kidsgames.rules.game import GameName
from kidsgames.school.seating import Player, seats_for, with_guest
from kidsgames.settings import Settings, TableSettings, settings_for
from scripts.maths_figures.clock import Due, Pace
from scripts.model_children import Guesser, Slipper
from scripts.model_tables import VIEWER, friends_move

AGES = range(3, 8)
USUAL = Settings()
_FIRST_DAY = date(2026, 9, 1)
_GAMES_A_DAY = 2


@dataclass
class Child:
    age: int
    mind: Slipper | Guesser
    asks_for_help: bool = False
    """Every time, and then gives the answer that they have heard."""
    only_watches: bool = False
    """They make their moves, and touch no question."""
    learner: Learner = field(init=False)

    def __post_init__(self) -> None:
        self.learner = Learner.aged(self.age)


@dataclass
class Timing:
    """Of one game, in seconds."""

    seconds: float = 0
    to_first_move: float = 0
    to_the_cheer: float = 0
    last_move_to_cheer: float = 0
    on_questions: float = 0
    """The time spent on questions before the cheer."""
    longest_wait: float = 0
    """The longest that any child waits during play, with nothing to do but call."""
    most_between_moves: int = 0
    """The most questions that one child had between two moves."""


class Played(NamedTuple):
    timing: Timing
    notes: list[list[Note]]
    """For each child."""


class Party:
    """Children who play game after game, two a day, and whose learners are kept."""

    def __init__(self, children: Sequence[Child], pace: Pace) -> None:
        self.children, self._pace, self._games = children, pace, 0
        self._known: set[GameName] = set()
        self._players: list[Player] = []
        for child in children:
            self._players = with_guest(self._players, child.age, Language.EN)

    def settings(self, chosen: Settings = USUAL) -> TableSettings:
        return settings_for(self._players, chosen)

    def play(self, name: GameName, settings: TableSettings | None = None) -> Played:
        settings = settings or self.settings()
        seats = seats_for(self._players, settings)
        learners = [child.learner for child in self.children]
        learners += [Learner.aged(seat.age) for seat in seats if seat.computer]
        sitting = dealt("simulation", name, seats, settings, 0, self._pace.rng, learners)
        sitting = sitting.at(0, _FIRST_DAY + timedelta(self._games // _GAMES_A_DAY))
        sitting = opened(sitting, first_game=name not in self._known, asks_who_starts=True)
        self._known.add(name)
        game = ModelGame(sitting, self.children, self._pace)
        timing, maths = game.play(), game.sitting.maths
        self._games += 1
        for child, learner in zip(self.children, maths.learners, strict=False):
            child.learner = learner
        places = range(len(self.children))
        return Played(timing, [[note for seat, note in maths.notes if seat == n] for n in places])


class ModelGame:
    """A table's alarms and its children's presses, in the order that they fall due."""

    def __init__(self, sitting: Sitting, children: Sequence[Child], pace: Pace) -> None:
        self.sitting, self._children, self._pace = sitting, children, pace
        self._meant: dict[str, int] = {}
        self._timing = Timing()
        self._idle = [0.0] * len(children)
        self._asked: set[tuple[int, int, int]] = set()

    def play(self) -> Timing:
        times: dict[Hashable, float] = {}
        timing = self._timing
        while wanted := self._wanted():
            now = timing.seconds
            times = {key: times.get(key, now + due.seconds) for key, due in wanted.items()}
            key = min((key for key in times if not wanted[key].listening), key=times.__getitem__)
            self._let_pass(max(0, times.pop(key) - now))
            if due := self._wanted().get(key):  # the time limit may have changed the game
                self.sitting = due.effect()
        between = Counter((seat, moves) for seat, moves, _ in self._asked)
        timing.most_between_moves = max(between.values(), default=0)
        return timing

    def _wanted(self) -> dict[Hashable, Due]:
        return {(self.sitting.version, due.key): due for due in self._due()}

    def _let_pass(self, seconds: float) -> None:
        sitting, timing, scene = self.sitting, self._timing, self.sitting.scene
        asked = self._asking(scene).live if isinstance(scene, Round) else []
        moves = len(sitting.record.moves)
        timing.seconds += seconds
        timing.to_first_move += seconds * (not moves)
        if not sitting.cheered:
            timing.to_the_cheer += seconds
            timing.last_move_to_cheer += seconds * sitting.game.turns.over
            timing.on_questions += seconds * bool(asked)
            self._asked |= {(corner.seat, moves, corner.number) for corner in asked}
        if moves and not sitting.game.turns.over:
            busy = {corner.seat for corner in asked} if scene else {sitting.seat}
            self._idle = [0 if n in busy else idle + seconds for n, idle in enumerate(self._idle)]
            timing.longest_wait = max(timing.longest_wait, *self._idle)
        self.sitting = sitting.at(sitting.played + seconds * sitting.spends_time, sitting.today)

    def _due(self) -> Iterator[Due]:
        sitting, pace = self.sitting, self._pace
        for alarm in alarms(sitting, pace.rng):
            yield Due(alarm.key, alarm.seconds, alarm.effect)
        if isinstance(sitting.scene, WhoStarts):
            yield Due("start", pace.seconds(sitting.player.age), sitting.next_scene)
        elif isinstance(sitting.scene, Round):
            for corner in self._asking(sitting.scene).live:
                yield from self._in(corner)
        elif sitting.screen is ScreenKind.PLAY and sitting.view.phase is Phase.WAIT:
            for choice in choices(sitting, VIEWER, pace.rng).values():
                if choice.name.startswith("yum-"):
                    seconds = pace.seconds(sitting.seats[choice.seat].age)
                    yield Due(choice.seat, seconds, partial(self._call, choice.seat))
        elif sitting.screen is ScreenKind.PLAY and not sitting.player.computer:
            seconds = pace.move(sitting.player.age, sitting.view.phase)
            yield Due("move", seconds, lambda: sitting.after(friends_move(sitting, pace.rng)))

    def _asking(self, round: Round) -> Asking:
        (at_the_one_tablet,) = for_each_screen_group(self.sitting, round)
        return at_the_one_tablet

    def _call(self, seat: int) -> Sitting:
        friend = Friend.aged(self._children[seat].age, self.sitting.play.shown)
        calls = friend.calls(self.sitting.view, self._pace.rng)
        return self._press(f"call-{seat}" if calls else f"yum-{seat}")

    def _in(self, corner: Corner) -> Iterator[Due]:
        """A child hears their question out before they begin."""
        child = self._children[corner.seat]
        if not child.only_watches and (wish := self._next_press(corner)):
            name, presses, things = wish
            press = partial(self._press, scope(corner) + name)
            key = corner.seat, corner.stage, corner.second_try, name
            listening = corner.unheard and not corner.marked
            yield Due(key, self._pace.seconds(child.age, presses, things), press, listening)

    def _next_press(self, corner: Corner) -> tuple[str, float, int] | None:
        """Its name, and what comes before it: so many presses' thought, and things counted."""
        if not corner.is_waiting:
            return None
        if corner.stage is Stage.READY:
            return "next", 1, 0
        if corner.stage is Stage.HELP:
            return (f"count-{corner.to_tap[0]}", not corner.marked, 1) if corner.to_tap else None
        if self._children[corner.seat].asks_for_help and not (corner.helped or corner.second_try):
            return "help-me", 1, 0
        return self._answering(corner)

    def _answering(self, corner: Corner) -> tuple[str, float, int]:
        question, is_told = corner.own, corner.helped or corner.second_try
        if not is_told and scope(corner) not in self._meant:
            self._meant[scope(corner)] = self._children[corner.seat].mind.answer(question)
        meant = question.right if is_told else self._meant[scope(corner)]
        if corner.is_giving:
            piles = corner.counting.piles
            fits = [pile for pile in corner.to_tap if corner.so_far + piles[pile] <= meant]
            return (f"count-{fits[0]}", not corner.marked, 1) if fits else ("next", 1, 0)
        name = f"answer-{meant - meant % 10 if corner.tens_offered else meant}"
        if is_told or corner.tens is not None or question.skill is Skill.GLANCE:
            return name, 1, 0
        if question.skill is Skill.COMPARE:
            written = question.arrangement is Arrangement.NUMERALS
            return name, 1, len(question.numbers) if written else max(question.numbers)
        return name, 1, len(corner.script.touchable() or corner.script.counting().piles)

    def _press(self, name: str) -> Sitting:
        choice = choices(self.sitting, VIEWER, self._pace.rng)[name]
        return choice.effect().heard_from(choice.seat)
