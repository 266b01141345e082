"""A year of answers slows nothing down, counted in SQLite's own steps."""

from datetime import date

import pytest

from kidsgames.app.games import Games
from kidsgames.i18n import Language
from kidsgames.learning.slips import LATELY
from kidsgames.rules.game import GameName
from kidsgames.school.seating import Player
from kidsgames.settings import Wishes
from kidsgames.store import learners, notes
from tests.store.answers import add_answers, add_copies, knowing
from tests.store.samples import TODAY, bring_in, named


@pytest.fixture
def steps(room):
    """How many some work takes."""

    def steps(work):
        taken = []
        in_database(room, lambda db: db.set_progress_handler(lambda: taken.append(1), 1))
        work()
        in_database(room, lambda db: db.set_progress_handler(None, 1))
        return len(taken)

    return steps


def in_database(room, work, *args):
    return room.run(room.database.run(work, *args))


def ada_after(room, questions):
    in_database(room, bring_in, "Ada, 5")
    ada = in_database(room, named, "Ada")
    in_database(room, add_answers, ada, knowing(2), questions)
    return ada


def test_starting_a_game_costs_the_same_after_a_year_as_after_a_week(room, steps):
    ada = ada_after(room, 14)

    def begin():
        players = [Player.of(ada, date.today(), Language.EN)]
        table = room.run(Games(room.tables).begin(GameName.CATS, players, Wishes(), "tablet"))
        room.run(room.tables.delete(table.sitting.id))  # The day's limit reads today's games.

    begin()
    after_a_week = steps(begin)
    in_database(room, add_copies, ada, ada, 80)
    assert 0 < steps(begin) <= 1.05 * after_a_week


def test_the_grid_reads_only_the_latest_answers(room, steps):
    ada = ada_after(room, LATELY)

    def read():
        in_database(room, learners.load, [ada], TODAY)
        in_database(room, notes.latest, ada.id, LATELY)

    early = steps(read)
    in_database(room, add_copies, ada, ada, 14)
    assert 0 < steps(read) <= 1.05 * early
