"""The farm grows by playing, belongs to a family or a group, and never shrinks."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kidsgames.app import App
from kidsgames.app.farms import Farm
from kidsgames.cli import app as cli
from kidsgames.i18n import Language
from kidsgames.model import Access
from kidsgames.rules.game import GameName, Stop
from kidsgames.school.seating import Player, with_guest
from kidsgames.settings import TableSettings
from kidsgames.store import farms
from kidsgames.store.database import DATABASE, borrow
from kidsgames.times import local_now
from tests.play.test_questions import play_out
from tests.store.samples import TODAY, bring_in, named

KEPT = Path(__file__).parents[1] / "store" / "kept"
SCHOOL = "Ada,Ducks\nBen,Ducks\nCleo,Owls\nDev,Owls\nEli,Owls"


@pytest.fixture
def app(room):
    return App(room.tables, local_now)


@pytest.fixture
def school(room, app):
    class School:
        def enrol(self, rows):
            room.run(room.database.run(bring_in, f"name,group\n{rows}"))

        def child(self, name):
            return room.run(room.database.run(named, name))

        def begin(self, *names, tablet="tablet", public=False):
            players = [Player.of(self.child(name), TODAY, Language.EN) for name in names]
            players = players or with_guest([], 7, Language.EN)
            starting = app.games.start(
                GameName.HENS, players, TableSettings(), tablet, 0, public=public
            )
            room.watch(room.run(starting))
            while room.skip_questions().snapshot.screen != "play":
                room.press("next")

        def stop(self):
            room.press("leave", "stop")
            while room.snapshot.screen != "end":
                room.wait()

        def play(self, *names, **where):
            """Nobody wins anything."""
            self.begin(*names, **where)
            room.press("pan-0")
            self.stop()

        def farm(self, tablet="tablet"):
            return room.run(app.farms.at(tablet))

    return School()


def test_a_game_adds_one_thing_when_it_is_finished_and_only_if_somebody_played(room, school):
    school.begin()
    school.stop()
    assert [type(move) for move in room.table.sitting.record.moves] == [Stop]
    school.play(public=True)
    school.begin()
    room.press("pan-0")
    assert school.farm() == Farm(0)
    school.stop()
    room.restart()
    assert school.farm() == school.farm("another") == Farm(1)


@pytest.mark.parametrize("answering", [(), (0,)])
def test_the_questions_by_themselves_count_if_anybody_answers(room, school, answering):
    room.start("hens", intro=True, only_questions=True)
    play_out(room, answering)
    assert school.farm() == Farm(len(answering))


def test_a_family_has_one_farm_whatever_the_childrens_groups(room, app, school):
    school.play()
    school.enrol("Ada,Ducks\nCleo,Owls")
    school.play("Ada")
    school.play("Cleo")
    ada = school.child("Ada")
    room.run(app.children.save(ada, replace(ada, access=Access(less_motion=True))))
    assert school.farm() == Farm(3, calm=True)


def test_a_tablet_shows_the_farm_of_the_group_that_last_played_on_it(room, app, school):
    school.play()
    school.enrol(SCHOOL)
    school.play("Ada", "Ben")
    school.play()
    school.play("Cleo", tablet="other")
    assert (school.farm(), school.farm("other")) == (Farm(3, "Ducks"), Farm(2, "Owls"))
    assert school.farm("new") == Farm(2, "Owls")
    school.play("Ada", "Dev")
    classes = [app.farms.of_children([school.child(name).id]) for name in ("Ben", "Eli")]
    assert [room.run(farm).games for farm in classes] == [4, 3]


def test_a_farm_outlives_an_erased_child_and_moves_up_with_its_group(room, app, school):
    school.enrol(f"{SCHOOL}\nFay,Chicks\nGus,Chicks\nHal,Chicks\nIvy,Chicks")
    for name in ("Cleo", "Ada", "Ada"):
        school.play(name)
    room.run(app.erasure.erase(school.child("Ada").id))
    leavers = {school.child(name).id for name in ("Cleo", "Dev", "Eli")}
    moves, shown = {"Chicks": "Ducks", "Ducks": "Owls"}, room.run(app.children.everyone())
    room.run(app.erasure.begin_new_year(moves, leavers, shown))
    grown = [room.run(room.database.run(farms.grown, group)) for group in ("Ducks", "Owls")]
    assert grown == [0, 2]


def test_a_farm_follows_its_children_when_their_group_is_renamed(room, app, school):
    school.enrol(SCHOOL)
    school.play("Cleo")
    for name, group in (("Cleo", "Wrens"), ("Dev", "Wrens"), ("Eli", "Ducks")):
        child = school.child(name)
        room.run(app.children.save(child, replace(child, group=group)))
    school.play("Dev")
    assert school.farm() == Farm(2, "Wrens")
    shown = room.run(app.children.everyone())
    room.run(app.erasure.begin_new_year({"Wrens": "Swans"}, set(), shown))
    assert school.farm() == Farm(2, "Swans")
    assert room.run(room.database.run(farms.grown, "Ducks")) == 0


def test_games_from_before_the_upgrade_count_and_a_backup_holds_the_farm(tmp_path):
    shutil.copy(KEPT / "moments.sqlite3", tmp_path / DATABASE)
    with borrow(tmp_path) as db:
        assert (farms.group_at(db, "any"), farms.grown(db, "Tulips")) == ("Tulips", 2)
    backup, other = str(tmp_path / "copy.sqlite3"), tmp_path / "other"
    for command, folder in (("backup", tmp_path), ("restore", other)):
        assert CliRunner().invoke(cli, [command, backup, "--data-dir", str(folder)]).exit_code == 0
    with borrow(other) as db:
        assert farms.grown(db, "Tulips") == 2
