"""How many questions a game asks, and how long it all takes."""

import io
import json
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from kidsgames.learning import SKILLS, Learner
from kidsgames.model import Settings
from kidsgames.rules.game import GameName
from kidsgames.school.seating import settings_for_questions
from scripts.maths_figures.clock import Pace, Timing
from scripts.maths_figures.table import USUAL, Child, Party, Played
from scripts.model_children import Slipper

RELEASE = "c8e5e76"
LATER_GAMES = 5
_HERE = Path(__file__).parent


class Fewest(NamedTuple):
    questions: int
    skills: int


class Games(NamedTuple):
    first: list[Played]
    """With an example of every kind of question."""
    later: list[Played]


def party_of(ages: Sequence[int], pace: Pace) -> Party:
    """Each knows a skill to within a step of where their age starts."""

    def child(age: int) -> Child:
        usual = Learner.aged(age).step
        knows = {skill: max(1, usual(skill) + pace.rng.randint(-1, 1)) for skill in SKILLS}
        return Child(age, Slipper(knows, pace.rng))

    return Party([child(age) for age in ages], pace)


def fewest(parties: Iterable[Sequence[int]], *, short: bool) -> Fewest:
    """For any one child, in a first or a second game."""
    pace, asked = Pace(Random(0)), []
    for ages in parties:
        party = party_of(ages, pace)
        for name in pace.rng.sample(list(GameName), len(GameName)):
            asked += party.play(name, party.settings(Settings(short=short))).notes
    skills = ({note.question.skill for note in notes} for notes in asked)
    return Fewest(min(map(len, asked)), min(map(len, skills)))


def games(name: GameName, ages: Sequence[int], slowness: float, tables: int) -> Games:
    pace = Pace(Random(0), slowness)
    parties = [party_of(ages, pace) for _ in range(tables)]
    first = [party.play(name) for party in parties]
    return Games(first, [party.play(name) for party in parties for _ in range(LATER_GAMES)])


def only_the_questions(ages: Sequence[int], tables: int) -> list[Played]:
    pace, settings = Pace(Random(0)), settings_for_questions(USUAL)
    parties = [party_of(ages, pace) for _ in range(tables)]
    return [party.play(name, settings) for party in parties for name in GameName]


def unpack_release(folder: Path) -> None:
    command = ["git", "archive", RELEASE, "kidsgames", "locales"]
    archive = subprocess.check_output(command, cwd=_HERE.parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def released_games(
    folder: Path, name: GameName, ages: Sequence[int], slowness: float, tables: int
) -> list[Timing]:
    wish = json.dumps([name, ages, slowness, tables * LATER_GAMES])
    command = [sys.executable, str(_HERE / "release.py"), wish]
    timings = subprocess.check_output(command, env={"PYTHONPATH": str(folder)})
    return [Timing(*each) for each in json.loads(timings)]
