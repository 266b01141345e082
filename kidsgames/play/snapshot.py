"""All that a page is told about its table. Nothing face down is in here."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from kidsgames.i18n import Language
from kidsgames.learning.counting import Count
from kidsgames.model import Seat, TableSettings
from kidsgames.play import demo
from kidsgames.play.choices import choices
from kidsgames.play.feeding import all_slide, call_is_timed, sliding
from kidsgames.play.scenes import Explain, Peek, Reveal, Scene, Screen
from kidsgames.play.sitting import Sitting, Turn
from kidsgames.rules import hens
from kidsgames.rules.cats import CatsView, Phase, Verdict
from kidsgames.rules.game import Event, GameName, View


@dataclass(frozen=True)
class Snapshot:
    id: str
    name: GameName
    version: int
    seats: tuple[Seat, ...]
    settings: TableSettings
    game: View
    """The game as the rules have it."""
    board: View
    """The game as the board shows it: during a reveal, still the turn that has just ended."""
    events: tuple[Event, ...]
    screen: Screen
    scene: Scene | None
    choices: frozenset[str]
    turn: Turn
    computers: frozenset[int]
    about_to_count: frozenset[int]
    sliding: tuple[int, ...]
    all_slide: bool
    call_is_timed: bool
    day_gone: float | None
    """How much of the time limit has passed, from 0 to 1."""
    demo: "Snapshot | None" = None
    """The pretend game that the board shows instead, while explaining."""
    hand: str | None = None
    practice: bool = False
    driver: str | None = None
    """The view whose tilt counts."""
    trouble: Exception | None = None
    """Why moves can't be saved just now."""
    closed: bool = False
    paused: bool = False

    @cached_property
    def focus(self) -> int:
        """The seat that the screen speaks to."""
        if self.screen is Screen.END:
            return self.game.winners[0]
        for event in self.events:
            if isinstance(event, Verdict) and event.caller is not None:
                return event.caller
        return self.scene.seat if isinstance(self.scene, Count) else self.board.turns.seat

    @property
    def language(self) -> Language:
        return self.seats[self.focus].language

    @property
    def is_new_turn(self) -> bool:
        return self.screen is Screen.PLAY and self.game.phase in (hens.Phase.PLACE, Phase.DRAW)

    @property
    def ready(self) -> bool:
        """Whether a person's move would count."""
        held = self.trouble or self.paused
        if self.screen is not Screen.PLAY or self.focus in self.computers or held:
            return False
        return self.game.phase is not Phase.WAIT or any("call-" in name for name in self.choices)


def snapshot(sitting: Sitting, rng: Random) -> Snapshot:
    scene, limit = sitting.scene, sitting.settings.seconds
    board = scene.board if isinstance(scene, Reveal) else sitting.view
    shot = Snapshot(
        id=sitting.id,
        name=sitting.game.name,
        version=sitting.version,
        seats=sitting.seats,
        settings=sitting.settings,
        game=sitting.view,
        board=_face_up(sitting) if isinstance(scene, Peek) else board,
        events=scene.events if isinstance(scene, Reveal) else (),
        screen=sitting.screen,
        scene=scene,
        choices=frozenset(choices(sitting, rng)),
        turn=sitting.turn,
        computers=frozenset(filter(sitting.is_computer, sitting.game.turns.seats)),
        about_to_count=frozenset(
            count.seat for count in (scene, *sitting.aftermath) if isinstance(count, Count)
        ),
        sliding=tuple(sliding(sitting)),
        all_slide=all_slide(sitting),
        call_is_timed=call_is_timed(sitting),
        day_gone=None if limit is None else min(1, sitting.played / limit),
    )
    return _explaining(shot, sitting, scene, rng) if isinstance(scene, Explain) else shot


def _explaining(shot: Snapshot, real: Sitting, scene: Explain, rng: Random) -> Snapshot:
    frame, practice = demo.frame(real, scene), demo.is_practice(real, scene)
    pretend = snapshot(frame.sitting, rng)
    if practice and not scene.fed:
        pretend = replace(pretend, board=_face_up(frame.sitting))
    return replace(shot, demo=pretend, hand=frame.hand, practice=practice)


def _face_up(sitting: Sitting) -> CatsView:
    """The titbits still on the board, shown once more."""
    view = sitting.view
    assert isinstance(view, CatsView)
    titbits = (k if t in view.on_board else None for t, k in enumerate(sitting.seen.titbits))
    return replace(view, titbits=tuple(titbits))
