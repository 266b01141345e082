"""What a game offers its page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from kidsgames.i18n import Language, Line
from kidsgames.play.board import Board
from kidsgames.play.snapshot import Snapshot
from kidsgames.settings import TableSettings
from kidsgames.views.parts import Child
from kidsgames.views.table.scenery import Sights

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Prompt:
    shown: Line
    spoken: tuple[Line, ...]
    effect: str = ""
    """The name of a sound effect in static/js/effects.js."""
    face: str | None = None
    """A picture for the speech bubble, in the badge's place."""
    languages: tuple[Language, ...] = ()
    """The languages to say it in. With none, it is said in the screen's own."""
    beat: str = ""
    """When this changes the prompt is said again, though its words are the same."""
    preamble: tuple[Line, ...] = ()
    """Sentences that the caption shows before `shown`."""


def saying(
    shown: Line, effect: str = "", *, after: tuple[Line, ...] = (), face: str | None = None
) -> Prompt:
    return Prompt(shown, (*after, shown), effect, face)


@dataclass(frozen=True)
class Switch:
    """Something for the players to choose on "Who is playing?"."""

    name: str
    """Its page hook, and its field in both Wishes and TableSettings."""
    art: str
    caption: Line
    said: Line
    """The line that is said when it is switched on."""


class Diner(NamedTuple):
    """One of the game's own characters at the feast: three pictures, and what a poke plays."""

    hungry: str
    pleased: str
    food: str
    effect: str


@dataclass(frozen=True, kw_only=True)
class Look(Generic[B]):
    title: Line
    switches: Sequence[Switch] = ()
    """The game's own switches, beside those that every game has."""
    styles: Sequence[str]
    scripts: Sequence[str] = ()
    deferred_scripts: Sequence[str] = ()

    board: Callable[[Snapshot[B]], Sequence[Child]]
    controls: Callable[[Snapshot[B]], Sequence[Child]]
    seat_controls: Callable[[Snapshot[B], int], Child] = lambda snapshot, seat: None
    prompt: Callable[[Snapshot[B]], Prompt]
    """The prompt for a turn, and for its reveal."""
    in_view: Callable[[Snapshot[B]], Sequence[Line]]
    """What a screen reader must tell of the board."""

    story: Callable[[int], Line]
    who_starts: Line
    who_starts_picture: str
    rules: Callable[[TableSettings], Mapping[str, Line]]
    """The rule in a sentence or two, each by the phase of a first turn in which it is said."""
    touch_effect: str
    """The sound of counting or giving one thing."""
    sights: Sights
    feast: Callable[[int], Line]
    """The call to the table, in each of its variants."""
    hosts: tuple[Diner, Diner]
    guests: Sequence[tuple[str, str]]
    """Those who are served at the feast: each a picture in art/farm/, and what a poke plays."""
    cheer: Line


AnyLook = Look[Any]
