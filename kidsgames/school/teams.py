"""The class game: teams take the seats, as guests, so nothing is noted on any child."""

from dataclasses import dataclass

from kidsgames.i18n import Language
from kidsgames.model import Skill
from kidsgames.rules.game import GameName
from kidsgames.school.seating import Player, with_guest
from kidsgames.settings import Questions, TableSettings

AGAINST_THE_ROBOT = 1


@dataclass(frozen=True)
class ClassGame:
    game: GameName
    teams: int
    """The number of teams. A single team plays a computer friend."""
    age: int
    language: Language
    short: bool = True
    questions: Questions = Questions.FEW
    skills: tuple[Skill, ...] = tuple(Skill)
    only_questions: bool = False

    @property
    def players(self) -> list[Player]:
        players: list[Player] = []
        for _ in range(self.teams):
            players = with_guest(players, self.age, self.language)
        return players

    @property
    def settings(self) -> TableSettings:
        return TableSettings(
            short=self.short,
            minutes=None,
            questions=self.questions,
            skills=self.skills,
            only_questions=self.only_questions,
            teams=True,
        )
