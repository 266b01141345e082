"""Six weeks of number work for one class. Weeks that have not begun follow its needs."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from kidsgames.learning.report import Report
from kidsgames.learning.standing import FOUNDATIONS_FIRST
from kidsgames.model import Skill

WEEKS = range(1, 7)


class Unfocused(StrEnum):
    """A week that is about no one skill."""

    FIRST_GAMES = "first-games"
    OWN_STEPS = "own-steps"


@dataclass(frozen=True)
class Week:
    number: int
    focus: Skill | Unfocused
    started_on: date | None = None

    @property
    def skill(self) -> Skill | None:
        return self.focus if isinstance(self.focus, Skill) else None


def term_plan(reports: Collection[Report], started: Mapping[int, Week]) -> list[Week]:
    """Plan six weeks. Games come first for a class with few answers, and own steps come last."""
    weeks = {WEEKS[-1]: Week(WEEKS[-1], Unfocused.OWN_STEPS)}
    if sum(bool(report.need or report.can_do) for report in reports) <= len(reports) / 2:
        weeks[WEEKS[0]] = Week(WEEKS[0], Unfocused.FIRST_GAMES)
    weeks |= started
    free = [number for number in WEEKS if number not in weeks]
    done = {week.focus for week in started.values()}
    weights = {skill: weight for skill, weight in _weights(reports).items() if skill not in done}
    skills = sorted(weights, key=lambda skill: -weights[skill])[: len(free)]
    skills.sort(key=lambda skill: (not weights[skill], FOUNDATIONS_FIRST.index(skill)))
    weeks |= {number: Week(number, skill) for number, skill in zip(free, skills, strict=True)}
    return [weeks[number] for number in WEEKS]


def _weights(reports: Collection[Report]) -> dict[Skill, float]:
    """How much each skill is needed. Each of a child's needs counts twice as much as the next."""
    weights = dict.fromkeys(FOUNDATIONS_FIRST, 0.0)
    for report in reports:
        for place, need in enumerate(report.needs):
            weights[need.skill] += 0.5**place
    return weights
