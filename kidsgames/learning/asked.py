"""A question as it is read back for a grown-up."""

from dataclasses import dataclass
from datetime import date

from kidsgames.learning.questions import Origin
from kidsgames.model import Skill


@dataclass(frozen=True, slots=True)
class Asked:
    day: date
    skill: Skill
    step: int
    numbers: tuple[int, ...]
    right_answer: int
    answer: int | None
    origin: Origin = Origin.STEP
    helped: bool = False
    alone: bool = False

    @property
    def right(self) -> bool:
        return self.answer == self.right_answer

    @property
    def silent(self) -> bool:
        return self.answer is None

    @property
    def proves(self) -> bool:
        return self.origin.is_evidence and not self.silent and not self.helped
