"""What is noted about each question that a child was asked."""

from dataclasses import dataclass
from datetime import date

from kidsgames.learning.questions import Question


@dataclass(frozen=True)
class Note:
    question: Question
    answer: int | None
    """The first answer that was given, or None for silence."""
    day: date
    helped: bool = False
    """Whether help came before that answer. The teaching that follows a miss is not help."""
    alone: bool = False
    """No other child was at the tablet."""

    def __post_init__(self) -> None:
        if self.answer is not None and self.answer not in self.question.options:
            raise ValueError(f"{self.answer!r} is not one of this question's options")

    @property
    def right(self) -> bool:
        return self.answer == self.question.right

    @property
    def unaided(self) -> bool:
        """Whether the answer was right with no help."""
        return self.right and not self.helped

    @property
    def proves(self) -> bool:
        """Whether the answer is evidence, one way or the other."""
        return self.question.is_evidence and self.answer is not None and not self.helped
