"""Five eggs, and the hen sits on some. How many are under her?"""

from collections.abc import Iterable

from kidsgames.learning.kinds.kind import Case, Kind, SkillStep
from kidsgames.learning.questions import Arrangement
from kidsgames.model import Skill


def _parts(wholes: Iterable[int]) -> list[Case]:
    return [(whole, in_view) for whole in wholes for in_view in range(1, whole)]


class Hiding(Kind):
    skill = Skill.HIDING
    opens_at = 5
    steps = (
        # In one case all three are hidden, or "one less than the whole" would be right too often.
        SkillStep("to-4", 4, 4.2, [*_parts((3, 4)), (3, 0)]),
        SkillStep("five", 5, 4.8, _parts((5,))),
        SkillStep("to-10", 10, 5.8, _parts(range(6, 11)), Arrangement.FIVES),
        SkillStep("to-20", 20, 6.6, _parts((10, 20)), Arrangement.FIVES),
    )
    easiest = ((2, 1),)

    def right(self, case: Case) -> int:
        whole, in_view = case
        return whole - in_view
