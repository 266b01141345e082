"""Some go into a box and the lid shuts. More go in, or some come out. How many now?"""

from kidsgames.learning.kinds.kind import Case, Kind, SkillStep
from kidsgames.learning.questions import Arrangement
from kidsgames.model import Skill


def _sums(totals: range, moved: range, least_kept: int = 1) -> list[Case]:
    """Every sum that reaches one of the totals, and every way of taking from one."""
    return [
        case
        for total in totals
        for some in moved
        if total - some >= least_kept
        for case in ((total - some, some), (total, -some))
    ]


_NONE_LEFT = [(all_of_them, -all_of_them) for all_of_them in range(2, 6)]
_PAST_TEN = [(before, more) for before in range(7, 10) for more in range(11 - before, before + 1)]


class Change(Kind):
    skill = Skill.CHANGE
    opens_at = 4
    steps = (
        SkillStep("by-one", 4, 3.5, _sums(range(2, 5), range(1, 2))),
        SkillStep("to-5", 5, 4.4, [*_sums(range(3, 6), range(2, 5)), *_NONE_LEFT]),
        SkillStep(
            "to-10", 10, 5.4, _sums(range(6, 11), range(2, 6), least_kept=2), Arrangement.FIVES
        ),
        SkillStep("make-ten", 20, 6.0, _PAST_TEN, Arrangement.MAKE_TEN),
        SkillStep(
            "to-20", 20, 6.5, _sums(range(11, 21), range(2, 8), least_kept=6), Arrangement.FIVES
        ),
    )

    def right(self, case: Case) -> int:
        before, change = case
        return before + change
