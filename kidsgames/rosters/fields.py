"""What a column can hold."""

from enum import StrEnum


class Field(StrEnum):
    # The fields of a Row.
    NAME = "name"
    CALL_ME = "call_me"
    BORN = "born"
    AGE = "age"
    LANGUAGE = "language"
    GROUP = "group"
    GRADE = "grade"  # joined to the group
    # Joined to make a name.
    FAMILY_NAME = "family_name"
    GIVEN_NAME = "given_name"
    # Furigana, which stand in for a missing "call me" name.
    READING = "reading"
    FAMILY_READING = "family_reading"
    GIVEN_READING = "given_reading"

    IGNORE = "ignore"


READINGS = {
    Field.NAME: Field.READING,
    Field.FAMILY_NAME: Field.FAMILY_READING,
    Field.GIVEN_NAME: Field.GIVEN_READING,
}
NAMES, CALLINGS = frozenset(READINGS), frozenset({Field.CALL_ME, *READINGS.values()})
