"""Some things are shared fairly among guests. How many does each get?"""

from kidsgames.learning.kinds.kind import Case, Kind, SkillStep
from kidsgames.learning.questions import Arrangement, row_to
from kidsgames.model import Skill

_LARGEST_SHARE = 5


class Share(Kind):
    skill = Skill.SHARE
    opens_at = 4
    steps = (
        SkillStep("to-4", 4, 3.5, [(2, 2), (4, 2)]),
        SkillStep("to-10", 10, 4.7, [(6, 2), (8, 2), (10, 2)], Arrangement.FIVES),
        SkillStep("left-over", 10, 5.5, [(3, 2), (5, 2), (7, 2), (9, 2)], Arrangement.FIVES),
        SkillStep(
            "among-more",
            20,
            6.2,
            [(each * guests, guests) for each in range(2, 6) for guests in (3, 4)],
            Arrangement.FIVES,
        ),
    )

    def right(self, case: Case) -> int:
        things, guests = case
        return things // guests

    def options(self, step: int) -> tuple[int, ...]:
        return row_to(_LARGEST_SHARE)
