"""The stored forms of a grown-up's choices and the lesson, which outlive changes to classes.

A new field needs a default. Any other change needs a new format, and an upgrade from the last.
"""

from datetime import date, datetime
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

from kidsgames.model import Access, HelpChoices
from kidsgames.school.lesson import Choices, Lesson, PastLesson

T = TypeVar("T")


class _Form(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class _Format1(_Form):
    format: Literal[1] = 1


class _HelpChoices(_Format1):
    counts: bool | None = None
    counts_to: int | None = None
    miss_seconds: float | None = None
    hints: int | None = None
    peek: bool | None = None
    masters_board: bool | None = None
    calls_early: bool | None = None
    starts_at: int | None = None
    by_hand: bool | None = None
    face_up: bool | None = None
    opened: tuple[str, ...] = ()
    closed: tuple[str, ...] = ()


class _Access(_Format1):
    one_switch: bool = False
    tap_a_cat: bool = False
    left_handed: bool = False
    on_release: bool = False
    no_timers: bool = False
    high_contrast: bool = False
    less_motion: bool = False


class _Party(_Form):
    children: tuple[int, ...]
    tablet: int | None
    table: str | None = None
    leaves: float = 0


class _Finish(_Form):
    at: datetime
    seconds: float


class _Lesson(_Format1):
    game: str
    language: str
    seats: int
    parties: tuple[_Party, ...] = ()
    line: tuple[int, ...] = ()
    turns: dict[int, int] = {}
    set_aside: frozenset[int] = frozenset()
    paused: bool = False
    muted: bool = False
    finish: _Finish | None = None
    away: frozenset[int] = frozenset()
    group: str | None = None
    focus: tuple[str, ...] = ()
    needs: dict[int, str] = {}
    waited: tuple[int, ...] = ()
    finished: tuple[str, ...] = ()
    planned: dict[int, int] = {}
    inactive: frozenset[int] = frozenset()
    rested: frozenset[int] = frozenset()


class _Choices(_Format1):
    group: str | None
    game: str | None
    own_steps: bool
    focus: tuple[str, ...]
    seat_by: str
    size: int | None


class _PastLesson(_Format1):
    day: date
    game: str
    tables: tuple[str, ...]
    turns: dict[int, int]
    rested: frozenset[int] = frozenset()


class Column(Generic[T]):
    def __init__(self, kind: type[T], form: type[BaseModel]) -> None:
        self._kind, self._form = TypeAdapter(kind), form

    def write(self, value: T) -> str:
        return self._form.model_validate(value).model_dump_json()

    def read(self, column: str) -> T:
        """Raises ValueError."""
        stored = self._form.model_validate_json(column)
        return self._kind.validate_python(stored.model_dump(exclude_unset=True))


HELP = Column(HelpChoices, _HelpChoices)
ACCESS = Column(Access, _Access)
LESSON = Column(Lesson, _Lesson)
CHOICES = Column(Choices, _Choices)
PAST_LESSON = Column(PastLesson, _PastLesson)
