"""One turn to watch, and then titbits to practise on for as long as the children like."""

from dataclasses import replace
from functools import partial

from kidsgames.play.cats.tray import Tray, face_up
from kidsgames.play.demo import AUDIENCE, Beat, frame_of, pretend
from kidsgames.play.scenes import Explain
from kidsgames.play.sitting import Frame, Play, Sitting, TableChoice
from kidsgames.rules.cats import Call, Cat, Cats, Draw, Drawn, Feed, Hide, NoCall, Phase
from kidsgames.rules.game import Turns

_OPENING = (
    Beat(2.6, "draw", Draw((Cat.PINK, Cat.BLACK, Cat.ORANGE))),
    Beat(3.4, "hide", Hide()),
    Beat(2.6, move=Feed(0, Cat.PINK)),
    Beat(2.6, move=Feed(1, Cat.BLACK)),
)
_TOGETHER = (*_OPENING, Beat(2.6, move=Feed(2, Cat.ORANGE)), Beat(1.0, move=NoCall()), Beat(4.5))
_CALLED = (*_OPENING, Beat(2.6, move=Feed(2, Cat.BLUE)), Beat(2.0, "call-1", Call(1)), Beat(4.5))


def frame(real: Sitting, scene: Explain, fresh: Play) -> Frame:
    script = _TOGETHER if real.settings.together else _CALLED
    if scene.frame >= len(script):
        return _practice(real, scene, fresh)
    shown = frame_of(pretend(real, _game(real, first=0), fresh), script, scene.frame)
    move = script[scene.frame].move
    assert isinstance(shown.board, Tray)
    aim = move.cat if isinstance(move, Feed) else None
    return replace(shown, board=replace(shown.board, aim=aim))


def _practice(real: Sitting, scene: Explain, fresh: Play) -> Frame:
    kind = list(Cat)[scene.frame * 2 % len(Cat)]
    game = replace(_game(real, real.seat), phase=Phase.FEED, titbits=(kind,))
    play = fresh.after([Drawn((kind,))], same_turn=True)
    sitting = replace(pretend(real, game, play), id=f"practice-{scene.frame}")
    if scene.tried:
        sitting = sitting.after(Feed(0, Cat(scene.tried))).after(NoCall())
        return Frame(sitting, sitting.play.board(sitting, AUDIENCE), 2.5, practice=True)
    tray = play.board(sitting, AUDIENCE)
    assert isinstance(tray, Tray)
    feeds = [
        TableChoice(f"feed-0-{cat}", partial(real.within, replace(scene, tried=cat)), races=True)
        for cat in Cat
    ]
    tray = replace(tray, view=face_up(tray.view, [kind]))
    return Frame(sitting, tray, None, "tilt-pad", practice=True, choices=feeds)


def _game(real: Sitting, first: int) -> Cats:
    return Cats(Turns(len(real.seats), first, real.settings.together), ((),) * len(real.seats))
