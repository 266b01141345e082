"""All that one screen is told about its table. Nothing face down is in here."""

from dataclasses import dataclass, replace
from random import Random
from typing import Generic

from typing_extensions import TypeVar

from kidsgames.i18n import Language
from kidsgames.model import Seat
from kidsgames.play.basket import Basket
from kidsgames.play.board import Board
from kidsgames.play.choices import choices
from kidsgames.play.questions.asking import for_each_screen_group
from kidsgames.play.questions.corner import Corner
from kidsgames.play.questions.moments import PICNIC_SECONDS
from kidsgames.play.questions.round import Round, Voice
from kidsgames.play.scenes import Cheer, Explain, Scene, ScreenKind
from kidsgames.play.sitting import Sitting
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import Event, GameName, View
from kidsgames.settings import TableSettings

B_co = TypeVar("B_co", bound=Board, covariant=True, default=Board)


@dataclass(frozen=True)
class Snapshot(Generic[B_co]):
    id: str
    name: GameName
    version: int
    viewer: Viewer
    seats: tuple[Seat, ...]
    settings: TableSettings
    game: View
    """The game as the rules have it."""
    board: B_co
    events: tuple[Event, ...]
    """What is being revealed."""
    screen: ScreenKind
    scene: Scene | None
    focus: int
    """The seat that the screen speaks to."""
    listener: int
    """The seat whose language and access settings this screen follows."""
    language: Language
    choices: frozenset[str]
    """The names of the buttons that are lit. A watching screen gets the players'."""
    has_move: bool
    computers: frozenset[int]
    resting: frozenset[int]
    """The children who have gone, and may tap their badge to come back."""
    corners: tuple[Corner, ...]
    """The corners that this screen shows. A page must not give away their right answers."""
    voice: Voice | None
    """What is being said to those corners."""
    cheered: bool
    says_rule: bool
    """Whether this turn is the one that teaches the game."""
    day_gone: float | None
    """How much of the time limit has passed, from 0 to 1."""
    basket: Basket | None = None
    demo: "Snapshot[B_co] | None" = None
    """The pretend game that the board shows instead, while explaining."""
    hand: str | None = None
    practice: bool = False
    trouble: Exception | None = None
    """Why moves can't be saved just now."""
    closed: bool = False
    paused: bool = False
    last_game: bool | None = None
    """At home, whether the day's play ends with this game. The screen fills it in."""
    mirrored: bool = False
    """Another screen shows this table too."""

    @property
    def is_team_tablet(self) -> bool:
        """Whether this is a team's tablet, in a class game."""
        return self.settings.teams and bool(self.viewer.seats)

    @property
    def may_play_again(self) -> bool:
        """Whether the game has ended here. In a class game only the teacher may play again."""
        return self.screen is ScreenKind.END and not self.is_team_tablet and not self.last_game

    @property
    def is_new_turn(self) -> bool:
        return self.screen is ScreenKind.PLAY and self.board.turn_begins

    @property
    def ready(self) -> bool:
        """Whether a person's move on this screen would count."""
        return self.has_move and not (self.trouble or self.paused or self.focus in self.computers)


def take_snapshot(
    sitting: Sitting, viewer: Viewer, rng: Random, board: Board | None = None
) -> Snapshot:
    scene, screen, settings = sitting.scene, sitting.screen, sitting.settings
    limit = PICNIC_SECONDS if settings.only_questions and not settings.teams else settings.seconds
    board, revealed = board or sitting.play.board(sitting, viewer), sitting.revealed
    corners, voice = _corners(sitting, scene, viewer) if isinstance(scene, Round) else ((), None)
    focus, own = corners[0].seat if corners else _focus(sitting, board), viewer.own
    listener = focus if own is None or focus in own else min(viewer.seats or own)
    snapshot = Snapshot(
        id=sitting.id,
        name=sitting.game.name,
        version=sitting.version,
        viewer=viewer,
        seats=sitting.seats,
        settings=settings,
        game=sitting.view,
        board=board,
        events=revealed.events if revealed else (),
        screen=screen,
        scene=scene,
        focus=focus,
        listener=listener,
        language=sitting.seats[listener].language,
        choices=frozenset(choices(sitting, viewer if viewer.plays else Viewer(viewer.id), rng)),
        has_move=screen is ScreenKind.PLAY
        and any(
            viewer.may_press_for(each.seat) for each in sitting.play.choices(sitting, viewer, rng)
        ),
        computers=frozenset(filter(sitting.is_computer, sitting.game.turns.seats)),
        resting=sitting.stand_ins | sitting.skipped,
        corners=corners,
        voice=voice,
        cheered=sitting.cheered,
        says_rule=_says_rule(sitting),
        day_gone=None if limit is None else min(1, sitting.played / limit),
        basket=sitting.basket,
    )
    if not isinstance(scene, Explain):
        return snapshot
    frame = sitting.play.frame(sitting, scene)
    pretend = take_snapshot(frame.sitting, Viewer(viewer.id), rng, frame.board)
    return replace(snapshot, demo=pretend, hand=frame.hand, practice=frame.practice)


def _says_rule(sitting: Sitting) -> bool:
    """The rule is said in the first turn that a child takes in a first game."""
    turns = sitting.game.turns
    if not sitting.first_game or turns.taken >= turns.players:
        return False
    earlier = ((turns.first + taken) % turns.players for taken in range(turns.taken))
    return all(map(sitting.is_computer, earlier))


def _focus(sitting: Sitting, board: Board) -> int:
    if sitting.screen is ScreenKind.END or sitting.scene == Cheer():
        return sitting.view.winners[0]
    if isinstance(sitting.scene, Round):
        return sitting.scene.corners[0].seat
    return board.focus


def _corners(
    sitting: Sitting, round: Round, viewer: Viewer
) -> tuple[tuple[Corner, ...], Voice | None]:
    """A child's own tablet shows their corner alone, and nobody else's."""
    shown = [each for each in round.corners if viewer.own is None or each.seat in viewer.own]
    if not shown:
        return (), None
    askings = (at for at in for_each_screen_group(sitting, round) if shown[0] in at.corners)
    asking = next(askings, None)
    if viewer.small or (asking and asking.takes_turns and asking.corners == shown):
        shown = [each for each in shown if not each.is_finished][:1] or shown[-1:]
    return tuple(shown), asking.voice if asking else round.voices[shown[0].seat]
