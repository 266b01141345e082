"""What the first page offers: each game, and the questions by themselves."""

from typing import Final, Literal

from kidsgames.rules.game import GameName
from kidsgames.settings import Settings, TableSettings

QUESTIONS: Final = "questions"
Activity = GameName | Literal["questions"]
ACTIVITIES: Final[tuple[Activity, ...]] = (*GameName, QUESTIONS)


def on_offer(settings: Settings) -> tuple[Activity, ...]:
    return (*settings.games, QUESTIONS) if settings.only_questions else settings.games


def activity_of(game: GameName, settings: TableSettings) -> Activity:
    return QUESTIONS if settings.only_questions else game


def next_world(settings: Settings, last: GameName | None) -> GameName:
    """Choose the game whose scenery the questions use. The enabled games take turns."""
    worlds = settings.games or tuple(GameName)
    return worlds[(worlds.index(last) + 1) % len(worlds) if last in worlds else 0]
