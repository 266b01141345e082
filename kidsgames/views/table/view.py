"""A table's whole page, as a function of its snapshot."""

from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import ScreenKind
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.errors import why_not_saved
from kidsgames.views.parts import Part, Value, part, root
from kidsgames.views.screen import ServerAddress
from kidsgames.views.table import prompts
from kidsgames.views.table.look import AnyLook
from kidsgames.views.table.scenery import scenery
from kidsgames.views.table.seats import seats
from kidsgames.views.table.signs import bubble, sky, turn_banner
from kidsgames.views.table.stage import staged
from kidsgames.views.table.tools import tools


def table_view(snapshot: Snapshot, look: AnyLook, server: ServerAddress | None = None) -> Part:
    """With no `server`, no other tablet is asked to join."""
    shown, turns, language = snapshot.demo or snapshot, snapshot.game.turns, snapshot.language
    prompt, stage = prompts.prompt(snapshot, look), staged(snapshot, look, server)
    world = scenery(snapshot.id, snapshot.name, look.sights)
    scene = snapshot.scene
    on_the_board = isinstance(scene, Round) and scene.is_on_the_board and bool(snapshot.corners)
    at_the_feast = snapshot.cheered or snapshot.settings.only_questions
    return root(
        "game",
        world.feast if at_the_feast else world.backdrop,
        bubble(snapshot, prompt, look),
        part("board", *look.board(shown), world.near, sky(snapshot), turn_banner(shown)),
        world.far,
        part("controls", *look.controls(shown)),
        stage and part("stage", stage, key=snapshot.version),
        not snapshot.settings.only_questions and seats(snapshot, look),
        tools(snapshot),
        scene=_under_the_finger(snapshot),
        say=[
            each.clip(heard) for heard in prompt.languages or [language] for each in prompt.spoken
        ],
        occasion=prompt.beat or turns.taken,
        said_elsewhere=not prompts.is_said_here(snapshot),
        led=snapshot.settings.teams,
        game=snapshot.name,
        phase=snapshot.game.phase,
        turn=turns.seat,
        version=snapshot.version,
        screen=snapshot.screen,
        explains=snapshot.viewer.plays
        and not snapshot.is_team_tablet
        and snapshot.screen in (ScreenKind.EXPLAIN, ScreenKind.COUNT),
        staged=stage is not None and not on_the_board,
        on_the_board=on_the_board,
        cheered=snapshot.cheered and "true",
        party=snapshot.cheered and snapshot.screen is not ScreenKind.COUNT,
        players=turns.players,
        turns_taken=turns.taken,
        open=snapshot.ready,
        watching=not snapshot.viewer.plays or (snapshot.demo is not None and not snapshot.practice),
        onlooker=not snapshot.viewer.plays,
        mirrored=snapshot.mirrored,
        hand=snapshot.hand if snapshot.viewer.plays or snapshot.hand != "next" else None,
        trouble=why_not_saved(snapshot.trouble).text(language) if snapshot.trouble else None,
        effect=f"{prompt.effect} {shown.version}" if prompt.effect else None,
        **_access(snapshot),
    )


def _access(snapshot: Snapshot) -> dict[str, Value]:
    """The controls follow the child who is playing. The look must suit all who are watching."""
    own, everyones = (
        snapshot.seats[snapshot.listener].access,
        [seat.access for seat in snapshot.seats],
    )
    anyones = "next" in snapshot.choices or snapshot.screen is ScreenKind.END
    return {
        "scanned": any(each.one_switch for each in everyones) if anyones else own.one_switch,
        "acts_on": "release" if own.on_release else "press",
        "left_handed": own.left_handed,
        "high_contrast": any(each.high_contrast for each in everyones),
        "less_motion": any(each.less_motion for each in everyones),
    }


def _under_the_finger(snapshot: Snapshot) -> str:
    """This changes whenever something new to press may appear where a finger was tapping."""
    if snapshot.screen is ScreenKind.PLAY:
        game = snapshot.game
        return f"{game.turns.taken} {game.phase} {snapshot.focus in snapshot.computers}"
    return str(snapshot.version)
