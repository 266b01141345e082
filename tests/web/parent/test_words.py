"""Messages that select on a value fall back silently, so each value must have words of its own."""

from dataclasses import fields

import pytest

from kidsgames.i18n import Language, line
from kidsgames.learning import SKILLS, words
from kidsgames.learning.curricula import Curriculum
from kidsgames.learning.slips import Slip
from kidsgames.learning.standing import Standing
from kidsgames.model import Access, HelpChoices
from kidsgames.rosters import Cause, DateOrder, Field, OneLine
from kidsgames.school.importing import Namesakes
from kidsgames.school.lesson import SeatBy
from kidsgames.school.term_plan import Unfocused
from kidsgames.settings import Questions
from kidsgames.store.backups import Reason
from kidsgames.store.reports import Tally


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    ("message", "variable", "values"),
    [
        ("import-problem", "cause", list(Cause)),
        ("import-answer", "answer", [*DateOrder, *OneLine, "cp932", "cp1252", "mac_roman"]),
        ("import-field", "field", list(Field)),
        ("import-answer-all", "how", list(Namesakes)),
        (
            "help-kind",
            "kind",
            {field.name for field in fields(HelpChoices)} - {"opened", "closed"},
        ),
        ("access-way", "way", [field.name for field in fields(Access)]),
        ("access-about", "way", [field.name for field in fields(Access)]),
        ("standing-name", "standing", list(Standing)),
        ("standing-about", "standing", list(Standing)),
        ("skill-name", "skill", list(SKILLS)),
        ("skill-about", "skill", list(SKILLS)),
        ("curriculum-us-place", "skill", list(SKILLS)),
        ("curriculum-japan-place", "skill", list(SKILLS)),
        ("curriculum-nursery-place", "skill", list(SKILLS)),
        ("curriculum-covered", "curriculum", list(Curriculum)),
        ("curriculum-not-covered", "curriculum", list(Curriculum)),
        ("plan-look", "focus", [*SKILLS, *Unfocused]),
        ("sheet-doing", "skill", list(SKILLS)),
        ("csv-tally", "tally", Tally._fields),
        ("slip-name", "slip", list(Slip)),
        ("slip-remedy", "slip", list(Slip)),
        ("settings-questions-amount", "amount", list(Questions)),
        ("lesson-seated", "by", list(SeatBy)),
        ("lesson-in", "size", [0, 2, 3, 4]),
        ("task-how", "skill", [skill for skill in SKILLS if skill != "glance"]),
        ("data-reason", "reason", list(Reason)),
    ],
)
def test_every_value_has_its_own_words(language, message, variable, values):
    said = {line(message, value="x", **{variable: each}).text(language) for each in values}
    assert len(said) == len(values)


@pytest.mark.parametrize("language", Language)
def test_every_step_has_its_own_name_and_every_activity_its_own_words(language):
    steps = [(skill, step) for skill, count in SKILLS.items() for step in range(1, count + 1)]
    assert len({words.step_name(*each).text(language) for each in steps}) == len(steps)
    for skill, count in SKILLS.items():
        assert len({words.step_short(skill, n + 1).text(language) for n in range(count)}) == count
    activities = {dict(words.activity(*each).values)["activity"] for each in steps}
    for message in ("activity-name", "activity-how"):
        said = {line(message, activity=each, most=1).text(language) for each in activities}
        assert len(said) == len(activities)
