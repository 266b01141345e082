"""One corner as one screen shows it, with what every part of it needs."""

from dataclasses import dataclass
from typing import Any

from kidsgames.i18n import Line, line
from kidsgames.learning import Question
from kidsgames.learning.trays import Tray
from kidsgames.model import Seat, Skill
from kidsgames.play.questions.choices import scope
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.counting import TEN
from kidsgames.play.questions.round import Round
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Child, Part, button

_SERVED = (Skill.GLANCE, Skill.COUNT, Skill.GIVE)


@dataclass(frozen=True)
class CornerView:
    snapshot: Snapshot
    round: Round
    corner: Corner

    @property
    def question(self) -> Question:
        return self.corner.question

    @property
    def seat(self) -> Seat:
        return self.snapshot.seats[self.corner.seat]

    @property
    def reads(self) -> int:
        """Larger numbers come with fingers, except where the numeral itself is being asked."""
        return TEN if self.question.skill is Skill.NUMERAL else self.corner.reads

    @property
    def is_spoken_to(self) -> bool:
        voice = self.snapshot.voice
        return voice is not None and self.corner.cue in voice.cues

    @property
    def shows_answer(self) -> bool:
        """Whether the right answer is pointed out among the others."""
        stage = self.corner.stage
        return stage is Stage.SOLVED or (stage is Stage.EXPLAIN and bool(self.corner.example))

    @property
    def is_being_eaten(self) -> bool:
        """A guest eats what was served, once the voice has come to it."""
        corner = self.corner
        is_served = corner.stage is Stage.SOLVED and (self.is_spoken_to or corner.is_finished)
        return is_served and self.question.skill in _SERVED and not corner.from_game

    @property
    def guest(self) -> str:
        """Where things fly to, to be eaten. It is no page hook, as a finished corner has none."""
        return f"guest-{self.corner.seat}"

    def fits_fingers(self, tray: Tray) -> bool:
        """Whether each thing on this tray is big enough to be a button, on any tablet."""
        sharing = len(self.snapshot.corners) + self.round.is_on_the_board
        wide, tall = {1: (7, 4), 2: (5, 2)}.get(sharing, (4, 1))
        return tray.width <= wide and tray.height <= tall

    def art(self, name: str) -> str:
        return f"{self.snapshot.name}/ask/{name}"

    def text(self, line: Line) -> str:
        return line.text(self.seat.language)

    def name_of(self, pile: int) -> str:
        return self.text(line("box-of-ten") if pile == TEN else line("one-thing"))

    def offers(self, name: str) -> bool:
        return scope(self.corner) + name in self.snapshot.choices

    def control(self, name: str, classes: str, *children: Child, **more: Any) -> Part:
        """Corners share their hooks, so only a button that can be pressed has one."""
        live = self.offers(name)
        more.setdefault("testid", name if live else None)
        return button(name, classes, *children, live=live, **more)
