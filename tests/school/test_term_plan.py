from kidsgames.learning import Learner
from kidsgames.learning.report import Report
from kidsgames.model import Skill
from kidsgames.school.term_plan import Week, term_plan
from tests.learning.children import FIRST_DAY


def child(**steps):
    learner = Learner.aged(5)
    for skill, step in steps.items():
        learner = learner.observed(skill, step, FIRST_DAY)
    return Report.of(learner)


def focuses(reports, *started):
    return [week.focus for week in term_plan(reports, {week.number: week for week in started})]


def test_a_new_class_begins_with_games_and_ends_on_its_own_steps():
    for reports in ([], [child()] * 5 + [child(give=1)]):
        first, second, *_, last = focuses(reports)
        assert (first, second, last) == ("first-games", "give", "own-steps")


def test_the_weeks_are_the_classs_needs_foundations_first():
    reports = [child(give=8, count=2, hiding=1, track=3)] * 9 + [child(compare=1)]
    assert focuses(reports)[:4] == ["compare", "count", "hiding", "track"]


def test_a_week_that_has_started_stays_and_its_skill_does_not_come_again():
    weeks = focuses([child(count=2, hiding=1)], Week(2, Skill.COUNT, FIRST_DAY))
    assert weeks[:2] == ["hiding", "count"] and weeks.count("count") == 1
