"""The games that a table can hold."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kidsgames.learning import Learner
from kidsgames.model import Seat
from kidsgames.play.cats.play import CatsPlay
from kidsgames.play.hens.play import HensPlay
from kidsgames.play.questions import moments
from kidsgames.play.questions.maths import Maths
from kidsgames.play.scenes import Scene, Story, WhoStarts
from kidsgames.play.sitting import Play, Sitting
from kidsgames.rules.game import GameName, Turns
from kidsgames.rules.record import Record
from kidsgames.settings import TableSettings

PLAYS: dict[GameName, Play] = {GameName.HENS: HensPlay(), GameName.CATS: CatsPlay()}


def dealt(
    id: str,
    name: GameName,
    seats: Sequence[Seat],
    settings: TableSettings,
    first: int,
    rng: Random,
    learners: Sequence[Learner] = (),
) -> Sitting:
    play = PLAYS[name]
    if settings.short and not settings.teams and (most := play.short_minutes):
        settings = replace(settings, minutes=min(settings.minutes or most, most))
    game = play.deal(Turns(len(seats), first, settings.together), seats, settings, rng)
    known = tuple(learners or (Learner.aged(seat.age) for seat in seats))
    maths = Maths.of(known, luck=rng.getrandbits(32))
    return Sitting(id, tuple(seats), settings, Record(game), game, play, maths)


def opened(sitting: Sitting, *, first_game: bool, asks_who_starts: bool) -> Sitting:
    """With the scenes that come before the first move. A picnic has only its questions."""
    if sitting.settings.only_questions:
        return sitting.awaiting(tuple(moments.picnic(teams=sitting.settings.teams)))
    scenes: tuple[Scene, ...] = (*[Story()] * first_game, *[WhoStarts()] * asks_who_starts)
    return replace(sitting, first_game=first_game).awaiting(scenes)
