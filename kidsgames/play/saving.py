"""A sitting as it is saved, and as it resumes."""

import logging
from dataclasses import replace
from datetime import date
from sqlite3 import Connection
from typing import Any

from kidsgames.learning import Learner, Question
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.questions import Arrangement, Origin
from kidsgames.model import Skill
from kidsgames.play import feast
from kidsgames.play.games import PLAYS
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.maths import Maths, Tally
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.scenes import Cheer, Explain, Reveal, Scene, Story, WhoStarts
from kidsgames.play.sitting import LastMove, Sitting
from kidsgames.rules.game import Stop, TimeUp
from kidsgames.store import game_forms as forms
from kidsgames.store import games, questions
from kidsgames.store.games import SavedGame

_LARGEST = 99
_PLAIN_SCENES: dict[str, Scene] = {
    "who-starts": WhoStarts(),
    "reveal": Reveal(),
    "cheer": Cheer(),
    "story": Story(),
}
_EARLIER_MOMENTS = {
    "ready": Moment.FEAST,
    "win": Moment.TURN,
    "between": Moment.REFILL,
    "score": Moment.SCORE,
    "lacking": Moment.TURN,
    "meal": Moment.FEAST,
    "by-themselves": Moment.PICNIC,
}
"""Today's moment for each one in the older stored scene called "round"."""

log = logging.getLogger(__name__)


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
        finished=sitting.cheered,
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
            first_game=sitting.first_game,
            asking=forms.Asking(
                luck=maths.luck,
                asked=tuple(tally.dealt for tally in maths.tallies),
                skills=maths.skills,
                tallies=tuple(tally[1:] for tally in maths.tallies),
                interruptions=maths.interruptions,
                last_turn=maths.last_turn,
            ),
        ),
    )


def only_ends_a_reveal(before: Sitting, after: Sitting) -> bool:
    """The end of a reveal isn't worth a write: a game that resumes just shows the reveal again."""
    if before.waiting != (Reveal(),) or before.aside or before.game.turns.over:
        return False
    return after == replace(before.next_scene(), played=after.played, today=after.today)


def with_learners(db: Connection, id: str, today: date) -> SavedGame | None:
    game = games.load(db, id)
    return game and replace(game, learners=games.learners_at(db, game, today))


def reseated(db: Connection, sitting: Sitting, today: date) -> Sitting:
    """Reads the sitting's children from the store again. An erased child's question is dropped."""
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
        first_game=progress.get("first_game", False),
        stand_ins=frozenset(progress["stand_ins"]),
        quiet=frozenset(progress.get("quiet", ())),
        skipped=frozenset(progress.get("skipped", ())),
    )
    forms_read = progress["waiting"]
    waiting = [scene for form in forms_read for scene in _read(form, sitting)]
    is_earlier = "first_game" not in progress
    if is_earlier and forms_read and now.turns.over:
        waiting = _with_the_cheer(waiting, sitting)
    return sitting.awaiting(tuple(waiting))


def _maths(game: SavedGame) -> Maths:
    learners = game.learners or tuple(Learner.aged(seat.age) for seat in game.seats)
    asking = game.progress.get("asking")
    if not asking or len(asking["asked"]) != len(learners):
        return Maths.of(learners, luck=len(game.record.moves))
    rest = dict(enumerate(asking.get("tallies", ())))
    tallies = []
    for seat, dealt in enumerate(asking["asked"]):
        noted, evidence, examples = rest.get(seat, (dealt, dealt, ()))
        tallies.append(Tally(dealt, noted, evidence, tuple(map(Skill, examples))))
    return Maths(
        learners,
        asking["luck"],
        tuple(tallies),
        tuple(map(Skill, asking["skills"])),
        asking.get(
            "interruptions", len(game.record.moves) // PLAYS[game.record.opening.name].pacing.moves
        ),
        asking.get("last_turn", -1),
    )


def _written(scene: Scene) -> dict[str, Any]:
    if isinstance(scene, Round):
        corners = [_corner_form(corner).model_dump() for corner in scene.corners]
        return {"scene": "questions", "at": [scene.moment, scene.index], "corners": corners}
    # Any other scene is part of the story, which is told again from its beginning.
    return {"scene": next((k for k, each in _PLAIN_SCENES.items() if each == scene), "story")}


def _corner_form(corner: Corner) -> forms.Corner:
    return forms.Corner(
        question=questions.written(corner.own),
        example=questions.written(corner.example) if corner.example else None,
        **{name: getattr(corner, name) for name in forms.PLAIN_CORNER_FIELDS},
    )


def _read(form: dict[str, Any], sitting: Sitting) -> list[Scene]:
    match form:
        case {"scene": "questions", "at": [moment, index], "corners": list(written)}:
            return _round(Round(Moment(moment), index), written, sitting)
        case {"scene": "round", "at": [moment, index, _], "corners": list(written)}:
            round = Round(_EARLIER_MOMENTS[moment], index)
            if written or round.moment in (Moment.SCORE, Moment.PICNIC):
                return _round(round, list(map(_upgraded, written)), sitting)
            return []
        case {"scene": "last", "count": count}:
            return _last_scenes(sitting, count)
        case {"scene": name} if name in _PLAIN_SCENES:
            return [_PLAIN_SCENES[name]]
    raise ValueError(f"unknown scene: {form}")


def _round(round: Round, written: list[Any], sitting: Sitting) -> list[Scene]:
    """A damaged question is left out, and the game carries on without it."""
    corners: dict[int, Corner] = {}
    for form in written:
        try:
            corner = _corner(forms.Corner.model_validate(form), sitting)
        except (ValueError, LookupError, TypeError) as error:
            log.error("A saved question is damaged, and has been left out: %r", error)
        else:
            corners[corner.seat] = corner
    return [replace(round, corners=tuple(corners.values()))] if corners or not written else []


def _corner(form: forms.Corner, sitting: Sitting) -> Corner:
    fields = {name: getattr(form, name) for name in forms.PLAIN_CORNER_FIELDS}
    fields["stage"] = Stage(form.stage)
    example = questions.read(form.example) if form.example else None
    own = questions.read(form.question)
    corner = Corner(game=sitting.game.name, own=own, example=example, **fields)
    if corner.seat not in sitting.people or not all(map(_is_sound, {corner.own, corner.question})):
        raise ValueError("its seat or its numbers are out of range")
    if form.restarts:
        corner = corner.begun()
    piles, tens = range(len(corner.counting.piles)), (None, *range(0, corner.own.options[-1], 10))
    if len({*corner.marked} & {*piles}) != len(corner.marked) or corner.tens not in tens:
        corner = replace(corner, marked=(), tens=None)
    if corner.is_counting and not piles:
        raise ValueError("there is nothing to count")
    return corner.interrupted()


def _is_sound(question: Question) -> bool:
    numbers, right = question.numbers, question.right
    if right not in question.options or max(map(abs, numbers)) > _LARGEST:
        return False
    if question.skill is Skill.COMPARE:
        looks = 0 if question.arrangement is Arrangement.NUMERALS else len(numbers)
        has_looks = len(question.sizes) == len(question.lengths) == looks
        return len(numbers) > 1 and has_looks and {*question.sizes, *question.lengths} <= {1, 2, 3}
    return right == KINDS[question.skill].right(numbers) and 0 <= right <= _LARGEST


def _upgraded(form: dict[str, Any]) -> dict[str, Any]:
    """Upgrade a corner of the older "round" scene.

    It restarts, with its example as the question.
    """
    is_done = form["stage"] in ("pleased", "done") and not form["example"]
    kept = ("seat", "number", "question", "helped", "touched")
    return {name: form[name] for name in kept} | {
        "stage": Stage.SOLVED if is_done else Stage.ASK,
        "restarts": not is_done,
        "told": form["question"]["origin"] == Origin.BEYOND,
        "second_try": form["noted"],
    }


def _with_the_cheer(waiting: list[Scene], sitting: Sitting) -> list[Scene]:
    """Add the cheer to a game that was saved without one, and keep the scene that was on screen."""
    ending = feast.after_the_last_move(sitting.situation, stopped=Stop() in sitting.record.moves)
    if sitting.settings.only_questions:
        return waiting
    return [*waiting, *ending[ending.index(Cheer()) :]]


def _last_scenes(sitting: Sitting, count: int) -> list[Scene]:
    """Rebuild format 1's scenes from their count: a reveal, the win's count, and each score's."""
    if sitting.last is None:
        return [WhoStarts()]
    now = sitting.situation
    scores = len(now.children) if now.view.turns.over and any(now.view.scores) else 0
    won = any(each.won and each.seat in now.children for each in now.occasions)
    return [
        *([Reveal()] if count > scores + won else []),
        *([Round(Moment.TURN)] if won and count > scores else []),
        *([Round(Moment.SCORE)] if scores else []),
    ]
