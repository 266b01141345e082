"""Rounds of questions, through a real table."""

from dataclasses import replace
from datetime import date

import pytest

from kidsgames.app.games import Games
from kidsgames.model import Access, Skill
from kidsgames.play.questions.choices import scope
from kidsgames.play.saving import resumed, saved
from kidsgames.play.scenes import Cheer
from kidsgames.play.viewer import Viewer
from kidsgames.rules.hens import Face, Place, Roll
from kidsgames.settings import Questions
from tests.play.conftest import VIEW
from tests.questions import asking, next_press


def put_up(room, skill, *steps):
    room.run(room.table.overrule(lambda now: asking(now, Skill(skill), steps)))
    return room.snapshot.corners


def said(room):
    return [each.clip("en").removeprefix("en/") for each in room.snapshot.voice.lines]


def hear_out(room, until):
    """All that is said from now on, speech by speech, until the corners are at these stages."""
    speeches, beat = [], None
    while True:
        if room.snapshot.voice.beat != beat:
            speeches.append(said(room))
        if stages(room) == until:
            return speeches
        beat = room.snapshot.voice.beat
        room.wait()


def stages(room):
    return [corner.stage for corner in room.snapshot.corners]


def notes(room):
    return [note for _, note in room.table.sitting.maths.notes]


def answer_round(room, seats=range(4)):
    """Those seats answer rightly. Returns the seconds that the round took."""
    version, began = room.snapshot.version, room.clock.now()
    while room.snapshot.version == version:
        own = (corner for corner in room.snapshot.corners if corner.seat in seats)
        presses = [name for corner in own if (name := next_press(corner)) in room.snapshot.choices]
        assert room.clock.now() - began < 600
        if presses:
            room.press(presses[0])
        else:
            assert room.wait() is not None
    return room.clock.now() - began


def play_out(room, seats=range(4), faces=("egg",)):
    """A hen game in which a seat rolls its one of `faces`. Returns all that happened, in order."""
    story = []
    while (now := room.snapshot).screen != "end":
        if now.screen == "count":
            story.append(now.scene.moment)
            answer_round(room, seats)
        elif now.screen == "play":
            story.append("move")
            room.luck.rig(faces=[faces[now.focus % len(faces)]] * ("die" in now.choices))
            kinds = ("pan-", "die", "card-1")  # card 1 is never red
            room.press(min(name for name in now.choices if name.startswith(kinds)))
        else:
            story += ["cheer"] * (now.scene == Cheer())
            room.press("next") if "next" in now.choices else room.wait()
    return story


def test_a_game_opens_with_a_move_and_ends_with_the_score_the_cheer_and_the_feast(room):
    story = play_out(room.start("hens", (4, 7), intro=True))
    play, ending = story[: story.index("score")], story[story.index("score") :]
    assert (play[0], play[-1]) == ("move", "move")
    assert "turn" in play
    assert "turn turn" not in " ".join(play)
    assert ending == ["score", "cheer", *["feast"] * (len(ending) - 2)]
    assert all(tally.noted >= 7 for tally in room.table.sitting.maths.tallies)
    assert all(note.answer == note.question.right for note in notes(room))


def test_a_child_who_wins_nothing_is_asked_as_often_in_turns(room):
    room.start("hens", (5, 5), questions=Questions.MANY)
    play_out(room, faces=("egg", "red"))
    assert room.snapshot.game.scores == (24, 0)
    sitting = room.table.sitting
    own = [seat for seat, note in sitting.maths.notes if note.question.origin != "step"]
    assert own.count(1) >= max(2, own.count(0) - 2)  # the winner has a score to count, too


def test_a_grown_up_chooses_how_many_and_as_printed_asks_only_for_what_was_won(room):
    def asked(**settings):
        story = play_out(room.start("hens", (7, 7), intro=True, **settings))
        return [each for each in story if each not in ("move", "cheer")]

    few, some, many = (len(asked(questions=amount)) for amount in Questions)
    assert few < some < many
    assert asked(as_printed=True) == [*["turn"] * 11, "score"]
    assert {note.question.skill for note in notes(room)} == {"count"}


@pytest.mark.parametrize(("seconds_a_turn", "after_turns"), [(15, [4, 8]), (30, [2, 4, 6, 8])])
def test_four_fill_the_bag_once_a_round_or_twice_if_slow(room, seconds_a_turn, after_turns):
    room.start("cats", (5, 5, 5, 5))
    refills = []
    for turn in range(1, 9):
        room.advance(seconds_a_turn - 10)
        room.press("draw", "hide", "feed-0-pink", "feed-1-black", "feed-2-blue")
        room.advance(11.5)
        if room.snapshot.screen == "count":
            assert (room.snapshot.scene.moment, len(room.snapshot.corners)) == ("refill", 4)
            refills.append(turn)
            answer_round(room)
    assert refills == after_turns


def test_an_arrow_leaves_the_feast_early(room):
    room.start("hens", short=True)
    while not (room.snapshot.cheered and room.snapshot.corners):
        if pans := sorted(name for name in room.skip_questions().snapshot.choices if "pan" in name):
            room.luck.rig(faces=["egg"])
            room.press(pans[0])
            room.skip_questions().press("die")
        room.wait()
    room.press("skip")
    assert room.snapshot.may_play_again


def test_a_picnic_keeps_to_the_chosen_skills_and_ends_by_the_clock(room):
    room.start("cats", (5,), intro=True, only_questions=True, skills=(Skill.GIVE, Skill.COMPARE))
    while room.snapshot.screen != "end":
        room.advance(6)
        answer_round(room)
    assert {note.question.skill for note in notes(room)} == {"give", "compare"}
    assert 165 <= room.clock.now() <= 200
    assert all(note.alone for note in notes(room))


def test_a_child_who_only_watches_the_example_gets_their_own_question(room):
    room.start("hens", (4, 4), intro=True, only_questions=True, skills=(Skill.GIVE,))
    assert all(corner.example for corner in room.snapshot.corners)
    while any(corner.example for corner in room.snapshot.corners):
        room.wait()
    room.restart()  # which shows no example again
    assert [(each.number, each.is_waiting) for each in room.snapshot.corners] == [(1, True)] * 2
    answer_round(room, seats=())
    assert [note.answer for note in notes(room)] == [None, None]
    assert [(each.number, each.is_waiting) for each in room.snapshot.corners] == [(2, True)] * 2


def test_a_miss_is_taught_and_tried_again_and_only_the_first_answer_is_noted(room):
    record = room.start("hens").table.sitting.record
    one, other = put_up(room, "count", 1, 1)
    room.press(f"{scope(one)}answer-5", f"{scope(other)}help-me")
    assert stages(room) == ["teach", "help"]
    hear_out(room, ["ask", "help"])
    assert room.snapshot.corners[0].second_try
    answer_round(room)
    assert [(note.answer, note.helped) for note in notes(room)] == [
        (5, False),
        (other.question.right, True),
    ]
    assert room.table.sitting.record == record


def test_two_children_who_miss_each_hear_their_own_teaching_whole(room):
    room.start("hens")
    corners = put_up(room, "count", 1, 2)
    room.wait()
    room.press(*(f"{scope(corner)}answer-{corner.own.options[-1]}" for corner in corners))
    heard = [each for speech in hear_out(room, ["ask", "ask"]) for each in speech]
    numbers = [int(each.removeprefix("number-")) for each in heard if each.startswith("number-")]
    assert numbers == [n + 1 for corner in corners for n in range(corner.own.right)]


@pytest.mark.parametrize("right", [True, False])
def test_the_relationship_is_said_after_a_right_answer_as_after_a_miss(room, right):
    room.start("hens")
    (corner,) = put_up(room, "hiding", 2)
    (whole, in_view), hidden = corner.own.numbers, corner.own.right
    room.press(f"{scope(corner)}next", f"{scope(corner)}answer-{hidden if right else whole}")
    hear_out(room, ["solved" if right else "explain"])
    assert said(room)[-1] == f"make-{in_view}-{hidden}-{whole}"


def test_a_table_never_hears_most_and_fewest_in_one_round(room):
    room.start("cats", (4, 6, 7, 7), intro=True, only_questions=True, skills=(Skill.COMPARE,))
    while room.snapshot.screen == "count":
        assert len({corner.own.fewest for corner in room.snapshot.corners}) == 1
        answer_round(room)


@pytest.mark.parametrize("by", ["a pause", "a restart", "the house"])
def test_a_glance_that_is_interrupted_is_offered_again(room, by):
    room.start("hens")
    (corner,) = put_up(room, "glance", 2)
    room.press(f"{scope(corner)}next")
    assert stages(room) == ["look"]
    if by == "a pause":
        for paused in (True, False):
            room.run(room.table.pause(paused))
    else:
        room.restart() if by == "a restart" else room.press("leave", "next")
    assert stages(room) == ["ready"]


@pytest.mark.parametrize(
    "damage",
    [{"seat": 7}, {"seat": -1}, {"marked": (40,)}, {"marked": (0, 0)}, {"tens": 7}, {"stage": "x"}],
    ids=str,
)
def test_a_damaged_question_is_mended_or_left_out(room, damage):
    room.start("hens")
    put_up(room, "count", 1, 1)
    game = saved(room.table.sitting)
    game.progress["waiting"][0]["corners"][1] |= damage
    corners = resumed(game).scene.corners
    assert [(each.seat, each.marked, each.tens) for each in corners] in (
        [(0, (), None)],
        [(0, (), None), (1, (), None)],
    )


def test_an_answer_at_a_childs_own_tablet_is_noted_as_alone(room):
    room.start("hens")
    own = Viewer("own", frozenset({1}))
    room.table.subscribe(own, lambda _: None)
    put_up(room, "count", 1, 1)
    room.send(next_press(room.table.sitting.scene.corners[1]), view=own)
    assert [note.alone for note in notes(room)] == [True]


def test_a_press_meant_for_an_earlier_question_answers_no_later_one(room):
    room.start("hens")
    first, _ = put_up(room, "count", 1, 1)
    answer_round(room)
    put_up(room, "count", 1, 1)
    room.send(f"{scope(first)}answer-1")
    assert stages(room) == ["ask", "ask"]


@pytest.mark.parametrize("skill", Skill)
def test_a_question_survives_a_crash_as_it_was(room, skill):
    room.start("cats")
    corner, _ = put_up(room, skill, 2, 3)
    room.press(next_press(corner))
    before, learners = room.snapshot.corners, room.table.sitting.maths.learners
    room.restart()
    before = tuple(replace(each.interrupted(), unheard=True) for each in before)
    assert (room.snapshot.corners, room.table.sitting.maths.learners) == (before, learners)


def test_a_child_who_has_walked_away_is_waited_for_once_and_can_come_back(room):
    room.start("hens", (5, 5))
    put_up(room, "count", 1, 1)
    assert answer_round(room, seats=[0]) < 45
    assert notes(room)[-1].answer is None
    put_up(room, "count", 1, 1)
    assert answer_round(room, seats=[0]) < 9
    _, back = put_up(room, "count", 1, 1)
    room.press(f"{scope(back)}count-0")
    assert answer_round(room, seats=[0]) > 10


def test_the_turns_of_a_child_who_was_skipped_pass_by_themselves(room):
    room.start("hens").wait()
    room.press("skip")
    room.roll(0, "red", "card-1")
    room.wait()
    assert (room.wait(), room.snapshot.focus) == (5, 1)
    room.press("score-0")
    room.roll(0, "red", "card-1")
    room.wait()
    assert room.wait() == 40


def test_a_child_for_whom_a_friend_plays_can_come_back_during_questions(room):
    room.start("hens").wait()
    room.press("stand-in")
    assert [corner.seat for corner in put_up(room, "count", 1)] == [1]
    room.press("wake-0")
    assert room.snapshot.computers == frozenset()


def test_with_no_timers_there_is_no_glance(room):
    room.start("hens", intro=True, short=True, access=Access(no_timers=True), questions="many")
    play_out(room)
    skills = {note.question.skill for note in notes(room)}
    assert skills and Skill.GLANCE not in skills


def test_a_small_screen_takes_the_corners_in_turn_unless_a_large_one_plays_too(room):
    room.start("hens")
    put_up(room, "count", 1, 1)
    room.table.subscribe(replace(VIEW, small=True), room.shown.append)
    assert [corner.seat for corner in room.snapshot.corners] == [0]
    assert not any(name.startswith("1.") for name in room.snapshot.choices)
    room.table.subscribe(Viewer("large"), room.shown.append)
    assert len(room.snapshot.corners) == 2


def test_a_score_beyond_the_childs_numbers_is_counted_for_them(room):
    room.start("hens", (3, 3)).run(room.table.overrule(lambda now: _after_wins(now, 12)))
    room.wait()
    assert (room.snapshot.scene.moment, stages(room)) == ("score", ["solved", "solved"])
    assert answer_round(room, seats=()) < 10
    assert (room.snapshot.scene, notes(room)) == (Cheer(), [])


def _after_wins(sitting, pans):
    for pan in range(pans):
        sitting = sitting.after(Place(pan)).after(Roll(Face.EGG))
    return sitting


def test_guests_keep_their_steps_for_play_again(room):
    room.tables.today = date.today
    play_out(room.start("hens", (4, 4), intro=True, short=True))
    again = room.run(Games(room.tables).again(room.table, "tablet", sees_names=True, public=False))
    assert again.sitting.maths.learners == room.table.sitting.maths.learners
    assert again.sitting.maths.learners[0].has_met(Skill.GIVE)
