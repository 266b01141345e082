"""The class game, as the teacher's board and the teams' tablets meet it."""

from random import Random

import pytest

from kidsgames.app.games import Games
from kidsgames.i18n import Language
from kidsgames.model import Skill
from kidsgames.play.scenes import Explain, Joining, Story
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import GameName
from kidsgames.school.teams import AGAINST_THE_ROBOT, ClassGame
from tests.play.conftest import VIEW
from tests.questions import asking

TEAM = Viewer("team", frozenset({0}))
AN_HOUR = 3600


def start(room, game, teams):
    wanted = ClassGame(GameName(game), teams, 5, Language.EN)
    room.watch(room.run(Games(room.tables).for_the_class(wanted, "laptop")))
    return room


@pytest.mark.parametrize("game", GameName)
def test_the_story_and_the_demonstration_step_forward_and_back(room, game):
    start(room, game, 2).press("next", "skip")
    room.table.unsubscribe(VIEW)
    start(room, game, 2)  # told before on this screen, but not to this class
    assert room.snapshot.scene == Joining()
    room.press("next")
    seen = []
    while room.snapshot.screen == "explain":
        room.advance(AN_HOUR)
        seen.append((room.snapshot.scene, room.snapshot.demo and room.snapshot.demo.board))
        if len(seen) > 1:
            room.press("back")
            assert (room.snapshot.scene, room.snapshot.demo and room.snapshot.demo.board) == seen[
                -2
            ]
            room.press("next")
        room.press("next")
    frames = len(seen) - 3
    assert [scene for scene, _ in seen] == [*map(Story, (1, 2, 3)), *map(Explain, range(frames))]
    assert frames >= 8


@pytest.mark.parametrize(
    ("game", "teams"), [("hens", 4), ("cats", 2), ("hens", AGAINST_THE_ROBOT), ("cats", 1)]
)
def test_a_whole_game_waits_for_a_press_at_every_step_and_notes_nothing_on_a_child(
    room, game, teams
):
    rng = Random(teams)
    start(room, game, teams).press("next", "skip")
    for _ in range(90):
        before = room.snapshot
        room.advance(AN_HOUR)
        snapshot = room.snapshot
        assert room.clock.next_due is None
        if snapshot.version != before.version:  # only a titbit that was already sliding
            assert before.board.aim
        if snapshot.screen == "end":
            break
        assert snapshot.day_gone is None
        assert snapshot.screen != "ask"
        assert not any(corner.question.skill is Skill.GLANCE for corner in snapshot.corners)
        moves = sorted(snapshot.choices - {"leave", "help", "back", "steer", "peek", "hint"})
        room.press("next" if "next" in moves and rng.random() < 0.5 else rng.choice(moves))
    assert len(room.table.sitting.record.moves) > 10
    noted = "SELECT count(*), count(child_id), (SELECT count(*) FROM players) FROM questions"
    asked, *of_children = room.run(room.database.run(lambda db: db.execute(noted).fetchone()))
    assert asked > 0
    assert of_children == [0, 0]


def test_answers_stay_up_until_the_teacher_goes_on_and_silence_is_taught(room):
    start(room, "hens", 2).press("next", "skip")
    room.skip_questions().run(room.table.overrule(lambda now: asking(now, Skill.COUNT, [1, 1])))
    first = room.snapshot.corners[0]
    room.press(f"0.{first.number}/answer-{first.question.right}")
    room.advance(AN_HOUR)
    assert [corner.stage for corner in room.snapshot.corners] == ["solved", "ask"]
    room.press("next")
    room.advance(AN_HOUR)
    assert [corner.stage for corner in room.snapshot.corners] == ["solved", "ask"]
    assert room.snapshot.corners[1].second_try
    room.press("next", "next")
    assert room.snapshot.screen == "play"


def test_a_class_picnic_has_no_story_and_ends_by_rounds_at_the_teachers_pace(room):
    wanted = ClassGame(GameName.CATS, 3, 5, Language.EN, only_questions=True)
    room.watch(room.run(Games(room.tables).for_the_class(wanted, "laptop")))
    room.press("next")
    while room.snapshot.screen == "count":
        room.advance(AN_HOUR)
        room.press("next")
    assert room.snapshot.may_play_again
    assert [tally.noted for tally in room.table.sitting.maths.tallies] == [8] * 3


def test_a_teams_tablet_makes_its_own_moves_and_the_board_everyones(room):
    start(room, "hens", 2).table.subscribe(TEAM, lambda snapshot: None)
    for _ in range(2):
        assert room.table.snapshot(TEAM).choices == set()
        room.press("next")
    room.press("skip")
    room.run(room.table.overrule(lambda now: asking(now, Skill.COUNT, [1, 1])))
    assert [len(room.table.snapshot(each).corners) for each in (VIEW, TEAM)] == [2, 1]
    room.skip_questions()
    assert room.table.snapshot(TEAM).choices == {f"pan-{pan}" for pan in range(6)}
    assert room.table.snapshot(TEAM).choices < room.snapshot.choices


def test_play_again_keeps_the_teams_and_the_pace_and_the_next_team_starts(room):
    old = start(room, "cats", 3).table
    new = room.run(Games(room.tables).again(old, "laptop", sees_names=True, public=False)).sitting
    assert (new.seats, new.settings) == (old.sitting.seats, old.sitting.settings)
    assert new.game.turns.first == 1
    room.press("next", "skip")
    room.restart()
    assert room.snapshot.settings == new.settings
