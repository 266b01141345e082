"""What can be pressed now, by name, and what each press does.

The page lights up exactly these controls, and the table accepts exactly these presses.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from kidsgames.learning.counting import Count, Stage
from kidsgames.learning.seen import hint
from kidsgames.play import chance, demo
from kidsgames.play.feeding import callers, may_call, say_yum, sliding
from kidsgames.play.scenes import Explain, Leaving, Peek, Resting, Reveal, Screen, Story, WhoStarts
from kidsgames.play.sitting import Sitting
from kidsgames.rules import cats, hens
from kidsgames.rules.game import Skip, Stop
from kidsgames.rules.record import Record

Effect = Callable[[], Sitting]
Choices = dict[str, Effect]


def choices(sitting: Sitting, rng: Random) -> Choices:
    offered = _on_this_screen(sitting, rng)
    if sitting.game.turns.over:
        return offered
    for seat in sitting.stand_ins:
        offered[f"score-{seat}"] = partial(_wake, sitting, seat)
    if not isinstance(sitting.scene, Leaving):
        offered["leave"] = partial(sitting.showing, Leaving())
    return offered


def races(name: str) -> bool:
    """Whether a press competes with others, and so belongs to a turn and not to a version."""
    return name.partition("-")[0] in ("feed", "call", "yum", "steer", "leave", "score")


def _on_this_screen(sitting: Sitting, rng: Random) -> Choices:
    match sitting.scene:
        case Story():
            return {"next": sitting.next_scene}
        case Reveal() | Peek() if sitting.untimed:
            return {"next": sitting.next_scene}
        case Explain() as scene:
            return {"next": sitting.next_scene} | _practice(sitting, scene)
        case WhoStarts():
            seats = sitting.game.turns.seats
            starts = {f"first-{seat}": partial(_start_with, sitting, seat) for seat in seats}
            return {"next": sitting.next_scene, **starts}
        case Resting():
            return {
                "next": sitting.next_scene,
                "skip": partial(sitting.after, Skip()),
                "stand-in": partial(_stand_in, sitting),
            }
        case Leaving():
            return {"next": sitting.next_scene, "stop": partial(sitting.after, Stop())}
        case Count() as count:
            return _counting(sitting, count)
    return _playing(sitting, rng) if sitting.screen is Screen.PLAY else {}


def _playing(sitting: Sitting, rng: Random) -> Choices:
    view, seat = sitting.view, sitting.game.turns.seat
    offered = _calling(sitting)
    if sitting.is_computer(seat):
        return offered
    if isinstance(view, hens.HensView):
        offered |= _hens_turn(sitting, view, rng)
    elif isinstance(view, cats.CatsView):
        offered |= _cats_turn(sitting, view, rng)
    if view.phase not in (cats.Phase.FEED, cats.Phase.WAIT):  # titbits must not be forgotten
        offered["help"] = partial(sitting.showing, Explain())
        if any(view.scores):
            offered[f"score-{seat}"] = lambda: sitting.showing(sitting.count_score(seat))
    return offered


def _hens_turn(sitting: Sitting, view: hens.HensView, rng: Random) -> Choices:
    after = sitting.after
    match view.phase:
        case hens.Phase.PLACE:
            return {f"pan-{pan}": partial(after, hens.Place(pan)) for pan in view.free_pans}
        case hens.Phase.ROLL:
            return {"die": lambda: after(chance.roll(rng))}
        case hens.Phase.CHOOSE:
            return {f"colour-{c}": partial(after, hens.Choose(c)) for c in hens.Colour}
    offered: Choices = {f"card-{c}": partial(after, hens.Flip(c)) for c in view.face_down}
    if sitting.turn.hints_spent < sitting.player.help.hints and sitting.turn.chick is None:
        offered["hint"] = partial(_ask_chick, sitting, view)
    return offered


def _cats_turn(sitting: Sitting, view: cats.CatsView, rng: Random) -> Choices:
    def draw(size: int) -> Sitting:
        return sitting.after(chance.draw(sitting.game, size, rng))

    offered: Choices = {}
    match view.phase:
        case cats.Phase.DRAW:
            offered["draw"] = partial(draw, cats.USUAL_DRAW)
            offered["draw-four"] = partial(draw, cats.MASTERS_DRAW)
            if sitting.player.help.masters_board and not sitting.player.access.taps_cats:
                masters = sitting.masters ^ {view.turns.seat}
                offered["master"] = lambda: replace(sitting, masters=masters)
        case cats.Phase.LOOK:
            offered["hide"] = partial(sitting.after, cats.Hide())
        case cats.Phase.FEED:
            offered["steer"] = lambda: sitting
            for feed in (cats.Feed(titbit, cat) for titbit in sliding(sitting) for cat in cats.Cat):
                offered[f"feed-{feed.titbit}-{feed.cat}"] = partial(sitting.after, feed)
            if sitting.player.help.peek and not sitting.turn.peeked:
                offered["peek"] = partial(_peek, sitting)
    return offered


def _calling(sitting: Sitting) -> Choices:
    offered: Choices = {}
    for seat in callers(sitting):
        if may_call(sitting, seat) and not sitting.is_computer(seat):
            offered[f"call-{seat}"] = partial(sitting.after, cats.Call(seat))
            if sitting.view.phase is cats.Phase.WAIT:
                offered[f"yum-{seat}"] = partial(say_yum, sitting, seat)
    return offered


def _counting(sitting: Sitting, count: Count) -> Choices:
    def answer(number: int) -> Sitting:
        answered, counted = count.answer(number)
        return replace(sitting.within(answered), counts=(*sitting.counts, counted))

    def tap(pile: int) -> Sitting:
        return sitting.within(count.tap(pile))

    if count.stage is Stage.ASK:
        return {f"answer-{number}": partial(answer, number) for number in count.answers}
    return {f"count-{pile}": partial(tap, pile) for pile in count.to_tap}


def _practice(sitting: Sitting, scene: Explain) -> Choices:
    if not demo.is_practice(sitting, scene) or scene.fed:
        return {}
    return {f"feed-0-{cat}": partial(sitting.within, replace(scene, fed=cat)) for cat in cats.Cat}


def _start_with(sitting: Sitting, first: int) -> Sitting:
    game = replace(sitting.game, turns=replace(sitting.game.turns, first=first))
    return replace(sitting, game=game, record=Record(game)).next_scene()


def _ask_chick(sitting: Sitting, view: hens.HensView) -> Sitting:
    card, turn = hint(view, sitting.seen), sitting.turn
    if card is None:
        return replace(sitting, turn=replace(turn, chick="shrugs"))
    return replace(sitting, turn=replace(turn, chick=card, hints_spent=turn.hints_spent + 1))


def _peek(sitting: Sitting) -> Sitting:
    return replace(sitting, turn=replace(sitting.turn, peeked=True)).showing(Peek())


def _stand_in(sitting: Sitting) -> Sitting:
    return replace(sitting, stand_ins=sitting.stand_ins | {sitting.game.turns.seat}).next_scene()


def _wake(sitting: Sitting, seat: int) -> Sitting:
    turn = replace(sitting.turn, aim=None) if seat == sitting.game.turns.seat else sitting.turn
    return replace(sitting, stand_ins=sitting.stand_ins - {seat}, turn=turn)
