"""Made-up children at a real table. They make their moves as computer friends do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from kidsgames.i18n import Language
from kidsgames.learning import Learner, Note
from kidsgames.learning.questions import Arrangement
from kidsgames.model import Settings, Skill, TableSettings
from kidsgames.play.alarms import alarms
from kidsgames.play.cats.friend import Friend
from kidsgames.play.choices import choices
from kidsgames.play.games import dealt
from kidsgames.play.questions import moments
from kidsgames.play.questions.asking import Asking, for_each_screen_group
from kidsgames.play.questions.choices import scope, tens_of
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Round
from kidsgames.play.questions.voice import Voice
from kidsgames.play.scenes import Screen, WhoStarts
from kidsgames.play.sitting import Sitting
from kidsgames.rules.cats import Phase
from kidsgames.rules.game import GameName
from kidsgames.school.seating import Player, seats_for, settings_for, with_guest
from scripts.maths_figures.clock import Due, Game, Pace, Timing
from scripts.model_children import Guesser, Slipper
from scripts.model_tables import VIEWER, friends_move

AGES = range(3, 8)
USUAL = Settings()
_FIRST_DAY = date(2026, 9, 1)
_GAMES_A_DAY = 2
_READS_NUMERALS = 6


@dataclass
class Child:
    age: int
    mind: Slipper | Guesser
    asks_for_help: bool = False
    """Every time, and then gives the answer that they have heard."""
    learner: Learner = field(init=False)

    def __post_init__(self) -> None:
        self.learner = Learner.aged(self.age)


class Played(NamedTuple):
    timing: Timing
    notes: list[list[Note]]
    """For each child."""


class Party:
    """Children who play game after game, two a day, and whose learners are kept."""

    def __init__(self, children: Sequence[Child], pace: Pace) -> None:
        self.children, self._pace, self._games = children, pace, 0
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
        who_starts = () if settings.only_questions else (WhoStarts(),)
        sitting = sitting.at(0, _FIRST_DAY + timedelta(self._games // _GAMES_A_DAY))
        sitting = sitting.awaiting((*moments.at_the_start(sitting), *who_starts))
        game = ModelGame(sitting, self.children, self._pace)
        timing, maths = game.play(), game.sitting.maths
        self._games += 1
        for child, learner in zip(self.children, maths.learners, strict=False):
            child.learner = learner
        places = range(len(self.children))
        return Played(timing, [[note for seat, note in maths.notes if seat == n] for n in places])


class ModelGame(Game):
    sitting: Sitting

    def __init__(self, sitting: Sitting, children: Sequence[Child], pace: Pace) -> None:
        self.sitting, self._children, self._pace = sitting, children, pace
        self._meant: dict[str, int] = {}

    def let_pass(self, seconds: float) -> None:
        sitting = self.sitting
        self.sitting = sitting.at(sitting.played + seconds * sitting.spends_time, sitting.today)

    def occupied(self) -> set[int]:
        if isinstance(scene := self.sitting.scene, Round):
            return {corner.seat for corner in self._asking(scene).live}
        return set() if scene else {self.sitting.seat}

    def due(self) -> Iterator[Due]:
        sitting, pace = self.sitting, self._pace
        for alarm in alarms(sitting, pace.rng):
            yield Due(alarm.key, alarm.seconds, alarm.effect)
        if isinstance(sitting.scene, WhoStarts):
            yield Due("start", pace.seconds(sitting.player.age), sitting.next_scene)
        elif isinstance(sitting.scene, Round):
            asking = self._asking(sitting.scene)
            for corner in asking.live:
                yield from self._in(corner, asking.voice)
        elif sitting.screen is Screen.PLAY and sitting.view.phase is Phase.WAIT:
            for choice in choices(sitting, VIEWER, pace.rng).values():
                if choice.name.startswith("yum-"):
                    seconds = pace.seconds(sitting.seats[choice.seat].age)
                    yield Due(choice.seat, seconds, partial(self._call, choice.seat))
        elif sitting.screen is Screen.PLAY and not sitting.player.computer:
            seconds = pace.move(sitting.player.age, sitting.view.phase)
            yield Due("move", seconds, lambda: sitting.after(friends_move(sitting, pace.rng)))

    def _asking(self, round: Round) -> Asking:
        (at_the_one_tablet,) = for_each_screen_group(self.sitting, round)
        return at_the_one_tablet

    def _call(self, seat: int) -> Sitting:
        friend = Friend.aged(self._children[seat].age, self.sitting.play.shown)
        calls = friend.calls(self.sitting.view, self._pace.rng)
        return self._press(f"call-{seat}" if calls else f"yum-{seat}")

    def _in(self, corner: Corner, voice: Voice) -> Iterator[Due]:
        if wish := self._next_press(corner):
            name, presses, things = wish
            seconds = self._pace.seconds(self._children[corner.seat].age, presses, things)
            press = partial(self._press, scope(corner) + name)
            yield Due((corner, name), seconds, press, self._listens(corner, voice))

    def _listens(self, corner: Corner, voice: Voice) -> bool:
        """To the whole question. A child who can't read what is wanted waits to be called."""
        reads = self._children[corner.seat].age >= _READS_NUMERALS
        if corner.stage not in (Stage.READY, Stage.ASK) or corner.marked:
            return False
        if corner.question.skill is Skill.GIVE and not reads and corner.seat in voice.waiting:
            return True
        is_asked = voice.serving == corner and corner.stage is Stage.ASK
        return voice.is_introducing(corner) or (voice.busy and is_asked)

    def _next_press(self, corner: Corner) -> tuple[str, float, int] | None:
        """Its name, and what comes before it: so many presses' thought, and things counted."""
        question = corner.question
        match corner.stage:
            case Stage.READY:
                return "next", 1, 0
            case Stage.HELP if corner.to_tap:
                return f"count-{corner.to_tap[0]}", not corner.marked, 1
            case Stage.LEFT:
                return "next" if question.skill is Skill.GIVE else f"answer-{question.right}", 1, 0
            case Stage.ASK if self._children[corner.seat].asks_for_help and not corner.helped:
                return "help-me", 1, 0
            case Stage.ASK:
                return self._answering(corner)
        return None

    def _answering(self, corner: Corner) -> tuple[str, float, int]:
        question, piles = corner.question, corner.counting.piles
        if scope(corner) not in self._meant:
            mind = self._children[corner.seat].mind
            self._meant[scope(corner)] = question.right if corner.helped else mind.answer(question)
        meant = self._meant[scope(corner)]
        if corner.is_giving:
            fits = [pile for pile in corner.to_tap if corner.so_far + piles[pile] <= meant]
            return (f"count-{fits[0]}", not corner.marked, 1) if fits else ("next", 1, 0)
        if corner.tens is not None:
            return f"answer-{meant}", 1, 0
        name = f"answer-{meant - meant % 10 if tens_of(corner) else meant}"
        if corner.helped or question.skill is Skill.GLANCE:
            return name, 1, 0
        if question.skill is Skill.COMPARE:
            written = question.arrangement is Arrangement.NUMERALS
            return name, 1, len(question.numbers) if written else max(question.numbers)
        return name, 1, len(piles)

    def _press(self, name: str) -> Sitting:
        choice = choices(self.sitting, VIEWER, self._pace.rng)[name]
        return choice.effect().heard_from(choice.seat)
