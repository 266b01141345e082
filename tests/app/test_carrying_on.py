"""The first page offers the newest unfinished game of each kind, the questions among them."""

from itertools import product

import pytest

from kidsgames.app.games import Games, SwitchedOff
from kidsgames.i18n import Language
from kidsgames.model import BADGES, Skill
from kidsgames.play.questions.round import Round
from kidsgames.rules.game import GameName
from kidsgames.school.activities import QUESTIONS
from kidsgames.school.seating import Player
from kidsgames.settings import Settings, Wishes
from kidsgames.store import settings


def offered(room, tablet="tablet", **chosen):
    games = room.run(Games(room.tables).unfinished(tablet, Settings(**chosen), sees_names=True))
    return {activity: game.id for activity, game in games.items()}


def ask(room, children=1, **chosen):
    room.run(room.database.run(settings.save, Settings(**chosen)))
    players = [Player(badge, 5, Language.EN) for badge in BADGES[:children]]
    room.watch(room.run(Games(room.tables).begin(QUESTIONS, players, Wishes(), "tablet")))
    return room.table.sitting


def test_each_kind_keeps_its_own_and_a_game_with_no_move_replaces_none(room):
    room.start("hens").press("pan-0")
    room.start("hens").press("pan-1")
    hens = room.snapshot.id
    room.start("cats").hide()
    cats = room.snapshot.id
    room.start("hens")
    assert offered(room) == {"hens": hens, "cats": cats}
    assert offered(room, games=(GameName.CATS,)) == {"cats": cats}
    assert offered(room, "another") == {}
    questions = ask(room).id
    assert offered(room) == {"hens": hens, "cats": cats, "questions": questions}


def test_a_game_is_offered_until_its_cheer(room):
    room.start("hens").roll(0, "egg")
    while room.snapshot.screen != "play":
        room.wait()
    room.press("leave", "stop")
    assert (room.snapshot.game.turns.over, room.snapshot.screen) == (True, "count")
    assert offered(room) == {"hens": room.snapshot.id}
    room.skip_questions()
    assert (room.snapshot.cheered, offered(room)) == (True, {})


@pytest.mark.parametrize("children", [1, 4])
def test_the_questions_ask_each_child_only_what_a_grown_up_chose(room, children):
    ask(room, children, skills=(Skill.GIVE, Skill.COMPARE))
    sitting, asked = room.table.sitting, set()
    while isinstance(sitting.scene, Round):
        asked |= {(corner.seat, corner.question.skill) for corner in sitting.scene.corners}
        sitting = sitting.next_scene()
    assert asked == set(product(range(children), ("give", "compare")))


def test_the_questions_borrow_each_world_in_turn_and_can_be_switched_off(room):
    assert [ask(room).game.name for _ in range(3)] == ["hens", "cats", "hens"]
    assert [ask(room, games=(GameName.CATS,)).game.name for _ in range(2)] == ["cats", "cats"]
    with pytest.raises(SwitchedOff):
        ask(room, only_questions=False)
