"""One corner as one screen shows it, with what every part of it needs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kidsgames.i18n import Line, line
from kidsgames.learning import Question
from kidsgames.model import Seat, Skill
from kidsgames.play.questions.choices import scope
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.counting import BOX
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Child, Part, button

_SERVED = (Skill.GLANCE, Skill.COUNT, Skill.GIVE)
_KEPT_FOR_THE_FEAST = (Moment.SCORE, Moment.RECOUNT, Moment.LACKING)


@dataclass(frozen=True)
class Kitchen:
    """What a game's host says. Its pictures are in the game's art/ask/."""

    welcomes: dict[Moment, Line]
    asks: dict[Skill, Line]
    """For the skills that name the game's own things."""
    amount: Callable[[int], Line]
    touch: str
    """The effect of counting or giving one thing."""


@dataclass(frozen=True)
class Nook:
    snapshot: Snapshot
    corner: Corner

    @property
    def question(self) -> Question:
        return self.corner.question

    @property
    def seat(self) -> Seat:
        return self.snapshot.seats[self.corner.seat]

    @property
    def is_settled(self) -> bool:
        """The right answer is out."""
        return self.corner.stage in (Stage.LEFT, Stage.PLEASED)

    @property
    def is_being_eaten(self) -> bool:
        scene = self.snapshot.scene
        kept = isinstance(scene, Round) and scene.moment in _KEPT_FOR_THE_FEAST
        return self.corner.stage is Stage.PLEASED and self.question.skill in _SERVED and not kept

    @property
    def host(self) -> str:
        """Where things fly to, to be eaten. It is no page hook, as a finished corner has none."""
        return f"host-{self.corner.seat}"

    def art(self, name: str) -> str:
        return f"{self.snapshot.name}/ask/{name}"

    def text(self, line: Line) -> str:
        return line.text(self.seat.language)

    def name_of(self, pile: int) -> str:
        return self.text(line("box-of-ten") if pile == BOX else line("one-thing"))

    def offers(self, name: str) -> bool:
        return scope(self.corner) + name in self.snapshot.choices

    def control(self, name: str, classes: str, *children: Child, **more: Any) -> Part:
        """Corners share their hooks, so only a button that can be pressed has one."""
        live = self.offers(name)
        more.setdefault("testid", name if live else None)
        return button(name, classes, *children, live=live, **more)
