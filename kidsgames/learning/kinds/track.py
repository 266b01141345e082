"""A badge stands on a numbered track, and hops once for each egg. Where will it land?"""

from random import Random

from kidsgames.learning.kinds.kind import Case, Kind, SkillStep
from kidsgames.learning.questions import Arrangement, Question
from kidsgames.model import Skill


def _hops(landings: range, hops: range) -> list[Case]:
    """No hop starts from nought, where counting the eggs would give the answer."""
    return [(landing - some, some) for landing in landings for some in hops if some < landing]


_ACROSS_A_TEN = [(at, n) for at, n in _hops(range(20, 100), range(2, 6)) if at % 10 + n >= 10]


class Track(Kind):
    skill = Skill.TRACK
    opens_at = 5
    steps = (
        SkillStep("next", 5, 3.6, _hops(range(2, 6), range(1, 2))),
        SkillStep("ordinals", 5, 4.2, [(0, place) for place in (1, 2, 3)], Arrangement.QUEUE),
        SkillStep("to-10", 10, 4.8, _hops(range(6, 11), range(1, 4))),
        SkillStep("to-20", 20, 5.7, _hops(range(11, 21), range(2, 6))),
        SkillStep("to-99", 99, 6.6, _ACROSS_A_TEN),
    )
    easiest = tuple(_hops(range(2, 4), range(1, 2)))

    def example(self, rng: Random, ceiling: int | None) -> Question:
        """An example of hopping. The first two steps have no hopping, and need no example."""
        return self.about((1, 2), self.step_named("to-10"), rng)

    def right(self, case: Case) -> int:
        stands_on, hops = case
        return stands_on + hops
