"""The stored forms of a game's columns, which outlive changes to the classes in memory.

A new field needs a default. Any other change needs a new format, and an upgrade from the last.
"""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from typing_extensions import TypedDict

from kidsgames.model import Seat


class _Form(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class _Badge(_Form):
    animal: str
    tint: str


class _Help(_Form):
    counts: bool
    miss_seconds: float
    hints: int
    peek: bool
    masters_board: bool
    calls_early: bool
    by_hand: bool = False
    face_up: bool = False


class _Access(_Form):
    one_switch: bool = False
    tap_a_cat: bool = False
    left_handed: bool = False
    on_release: bool = False
    no_timers: bool = False
    high_contrast: bool = False
    less_motion: bool = False


class _Seat(_Form):
    """A stored seat. It holds no name, so that erasing a child leaves none behind."""

    badge: _Badge
    age: int
    language: str
    help: _Help
    computer: bool = False
    access: _Access = _Access()


class Corner(_Form):
    """One child's question. store/questions.py has the form of the question itself."""

    seat: int
    number: int
    question: dict[str, Any]
    stage: str
    example: dict[str, Any] | None = None
    from_game: bool = False
    told: bool = False
    brisk: bool = False
    reads: int = 0
    marked: tuple[int, ...] = ()
    tens: int | None = None
    helped: bool = False
    second_try: bool = False
    touched: bool = False
    restarts: bool = Field(False, exclude=True)
    """Whether the question must start again, because it was saved in a format with other stages."""


PLAIN_CORNER_FIELDS = sorted(Corner.model_fields.keys() - {"question", "example", "restarts"})


class Asking(TypedDict):
    luck: int
    asked: tuple[int, ...]
    skills: tuple[str, ...]
    tallies: NotRequired[tuple[tuple[int, int, tuple[str, ...]], ...]]
    """For each seat: questions noted, those that were evidence, and the examples seen."""
    interruptions: NotRequired[int]
    last_turn: NotRequired[int]


class Progress(TypedDict):
    """What a table must know, beyond the record, to carry on where it was."""

    format: Literal[2]
    version: int
    played: float
    stand_ins: list[int]
    waiting: list[dict[str, Any]]
    """The scenes still to be shown, each with its kind under "scene"."""
    extras: dict[str, Any]
    """Whatever else this kind of game needs to carry on."""
    quiet: NotRequired[list[int]]
    skipped: NotRequired[list[int]]
    asking: NotRequired[Asking]
    first_game: NotRequired[bool]
    """A game that was saved without this field has no scene for the cheer."""


class _Progress1(_Form):
    version: int
    played: float
    unpresented: int
    hints_spent: int
    peeked: bool
    masters: list[int]
    stand_ins: list[int]

    def upgraded(self) -> Progress:
        """Upgrade a format that kept only a count of scenes. play/saving.py rebuilds them."""
        return Progress(
            format=2,
            version=self.version,
            played=self.played,
            stand_ins=self.stand_ins,
            waiting=[{"scene": "last", "count": self.unpresented}] if self.unpresented else [],
            extras=self.model_dump(include={"hints_spent", "peeked", "masters"}),
        )


_SEAT_FORMS, _SEATS = TypeAdapter(tuple[_Seat, ...]), TypeAdapter(tuple[Seat, ...])
_ANY_PROGRESS: TypeAdapter[Progress | _Progress1] = TypeAdapter(
    Annotated[Progress | _Progress1, Field(union_mode="left_to_right")]
)


def write_seats(seats: tuple[Seat, ...]) -> str:
    return _SEAT_FORMS.dump_json(_SEAT_FORMS.validate_python(seats)).decode()


def read_seats(column: str) -> tuple[Seat, ...]:
    return _SEATS.validate_python(_SEAT_FORMS.dump_python(_SEAT_FORMS.validate_json(column)))


def without_corners_of(seat: int, progress: Progress) -> Progress:
    for scene in progress["waiting"]:
        if "corners" in scene:
            scene["corners"] = [each for each in scene["corners"] if each["seat"] != seat]
    return progress


def read_progress(column: str) -> Progress:
    progress = _ANY_PROGRESS.validate_json(column)
    return progress.upgraded() if isinstance(progress, _Progress1) else progress
