"""Where each skill stands in a curriculum, and what of that curriculum the games leave out."""

from enum import StrEnum

from kidsgames.i18n import Line, line
from kidsgames.model import Skill


class Curriculum(StrEnum):
    ENGLAND = "england"
    US = "us"
    JAPAN_NURSERY = "japan-nursery"
    JAPAN_SCHOOL = "japan-school"

    @property
    def heading(self) -> Line:
        return {
            Curriculum.ENGLAND: line("curriculum-england"),
            Curriculum.US: line("curriculum-us"),
            Curriculum.JAPAN_NURSERY: line("curriculum-nursery"),
            Curriculum.JAPAN_SCHOOL: line("curriculum-japan"),
        }[self]

    @property
    def covered(self) -> Line:
        return line("curriculum-covered", curriculum=self)

    @property
    def not_covered(self) -> Line:
        return line("curriculum-not-covered", curriculum=self)

    def place_of(self, skill: Skill) -> Line:
        return {
            Curriculum.ENGLAND: line("curriculum-england-place", skill=skill),
            Curriculum.US: line("curriculum-us-place", skill=skill),
            Curriculum.JAPAN_NURSERY: line("curriculum-nursery-place", skill=skill),
            Curriculum.JAPAN_SCHOOL: line("curriculum-japan-place", skill=skill),
        }[self]
