"""What follows the last move: the count of the scores, the cheer, and then the feast."""

from kidsgames.play.questions.maths import Situation
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.scenes import Cheer, Scene
from kidsgames.rules.game import View
from kidsgames.settings import Questions, TableSettings

_ROUNDS = {Questions.FEW: 2, Questions.SOME: 3, Questions.MANY: 5}
_LEAST_QUESTIONS = 7
"""For each child in a whole game, and one fewer in a short one. Few promises no number."""
_LEAST_EVIDENCE = 4
_CHEER_SECONDS = 9.0
_NO_WINNER_SECONDS = 3.0


def after_the_last_move(now: Situation, *, stopped: bool) -> list[Scene]:
    """Whoever ends a game early wants to be done, so the guests then need no serving."""
    if now.settings.only_questions:
        return []
    scores = [Round(Moment.SCORE)] if any(now.view.scores) else []
    rounds = 0 if stopped or now.settings.as_printed else _LEAST_QUESTIONS
    return [*scores, Cheer(), *(Round(Moment.FEAST, index) for index in range(rounds))]


def cheer_seconds(view: View) -> float:
    return _CHEER_SECONDS if any(view.scores) else _NO_WINNER_SECONDS


def usual_rounds(settings: TableSettings) -> int:
    return _ROUNDS[settings.questions]


def serving(now: Situation, round: Round) -> list[int]:
    """Everyone serves the usual rounds. Any more are for children who have had few questions."""
    if round.index < usual_rounds(now.settings):
        return now.children
    if now.settings.questions is Questions.FEW or now.settings.teams:
        return []

    def is_owed_one(seat: int) -> bool:
        tally = now.maths.tallies[seat]
        lacks_evidence = tally.evidence < _LEAST_EVIDENCE and round.index < _LEAST_EVIDENCE
        return lacks_evidence or tally.noted < _LEAST_QUESTIONS - now.settings.short

    # A child who is owed nothing would rather serve too than sit and watch.
    is_needed = any(is_owed_one(seat) for seat in now.children if seat not in now.quiet)
    return now.children if is_needed else []
