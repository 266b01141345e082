"""The number skills, their questions, and what a child's answers show. All of it is pure."""

from kidsgames.learning.kinds import SKILLS
from kidsgames.learning.learner import Learner
from kidsgames.learning.notes import Note
from kidsgames.learning.questions import Question

__all__ = ["SKILLS", "Learner", "Note", "Question"]
