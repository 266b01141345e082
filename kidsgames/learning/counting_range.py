"""A child's counting range moves one step after three answers of a kind."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from kidsgames.model import Counted, CountingRange, Outcome

TOPS = (3, 5, 10, 20, 30)
RUN = 3
_NEAR_THE_TOP = 0.8


def range_after(start: CountingRange, counts: Iterable[Counted]) -> CountingRange:
    return reduce(_after, counts, start)


def _after(now: CountingRange, counted: Counted) -> CountingRange:
    if counted.things > now.top:
        return now  # counted along with the helper, which says nothing about the range
    if counted.outcome is Outcome.MISSED:
        now = replace(now, rights=0, misses=now.misses + 1)
    else:
        at_the_top = counted.things >= _NEAR_THE_TOP * now.top
        now = replace(now, rights=now.rights + at_the_top, misses=0)
    if now.rights == RUN:
        return CountingRange(min((top for top in TOPS if top > now.top), default=now.top))
    if now.misses == RUN:
        return CountingRange(max((top for top in TOPS if top < now.top), default=now.top))
    return now
