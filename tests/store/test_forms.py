"""What is stored has forms of its own, which must keep all that is in memory."""

import json
from dataclasses import fields
from datetime import date

import pytest

from kidsgames.i18n import Language
from kidsgames.model import Access, HelpChoices, Skill
from kidsgames.rules.game import GameName
from kidsgames.school.lesson import Choices, Lesson, PastLesson, SeatBy
from kidsgames.settings import Settings, TableSettings, Wishes
from kidsgames.store.school_forms import ACCESS, CHOICES, HELP, LESSON, PAST_LESSON
from kidsgames.store.settings_forms import SETTINGS, TABLE_SETTINGS

each_column = pytest.mark.parametrize(
    ("column", "value"),
    [
        (SETTINGS, Settings(games=(GameName.CATS,), minutes=None)),
        (HELP, HelpChoices(hints=2)),
        (ACCESS, Access(one_switch=True)),
        (CHOICES, Choices("Tulips", "questions", False, (Skill.GIVE,), SeatBy.KEPT, 3)),
        (PAST_LESSON, PastLesson(date(2026, 10, 15), GameName.CATS, ("table",), {7: 1})),
        (LESSON, Lesson(GameName.HENS, Language.JA, 3, turns={7: 1}, away=frozenset({7}))),
    ],
)


@each_column
def test_no_field_is_left_out_of_its_form(column, value):
    written = column.write(value)
    assert set(json.loads(written)) == {"format", *(field.name for field in fields(value))}
    assert column.read(written) == value


@each_column
def test_a_later_format_is_refused_rather_than_misread(column, value):
    with pytest.raises(ValueError, match="format"):
        column.read(json.dumps(json.loads(column.write(value)) | {"format": 2}))


def test_no_setting_of_a_table_is_left_out_of_its_form():
    settings = TableSettings(little=True, wishes=Wishes(together=False))
    written = TABLE_SETTINGS.write(settings)
    assert set(json.loads(written)) == {field.name for field in fields(TableSettings)}
    assert set(json.loads(written)["wishes"]) == {field.name for field in fields(Wishes)}
    assert TABLE_SETTINGS.read(written) == settings
