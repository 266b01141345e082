"""What a column can hold."""

from enum import StrEnum


class Field(StrEnum):
    NAME = "name"
    CALL_ME = "call_me"
    BORN = "born"
    AGE = "age"
    LANGUAGE = "language"
    GROUP = "group"  # A Row has only the fields down to this one.
    GRADE = "grade"  # joined to the group
    FAMILY_NAME = "family_name"
    GIVEN_NAME = "given_name"
    READING = "reading"  # furigana, which stand in for a missing "call me" name
    FAMILY_READING = "family_reading"
    GIVEN_READING = "given_reading"
    IGNORE = "ignore"


READINGS = {
    Field.NAME: Field.READING,
    Field.FAMILY_NAME: Field.FAMILY_READING,
    Field.GIVEN_NAME: Field.GIVEN_READING,
}
NAMES, CALLINGS = frozenset(READINGS), frozenset({Field.CALL_ME, *READINGS.values()})
