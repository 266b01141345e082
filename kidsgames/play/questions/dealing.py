"""Giving each child their question when a round comes up."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kidsgames.learning import Question
from kidsgames.learning.choosing import next_skill
from kidsgames.learning.questions import Origin
from kidsgames.learning.winnings import about_a_win, count_of
from kidsgames.model import Skill
from kidsgames.play.questions import lacking
from kidsgames.play.questions.corner import Corner
from kidsgames.play.questions.maths import Maths
from kidsgames.play.questions.moments import BY_THEMSELVES_SECONDS
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.questions.voice import Voice

if TYPE_CHECKING:
    from kidsgames.play.sitting import Sitting


def dealt(sitting: "Sitting", round: Round) -> tuple[Maths, Round]:
    """It is left with no corners if there is nobody to ask."""
    maths, corners = sitting.maths, []
    if round.moment in (Moment.WIN, Moment.SCORE, Moment.RECOUNT, Moment.LACKING):
        questions = _from_the_game(sitting, round.moment)
        if round.moment is Moment.WIN and (
            few := lacking.after_a_win(sitting, _taking_part(sitting))
        ):
            round, questions = Round(Moment.LACKING), few
        for seat, question in questions.items():
            maths, number = maths.numbered(seat)
            corners.append(Corner.of(seat, number, question))
    elif (seats := _taking_part(sitting)) and not _time_is_up(sitting, round):
        skill = next_skill(
            [maths.learners[seat] for seat in seats],
            maths.rng(),
            allowed=sitting.settings.skills,
            asked=maths.skills,
            untimed=sitting.untimed,
        )
        now = sitting.game.turns.taken, sitting.played
        maths = replace(maths, skills=(*maths.skills, skill), last_round=now)
        for seat in seats:
            maths, corner = at_own_step(maths, seat, skill)
            corners.append(corner)
    return maths, opened(replace(round, corners=tuple(corners)))


def opened(round: Round) -> Round:
    """With the voice at its beginning: the sentence for everyone, then each child's own words."""
    asked = [corner.question for corner in round.corners]
    in_turn = any(each.skill is Skill.GIVE or each.fewest for each in asked)
    most_to_do_first = sorted(round.corners, key=lambda corner: -corner.question.numbers[0])
    voice = Voice(waiting=tuple(corner.seat for corner in most_to_do_first if in_turn))
    return replace(round, voices=(voice,) * len(round.voices))


def at_own_step(maths: Maths, seat: int, skill: Skill) -> tuple[Maths, Corner]:
    """A kind that is new to the child is first shown with small numbers."""
    maths, number = maths.numbered(seat)
    learner = maths.learners[seat]
    is_new = not learner.has_met(skill)
    question = (learner.example if is_new else learner.question)(maths.rng(), skill)
    return maths, Corner.of(seat, number, question, example=is_new)


def about_to_count(sitting: "Sitting") -> frozenset[int]:
    """The seats whose scores are about to be asked for."""
    moments = {scene.moment for scene in sitting.waiting if isinstance(scene, Round)}
    if Moment.SCORE in moments:
        return frozenset(_taking_part(sitting))
    prize = Moment.WIN in moments and sitting.last and sitting.play.prize(sitting.last.events)
    return frozenset({prize.seat} & {*_taking_part(sitting)} if prize else ())


def _taking_part(sitting: "Sitting") -> list[int]:
    return [seat for seat in sitting.children if sitting.seats[seat].help.counts]


def _time_is_up(sitting: "Sitting", round: Round) -> bool:
    return round.moment is Moment.BY_THEMSELVES and sitting.played >= BY_THEMSELVES_SECONDS


def _from_the_game(sitting: "Sitting", moment: Moment) -> dict[int, Question]:
    learners, rng, scores = sitting.maths.learners, sitting.maths.rng(), sitting.view.scores

    def score(seat: int) -> int:
        """A child with nothing helps to count everyone's."""
        return scores[seat] if scores[seat] and not sitting.settings.together else sum(scores)

    def counted(seat: int, things: int, *, together: bool = False) -> Question:
        """A child who has never been shown counting has the helper from the start."""
        question = count_of(learners[seat], rng, things)
        alone = learners[seat].has_met(Skill.COUNT) and not together
        return question if alone else replace(question, origin=Origin.BEYOND)

    if moment is Moment.RECOUNT:
        return {sitting.seat: counted(sitting.seat, score(sitting.seat), together=True)}
    if moment is Moment.LACKING:
        return lacking.for_all(sitting, _taking_part(sitting))
    if moment is Moment.SCORE:
        return {seat: counted(seat, score(seat)) for seat in _taking_part(sitting)}
    prize = sitting.last and sitting.play.prize(sitting.last.events)
    if not prize or prize.seat not in _taking_part(sitting):
        return {}
    seat, won = prize
    had = 0 if sitting.settings.as_printed else score(seat) - won
    question = about_a_win(learners[seat], rng, had=had, won=won)
    return {seat: counted(seat, won) if question.skill is Skill.COUNT else question}
