"""Children who need the same next step."""

from collections.abc import Mapping
from dataclasses import dataclass

from kidsgames.learning.report import Report, foundations_first
from kidsgames.learning.standing import NextStep
from kidsgames.model import Skill

_AROUND_A_TABLE = 6


@dataclass(frozen=True)
class SmallGroup:
    need: NextStep
    children: tuple[int, ...]

    @property
    def turns(self) -> list[tuple[int, ...]]:
        """The group, split into even parts that each fit at one table."""
        parts = -(-len(self.children) // _AROUND_A_TABLE)
        return [self.children[part::parts] for part in range(parts)]


def needs_of(reports: Mapping[int, Report], skill: Skill | None = None) -> dict[int, NextStep]:
    """Each child's own need, or their need in one skill. Those with none are left out."""
    return {
        child: need
        for child, report in reports.items()
        if (need := (report.skills[skill] if skill else report).need)
    }


def small_groups(reports: Mapping[int, Report], skill: Skill | None = None) -> list[SmallGroup]:
    """A group for each need, however few share it, foundations first."""
    needs = needs_of(reports, skill)
    return [
        SmallGroup(need, tuple(child for child in needs if needs[child] == need))
        for need in sorted(set(needs.values()), key=foundations_first)
    ]
