from datetime import date

import pytest

from kidsgames.learning.progress import Answer, Day, Observation, Progress, Standing
from kidsgames.model import Outcome

OUTCOMES = {"+": Outcome.ALONE, "-": Outcome.MISSED, "~": Outcome.ALONG}


def day(number):
    return date(2026, 10, number)


def progress(text, age=4):
    """Days are parted by a bar. 3+ is three things alone, 3- is missed, and 3~ is counted along."""
    answers = [
        Answer(day(number), int(word[:-1]), OUTCOMES[word[-1]])
        for number, words in enumerate(text.split("|"), start=1)
        for word in words.split()
    ]
    return Progress.of(answers, age)


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        ("", Standing.TOO_LITTLE),
        ("3- 3- 3- 3- 3- 3-", Standing.TOO_LITTLE),
        ("3+ 3+ | 3+ 3+ 12~ 12~", Standing.TOO_LITTLE),
        ("3+ 3+ | 3+ 3+ 3-", Standing.MOSTLY_ALONE),
        ("3+ 3+ | 3+ 3- 3-", Standing.MIGHT_NEED_HELP),
        ("3+ 3+ 14- 14- | 3+ 3+ 3+ 14- 14-", Standing.MOSTLY_ALONE),
        ("3- " * 20 + "|" + "3+ " * 7, Standing.MOSTLY_ALONE),
    ],
)
def test_standing(text, standing):
    assert progress(text).standing is standing


def test_what_counts_as_a_worry_depends_on_age():
    text = "3+ 3+ 14- 14- | 3+ 3+ 3+ 14- 14-"
    assert progress(text, age=6).standing is Standing.MIGHT_NEED_HELP
    assert progress(text, age=None).standing is Standing.MOSTLY_ALONE


def test_observations_count_days_and_keep_alone_apart_from_helped():
    seen = progress("6+ 6+ 1+ 2+ | 6+ 6- | 6+ 4+ 12~")
    assert seen.observations(alone=True) == [
        Observation(6, 3, day(3)),
        Observation(4, 1, day(3)),
        Observation(2, 1, day(1)),
    ]
    assert seen.observations(alone=False) == [Observation(12, 1, day(3)), Observation(6, 1, day(2))]
    assert seen.chart() == [Day(day(1), 6, 0), Day(day(2), 6, 6), Day(day(3), 6, 12)]
