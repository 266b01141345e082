"""Giving each child their question when a round comes up."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kidsgames.learning import Learner, Question, winnings
from kidsgames.learning.choosing import best_of, next_skill
from kidsgames.learning.kinds import KINDS
from kidsgames.model import Skill
from kidsgames.play import feast
from kidsgames.play.questions import moments
from kidsgames.play.questions.corner import Corner
from kidsgames.play.questions.maths import Maths, Situation
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.questions.scripts import script_for

_QUICK = (Skill.COUNT, Skill.GLANCE, Skill.COMPARE)
"""One sentence asks these of a whole table, so a refill holds up the game least."""
_REDRAWS = 20


def dealt(now: Situation, round: Round) -> tuple[Maths, Round]:
    """The round is left with no corners if there is nobody to ask."""
    match round.moment:
        case Moment.TURN:
            maths, corners = _about_the_turn(now)
        case Moment.RECOUNT:
            maths, corner = _score_of(now, now.maths, now.view.turns.seat)
            corner = replace(corner, told=True)
            is_in_reach = corner.own.right <= maths.learners[corner.seat].number_range
            corners = [corner.helping() if is_in_reach else corner.begun()]
        case Moment.SCORE:
            maths, corners = _scores(now)
        case Moment.REFILL:
            skills = [each for each in now.settings.skills if each in _QUICK] or now.settings.skills
            maths, corners = _at_own_steps(now, now.children, skills, brisk=True)
            maths = _after_a_stop(maths, corners, now.view.turns.taken - 1)
        case Moment.FEAST:
            maths, corners = _at_own_steps(now, feast.serving(now, round), now.settings.skills)
        case Moment.PICNIC:
            seats = [] if moments.is_picnic_over(now) else now.children
            maths, corners = _at_own_steps(now, seats, now.settings.skills)
    return maths, replace(round, corners=tuple(corners))


def _about_the_turn(now: Situation) -> tuple[Maths, list[Corner]]:
    maths, rng = now.maths, now.maths.rng()
    # A game saved in an older format may be waiting to ask about a win that isn't due.
    wins = [each for each in now.occasions if each.won and each.seat in now.children]
    for occasion in moments.occasions(now) or wins:
        seat, learner = occasion.seat, maths.learners[occasion.seat]
        if now.settings.as_printed:
            maths, corner = _count(now, maths, seat, occasion.things)
            return maths, [corner.begun()]
        offered = winnings.questions_about(occasion, rng, untimed=now.untimed)
        offered = [each for each in offered if each.skill in now.settings.skills]
        fresh = [each for each in offered if each.skill not in maths.skills[-2:]]
        if question := best_of(learner, fresh, rng) or best_of(learner, offered, rng):
            example = winnings.example_of(question, rng)
            maths, corner = _corner(now, maths, seat, question, example)
            corners = [replace(corner, from_game=True).begun()]
            maths = replace(maths, skills=(*maths.skills, question.skill))
            return _after_a_stop(maths, corners, moments.turn_of(occasion, now)), corners
    return maths, []


def _scores(now: Situation) -> tuple[Maths, list[Corner]]:
    """Together has one basket, which falls to the child who counts furthest."""
    maths, corners = now.maths, []
    seats = [seat for seat in now.children if now.view.scores[seat]]
    if now.settings.together:
        seats = sorted(now.children, key=lambda seat: maths.learners[seat].number_range)[-1:]
    for seat in seats:
        maths, corner = _score_of(now, maths, seat)
        # The cheer is waiting, so only a lone score that isn't asked is counted aloud.
        corners.append(replace(corner, brisk=len(seats) > 1 or not corner.told).begun())
    return maths, corners


def _score_of(now: Situation, maths: Maths, seat: int) -> tuple[Maths, Corner]:
    scores = now.view.scores
    return _count(now, maths, seat, sum(scores) if now.settings.together else scores[seat])


def _count(now: Situation, maths: Maths, seat: int, things: int) -> tuple[Maths, Corner]:
    """An amount beyond the child's numbers is counted for them."""
    told = things > maths.learners[seat].number_range
    maths, corner = _corner(now, maths, seat, winnings.count_of(things, maths.rng()))
    return maths, replace(corner, from_game=True, told=told)


def _at_own_steps(
    now: Situation, seats: Sequence[int], allowed: Sequence[Skill], *, brisk: bool = False
) -> tuple[Maths, list[Corner]]:
    maths, rng, corners = now.maths, now.maths.rng(), []
    if not seats:
        return maths, []
    learners = [maths.learners[seat] for seat in seats]
    skill = next_skill(learners, rng, allowed=allowed, asked=maths.skills, untimed=now.untimed)
    questions = [learner.question(rng, learner.instead_of(skill, allowed)) for learner in learners]
    for _ in range(_REDRAWS):  # a table never hears "most" and "fewest" in one round
        if len({each.fewest for each in questions if each.skill is Skill.COMPARE}) > 1:
            questions = [
                learner.question(rng, each.skill) if each.fewest else each
                for learner, each in zip(learners, questions, strict=True)
            ]
    for seat, question in zip(seats, questions, strict=True):
        example = None if brisk else _example(now, learners[0], question)
        maths, corner = _corner(now, maths, seat, question, example)
        corners.append(replace(corner, brisk=brisk).begun())
    return replace(maths, skills=(*maths.skills, skill)), corners


def _example(now: Situation, learner: Learner, question: Question) -> Question | None:
    """Everyone's example of a skill is the same, so that one voice serves them all."""
    script, rng = script_for(question, now.game), Random(now.maths.luck)
    if not script.has_example:
        return None
    example = learner.example(rng, question.skill)
    if type(script_for(example, now.game)) is type(script):
        return example
    # The easiest step is played in another way, so it would show nothing about this one.
    kind = KINDS[question.skill]
    others = [
        case for case in kind.steps[question.step - 1].cases if kind.right(case) != question.right
    ]
    return kind.ask(question.step, rng, others)


def _corner(
    now: Situation, maths: Maths, seat: int, question: Question, example: Question | None = None
) -> tuple[Maths, Corner]:
    maths, number = maths.numbered(seat)
    if not now.maths.needs_example(seat, question.skill):
        example = None
    if example:
        onlookers = (group for group in now.screen_groups if group.has(seat))
        for each in filter(next(onlookers, now.screen_groups[0]).has, now.children):
            maths = maths.having_seen(each, question.skill)
    reads = maths.learners[seat].reads
    return maths, Corner(seat, number, now.game, question, example, reads=reads)


def _after_a_stop(maths: Maths, corners: Sequence[Corner], turn: int) -> Maths:
    """A round for several children takes about twice as long, and an example as long again."""
    cost = min(len(corners), 2) + any(corner.example for corner in corners)
    return replace(maths, interruptions=maths.interruptions + cost, last_turn=turn)
