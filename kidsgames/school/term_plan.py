"""Six weeks of number work for one class. Weeks that have not begun follow its needs."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from statistics import median

from kidsgames.learning.report import Report, foundations_first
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
    """A class that has hardly been seen begins with games. All end on each child's own step."""
    weeks = {WEEKS[-1]: Week(WEEKS[-1], Unfocused.OWN_STEPS)}
    if sum(bool(report.need or report.can_do) for report in reports) <= len(reports) / 2:
        weeks[WEEKS[0]] = Week(WEEKS[0], Unfocused.FIRST_GAMES)
    weeks |= started
    free = [number for number in WEEKS if number not in weeks]
    done = {week.focus for week in started.values()}
    skills = [skill for skill in _most_needed_first(reports) if skill not in done][: len(free)]
    skills.sort(key=lambda skill: _usual_age(reports, skill))
    weeks |= {number: Week(number, skill) for number, skill in zip(free, skills, strict=True)}
    return [weeks[number] for number in WEEKS]


def _most_needed_first(reports: Collection[Report]) -> list[Skill]:
    """Each of a child's needs counts twice as much as the one after it."""
    weights = dict.fromkeys(FOUNDATIONS_FIRST, 0.0)
    for report in reports:
        for place, need in enumerate(report.needs):
            weights[need.skill] += 0.5**place
    return sorted(weights, key=lambda skill: -weights[skill])


def _usual_age(reports: Collection[Report], skill: Skill) -> float:
    """The usual age for the step that the class needs. A skill that nobody needs comes last."""
    needs = (report.skills[skill].need for report in reports)
    return median([foundations_first(need)[0] for need in needs if need] or [float("inf")])
