"""Tests' ways into the questions, and past them."""

from dataclasses import replace

from kidsgames.learning.kinds import KINDS
from kidsgames.play.questions.choices import scope
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Moment, Round


def past_the_questions(sitting):
    """As if the rounds that are up had never come. Nothing is noted."""
    while isinstance(sitting.scene, Round):
        sitting = sitting.next_scene()
    return sitting


def asking(sitting, skill, steps, moment=Moment.FEAST):
    """With one more round, in which the first children have a question at their one of `steps`."""
    maths, corners = sitting.maths, []
    for seat, step in zip(sitting.children, steps, strict=False):
        maths, number = maths.numbered(seat)
        kind, rng = KINDS[skill], maths.rng()
        question = kind.ask(step, rng)
        from_game = moment is Moment.TURN and skill in ("track", "give", "match")
        corner = Corner(seat, number, sitting.game.name, question, from_game=from_game)
        corners.append(corner.begun())
    waiting = (Round(moment, 1, tuple(corners)), *sitting.waiting)
    return replace(sitting, maths=maths, waiting=waiting, version=sitting.version + 1)


def next_press(corner, answer=None):
    """The next press of a child who means this answer, or the right one. None is to wait."""
    answer = corner.own.right if answer is None else answer
    if not corner.is_waiting or (corner.stage is Stage.HELP and not corner.to_tap):
        return None
    piles = corner.counting.piles
    fitting = [pile for pile in corner.to_tap if corner.so_far + piles[pile] <= answer]
    if corner.stage is Stage.HELP:
        name = f"count-{corner.to_tap[0]}"
    elif corner.is_giving and fitting:
        name = f"count-{fitting[0]}"
    elif corner.stage is Stage.READY or corner.is_giving:
        name = "next"
    else:
        name = f"answer-{answer // 10 * 10 if corner.tens_offered else answer}"
    return scope(corner) + name
