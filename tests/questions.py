"""Tests' ways into the questions, and past them."""

from dataclasses import replace

from kidsgames.learning.kinds import KINDS
from kidsgames.play.questions.choices import scope, tens_of
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.dealing import opened
from kidsgames.play.questions.round import Moment, Round


def past_the_questions(sitting):
    """As if the rounds that are up had never come. Nothing is noted."""
    while isinstance(sitting.scene, Round):
        sitting = sitting.next_scene()
    return sitting


def asking(sitting, skill, steps):
    """With one more round, in which each child has a question at their one of `steps`."""
    maths, corners = sitting.maths, []
    for seat, step in zip(sitting.children, steps, strict=True):
        maths, number = maths.numbered(seat)
        kind, rng = KINDS[skill], maths.rng()
        corners.append(Corner.of(seat, number, kind.ask(step, rng)))
    round = opened(Round(Moment.BETWEEN, corners=tuple(corners)))
    waiting = (round, *sitting.waiting)
    return replace(sitting, maths=maths, waiting=waiting, version=sitting.version + 1)


def next_press(corner):
    """What a child who knows the answer would press in this corner."""
    right = corner.question.right
    if corner.is_giving and corner.so_far < right:
        piles = corner.counting.piles
        name = f"count-{next(p for p in corner.to_tap if piles[p] <= right - corner.so_far)}"
    elif corner.stage is Stage.HELP and corner.to_tap:
        name = f"count-{corner.to_tap[0]}"
    elif corner.stage is Stage.READY or corner.question.skill == "give":
        name = "next"
    elif corner.stage is Stage.ASK and tens_of(corner) and corner.tens is None:
        name = f"answer-{right // 10 * 10}"
    else:
        name = f"answer-{right}"
    return scope(corner) + name
