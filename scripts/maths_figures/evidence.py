"""What the learner makes of model children. Only the learner runs, with no table around it."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from random import Random
from statistics import mean
from typing import NamedTuple

from kidsgames.learning import SKILLS, Learner, Note, Question
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.report import Report
from kidsgames.model import Skill
from scripts import model_children as models
from scripts.model_children import COUNTS_OUT_ANY, HABITS, Knower, Mind, Slipper

QUESTIONS = 96
GIVING_QUESTIONS = 14
A_DAY = 7
EVIDENCE_IN_A_GAME = 4
_ASKED_ENOUGH = 8
_AGES = range(3, 8)
_FIRST_DAY = date(2026, 9, 1)


class Placing(NamedTuple):
    exact: float
    too_high: float
    right: float


class Giving(NamedTuple):
    exact: float
    too_high: float
    right: float
    """The share of right answers among children who can give one or two."""
    found: float
    """The share of those who count out any amount that is secure at five or more."""


def lesson(
    learner: Learner, mind: Mind, rng: Random, skill: Skill | None = None, first: int = 0
) -> Iterator[tuple[Note, Learner]]:
    """Each note, and the learner after it, without end. `first` questions have gone before."""
    while True:
        question = learner.question(rng, skill)
        note = Note(question, mind.answer(question), _FIRST_DAY + timedelta(first // A_DAY))
        learner, first = learner.noted(note), first + 1
        yield note, learner


def asked(
    age: int, mind: Mind, rng: Random, questions: int, skill: Skill | None = None
) -> tuple[list[Note], Learner]:
    going = lesson(Learner.aged(age), mind, rng, skill)
    notes, learners = zip(*(next(going) for _ in range(questions)), strict=True)
    return list(notes), learners[-1]


def real_shares(children: int, rng: Random) -> Iterator[tuple[int, int]]:
    """Ages and levels of giving, as often as Numberbank has them."""
    ages, weights = zip(*models.CHILDREN_OF_EACH_AGE.items(), strict=True)
    for age in rng.choices(ages, weights, k=children):
        yield age, rng.choices(range(COUNTS_OUT_ANY + 1), models.PERCENT_AT_EACH_LEVEL[age])[0]


def giving(children: int, model: type[Knower] = Knower) -> Giving:
    rng, errors, rights, found = Random(0), [], [], []
    for age, level in real_shares(children, rng):
        notes, learner = asked(age, model(level, rng), rng, GIVING_QUESTIONS, Skill.GIVE)
        if level == COUNTS_OUT_ANY:
            found.append(learner.secure(Skill.GIVE) >= level)
        else:
            errors.append(learner.secure(Skill.GIVE) - level)
        if level in (1, 2):
            rights += [note.right for note in notes]
    exact, too_high = mean(e == 0 for e in errors), mean(e > 0 for e in errors)
    return Giving(exact, too_high, mean(rights), mean(found))


def placing(children: int, tiring: bool = False) -> Placing:
    """How well children who slip are placed. What they know is unrelated to age or other skills."""
    rng, errors, rights = Random(0), [], []
    for _ in range(children):
        child = Slipper.anyone(rng)
        mind: Mind = models.Tiring(child, A_DAY, tired_for=1) if tiring else child
        notes, learner = asked(rng.choice(_AGES), mind, rng, QUESTIONS)
        skills = [note.question.skill for note in notes]
        often = (skill for skill in SKILLS if skills.count(skill) >= _ASKED_ENOUGH)
        errors += [learner.secure(skill) - child.knows[skill] for skill in often]
        rights += [note.right for note in notes]
    return Placing(mean(e == 0 for e in errors), mean(e > 0 for e in errors), mean(rights))


def knowing_nothing() -> dict[str, Callable[[Random], Mind]]:
    def copier(rng: Random) -> Mind:
        def neighbours(own: Question) -> Question:
            return KINDS[own.skill].ask(rng.randint(1, min(3, SKILLS[own.skill])), rng)

        return models.Copier(neighbours, rng)

    def guesser(habit: models.Habit) -> Callable[[Random], Mind]:
        return lambda rng: models.Guesser(habit, rng)

    others = {"copying a neighbour": copier, "only watching": lambda rng: models.Watcher()}
    return {name: guesser(habit) for name, habit in HABITS.items()} | others


def called_secure(habit: str, children: int) -> float:
    """The share of all skills that is called secure, for children who know nothing."""
    rng, mind = Random(0), knowing_nothing()[habit]
    learners = [asked(rng.choice(_AGES), mind(rng), rng, QUESTIONS)[1] for _ in range(children)]
    return mean(learner.secure(skill) > 0 for learner in learners for skill in SKILLS)


def moved_up(children: int, within: int = 6) -> tuple[float, float]:
    """Of children who learn a step after 14 questions, the shares at it and secure at it."""
    rng, working, secure = Random(0), [], []
    for _ in range(children):
        skill = rng.choice(list(SKILLS))
        level = rng.randint(1, SKILLS[skill] - 1)
        _, learner = asked(rng.choice(_AGES), Slipper({skill: level}, rng), rng, 14, skill)
        going = lesson(learner, Slipper({skill: level + 1}, rng), rng, skill, first=18)
        later = [next(going)[1] for _ in range(within)]
        working.append(any(each.step(skill) > level for each in later))
        secure.append(any(each.secure(skill) > level for each in later))
    return mean(working), mean(secure)


def need_named(children: int, games: int = 4) -> float:
    """The share of new children for whom a need is named, at four answers in a game."""
    rng = Random(0)
    questions = games * EVIDENCE_IN_A_GAME
    seen = (asked(rng.choice(_AGES), Slipper.anyone(rng), rng, questions) for _ in range(children))
    return mean(Report.of(learner).need is not None for _, learner in seen)


def over_five(children: int) -> float:
    """The share of children who know two numbers that is ever asked for an answer over five."""
    rng = Random(0)
    seen = (asked(rng.choice((3, 4, 5)), Knower(2, rng), rng, QUESTIONS) for _ in range(children))
    return mean(any(note.question.right > 5 for note in notes) for notes, _ in seen)


def figures(children: int) -> Iterator[str]:
    """Each of the learner's figures in docs/simulations.md, as a line."""
    for model in (Knower, models.Repeater):
        yield f"giving, {model.__name__}: {_in_percent(giving(15 * children, model))}"
    yield f"a child who slips: {_in_percent(placing(children))}"
    yield f"and who tires: {_in_percent(placing(children, tiring=True))}"
    yield "a child who learns: working {:.0%}, secure {:.0%}".format(*moved_up(3 * children))
    yield f"a need is named after four games: {need_named(children):.0%}"
    yield f"knows two, and is ever asked for more than five: {over_five(children):.1%}"
    for habit in knowing_nothing():
        yield f"{habit}: {called_secure(habit, max(1, children // 5)):.1%} of skills called secure"


def _in_percent(shares: Giving | Placing) -> str:
    return ", ".join(f"{name} {share:.1%}" for name, share in shares._asdict().items())
