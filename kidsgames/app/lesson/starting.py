"""Making the table for a party that has gathered."""

from collections.abc import Sequence
from dataclasses import replace

from kidsgames.app.games import Games
from kidsgames.play.table import Table
from kidsgames.play.tables import Tables
from kidsgames.school import timing
from kidsgames.school.activities import QUESTIONS, next_world
from kidsgames.school.focus import skills_for
from kidsgames.school.lesson import Lesson
from kidsgames.school.seating import Player
from kidsgames.settings import Questions, TableSettings, settings_for, settings_for_questions
from kidsgames.store import games, learners, settings
from kidsgames.times import Now

_LITTLE_TIME_SECONDS = 8 * 60
_LEAST_MINUTES = 2


async def new_table(
    tables: Tables,
    now: Now,
    lesson: Lesson,
    players: Sequence[Player],
    tablet: str,
    *,
    is_game: bool,
    seconds: float | None,
) -> Table:
    """Make a table whose game, counting included, is over within `seconds`."""
    database, children = tables.database, [each.child for each in players if each.child]
    wishes = await database.run(settings.load)
    if is_game and lesson.game != QUESTIONS:
        game, first = lesson.game, None
        chosen = _within(settings_for(players, wishes), seconds, len(players))
    else:
        game, first = next_world(wishes, await database.run(games.last_world, tablet)), 0
        chosen = settings_for_questions(wishes)
    known = await database.run(learners.load, children, now().date())
    chosen = replace(chosen, skills=skills_for(lesson, known, chosen.skills))
    return await Games(tables, now).start(game, players, chosen, tablet, first)


def _within(chosen: TableSettings, seconds: float | None, players: int) -> TableSettings:
    """Set the time limit to fit `seconds`. With little time, ask fewer questions in the game."""
    if seconds is None:
        return chosen
    minutes = max((seconds - timing.last_round(players)) / 60, _LEAST_MINUTES)
    questions = Questions.FEW if seconds < _LITTLE_TIME_SECONDS else chosen.questions
    return replace(chosen, minutes=min(chosen.minutes or minutes, minutes), questions=questions)
