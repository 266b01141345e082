"""Four kinds about one amount: matching it, seeing it at a glance, counting it and reading it."""

from kidsgames.learning.kinds.kind import Kind, Step, amounts
from kidsgames.learning.questions import Arrangement
from kidsgames.model import Skill

_CARDS = 5


class Glance(Kind):
    """A lid lifts for a moment. How many were there?"""

    skill = Skill.GLANCE
    steps = (
        Step("to-2", 2, 2.0, amounts(1, 2)),
        Step("to-3", 3, 2.8, amounts(3, 3)),
        Step("to-5", 5, 4.0, amounts(3, 5), Arrangement.SCATTERED),
        Step("to-10", 10, 5.5, amounts(6, 10), Arrangement.FIVES),
    )


class Count(Kind):
    """The things stay in view. How many?"""

    skill = Skill.COUNT
    opens_at = 2
    steps = (
        Step("to-3", 3, 2.5, amounts(1, 3)),
        Step("to-6", 6, 3.4, amounts(4, 6)),
        Step("to-10", 10, 4.2, amounts(6, 10), Arrangement.SCATTERED),
        Step("to-20", 20, 5.2, amounts(11, 20)),
        Step("tens", 99, 6.3, amounts(21, 99), Arrangement.TENS),
    )
