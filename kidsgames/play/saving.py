"""A sitting as it is saved, and as it resumes."""

from dataclasses import replace
from datetime import date
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter

from kidsgames.learning import Learner
from kidsgames.model import Skill
from kidsgames.play.games import PLAYS
from kidsgames.play.questions import moments
from kidsgames.play.questions.corner import Corner
from kidsgames.play.questions.dealing import opened
from kidsgames.play.questions.maths import Maths
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.scenes import Explain, Reveal, Scene, Story, WhoStarts
from kidsgames.play.sitting import LastMove, Sitting
from kidsgames.rules.game import TimeUp
from kidsgames.store import game_forms as forms
from kidsgames.store import games, questions
from kidsgames.store.games import SavedGame

_CORNERS = TypeAdapter(tuple[Corner, ...])


def saved(sitting: Sitting) -> SavedGame:
    over, maths = sitting.game.turns.over, sitting.maths
    return SavedGame(
        id=sitting.id,
        seats=sitting.seats,
        settings=sitting.settings,
        record=sitting.record,
        learners=maths.learners,
        notes=maths.notes,
        over=over,
        finished=over and not sitting.waiting,
        told=not sitting.settings.only_questions
        and not any(isinstance(scene, Story | Explain) for scene in sitting.waiting),
        progress=forms.Progress(
            format=2,
            version=sitting.version,
            played=sitting.played,
            stand_ins=sorted(sitting.stand_ins),
            waiting=[_written(scene) for scene in sitting.waiting],
            extras=sitting.play.saved(),
            quiet=sorted(sitting.quiet),
            skipped=sorted(sitting.skipped),
            asking=forms.Asking(
                luck=maths.luck, asked=maths.asked, skills=maths.skills, last_round=maths.last_round
            ),
        ),
    )


def only_ends_a_reveal(before: Sitting, after: Sitting) -> bool:
    """That is worth no write. If nobody moves again, the game resumes with the reveal."""
    if before.waiting != (Reveal(),) or before.aside or before.game.turns.over:
        return False
    return after == replace(before.next_scene(), played=after.played, today=after.today)


def with_learners(db: Connection, id: str, today: date) -> SavedGame | None:
    game = games.load(db, id)
    return game and replace(game, learners=games.learners_at(db, game, today))


def reseated(db: Connection, sitting: Sitting, today: date) -> Sitting:
    """With its children as the store now has them. An erased child's corner goes with them."""
    if (game := with_learners(db, sitting.id, today)) is None:
        return sitting
    erased = [seat.child for seat in sitting.seats] != [seat.child for seat in game.seats]
    sitting = replace(
        sitting, seats=game.seats, maths=replace(sitting.maths, learners=game.learners)
    )
    return replace(sitting, aside=None).awaiting(resumed(game).waiting) if erased else sitting


def resumed(game: SavedGame) -> Sitting:
    progress, now, last = game.progress, game.record.opening, None
    play = PLAYS[now.name]
    for move, (before, step) in zip(game.record.moves, game.record.steps(), strict=True):
        now = step.game
        if not isinstance(move, TimeUp):
            play = play.after(step.events, same_turn=now.turns.taken == before.turns.taken)
            last = before, step.events
    sitting = Sitting(
        game.id,
        game.seats,
        game.settings,
        game.record,
        now,
        play.restored(progress["extras"]),
        _maths(game),
        last and LastMove(last[0].view(), last[1]),
        # A page from before the restart must be stale, even one that saw the reveal end.
        version=progress["version"] + 1 + (progress["waiting"] == [_written(Reveal())]),
        played=progress["played"],
        stand_ins=frozenset(progress["stand_ins"]),
        quiet=frozenset(progress.get("quiet", ())),
        skipped=frozenset(progress.get("skipped", ())),
    )
    waiting = (scene for form in progress["waiting"] for scene in _read(form, sitting))
    return sitting.awaiting(tuple(waiting))


def _maths(game: SavedGame) -> Maths:
    learners = game.learners or tuple(Learner.aged(seat.age) for seat in game.seats)
    if asking := game.progress.get("asking"):
        skills = tuple(map(Skill, asking["skills"]))
        return Maths(learners, asking["luck"], asking["asked"], skills, asking["last_round"])
    return Maths(learners, luck=len(game.record.moves), asked=(0,) * len(learners))


def _written(scene: Scene) -> dict[str, Any]:
    match scene:
        case Round(moment, place, of, corners):
            written = [
                forms.corner_form(vars(each) | {"question": questions.written(each.question)})
                for each in corners
            ]
            return {"scene": "round", "at": [moment, place, of], "corners": written}
        case WhoStarts():
            return {"scene": "who-starts"}
        case Reveal():
            return {"scene": "reveal"}
    return {"scene": "story"}  # one that was cut off is told from its beginning


def _read(form: dict[str, Any], sitting: Sitting) -> list[Scene]:
    match form:
        case {"scene": "round", "at": [moment, place, of], "corners": written}:
            read = map(forms.corner_form, written)
            corners = _CORNERS.validate_python(
                [each | {"question": questions.read(each["question"])} for each in read]
            )
            return [opened(Round(Moment(moment), place, of, corners))]
        case {"scene": "who-starts"}:
            return [WhoStarts()]
        case {"scene": "reveal"}:
            return [Reveal()]
        case {"scene": "story"}:
            return [Story()]
        case {"scene": "last", "count": count}:
            return _last_scenes(sitting, count)
    raise ValueError(f"unknown scene: {form}")


def _last_scenes(sitting: Sitting, count: int) -> list[Scene]:
    """Progress of format 1 kept only how many were left of: reveal, win's count, each score's."""
    if sitting.last is None:
        return [WhoStarts()]
    counters = [seat for seat in sitting.children if sitting.seats[seat].help.counts]
    prize = sitting.play.prize(sitting.last.events)
    scores = len(counters) if sitting.game.turns.over and any(sitting.view.scores) else 0
    counts = scores + bool(prize and prize.seat in counters)
    return [
        *([Reveal()] if count > counts else []),
        *([Round(Moment.WIN)] if count > scores and counts > scores else []),
        *(moments.at_the_end(sitting)[:1] if scores else []),
    ]
