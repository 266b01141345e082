"""A class with a term of answers, from children who know different amounts and sometimes learn."""

from datetime import timedelta
from random import Random

from kidsgames.learning import SKILLS, Note
from kidsgames.learning.kinds import KINDS
from kidsgames.store import learners, notes
from tests.store.samples import TODAY, add_game


def play_a_term(db, child, ability, weeks, a_week=14, until=TODAY, beside=None):
    """`ability` is the age whose steps the child can do, give or take a year in each skill."""
    rng, games = Random(f"{child.id} {ability}"), []
    knows = {skill: ability + rng.uniform(-0.7, 0.7) for skill in SKILLS}
    learner = learners.load(db, [child], until)[child.id]
    for week in range(weeks):
        games.append(add_game(db, [child, beside or child]))
        day = until - timedelta(weeks=weeks - 1 - week)
        for _ in range(a_week):
            # A lesson's focus, or an earlier version, may have asked a skill that isn't open.
            skill = rng.choice(list(SKILLS)) if rng.random() < 0.15 else None
            question = learner.question(rng, skill)
            step = KINDS[question.skill].steps[question.step - 1]
            can = step.age <= knows[question.skill] + week / 30 and rng.random() > 0.05
            answer = question.right if can else rng.choice(question.options)
            note = Note(question, answer if rng.random() > 0.03 else None, day, rng.random() < 0.05)
            notes.add(db, games[-1], 0, note)
            learner = learner.noted(note)
    return games
