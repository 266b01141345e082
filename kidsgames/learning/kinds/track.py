"""A badge stands on a numbered track, and hops once for each egg. Where will it land?"""

from kidsgames.learning.kinds.kind import Case, Kind, Step
from kidsgames.model import Skill


def _hops(landings: range, hops: range) -> list[Case]:
    """No hop starts from nought, where counting the eggs would give the answer."""
    return [(landing - some, some) for landing in landings for some in hops if some < landing]


_ACROSS_A_TEN = [(at, n) for at, n in _hops(range(20, 100), range(2, 6)) if at % 10 + n >= 10]


class Track(Kind):
    skill = Skill.TRACK
    opens_at = 5
    steps = (
        Step("next", 5, 3.6, _hops(range(2, 6), range(1, 2))),
        Step("to-10", 10, 4.8, _hops(range(6, 11), range(1, 4))),
        Step("to-20", 20, 5.7, _hops(range(11, 21), range(2, 6))),
        Step("to-99", 99, 6.6, _ACROSS_A_TEN),
    )
    easiest = tuple(_hops(range(2, 4), range(1, 2)))

    def right(self, case: Case) -> int:
        stands_on, hops = case
        return stands_on + hops
