"""One table on several screens."""

from dataclasses import replace
from random import Random

import pytest

from kidsgames.i18n import Language
from kidsgames.model import Skill
from kidsgames.play.scenes import Joining
from kidsgames.play.screens import KEPT_SECONDS
from kidsgames.play.viewer import Viewer
from kidsgames.views.games import LOOKS
from kidsgames.views.table.prompts import is_said_here, prompt
from tests.play.conftest import OTHER, VIEW
from tests.questions import asking

SECOND, THIRD = Viewer("second", frozenset({1})), Viewer("third", frozenset({2}))
WATCHER = Viewer("watcher", frozenset())


def join(room, *viewers):
    for viewer in viewers:
        room.table.subscribe(viewer, lambda snapshot: None)


def seats_of(room, viewer):
    seated = room.table.snapshot(viewer).viewer
    return set(filter(seated.acts_for, room.table.sitting.game.turns.seats))


def _asks(snapshot):
    """With every seat taken, the table's own screen shows all the corners, and answers none."""
    return snapshot.viewer.assignment is None or snapshot.viewer.assignment.own


def heard(room, viewer):
    snapshot = room.table.snapshot(viewer)
    lines = prompt(snapshot, LOOKS[snapshot.name]).spoken if is_said_here(snapshot) else ()
    return [each.clip(snapshot.language) for each in lines]


def test_a_screen_acts_only_for_its_own_seats(room):
    join(room.start("cats"), SECOND, WATCHER)
    room.hide("feed-0-white")
    assert room.table.snapshot(SECOND).choices == {"call-1", "leave"}
    assert not room.table.snapshot(WATCHER).ready
    before = room.table.sitting
    for viewer, name in (
        (SECOND, "steer"),
        (VIEW, "call-1"),
        *((WATCHER, name) for name in room.table.snapshot(WATCHER).choices),
    ):
        room.send(name, view=viewer)
    assert room.table.sitting == before
    room.send("call-1", view=SECOND)
    assert room.snapshot.game.scores == (0, 1)


def test_a_second_screen_disturbs_nothing(room):
    room.start("hens", intro=True).advance(15)
    before = room.snapshot
    room.run(room.table.open())
    join(room, OTHER)
    assert room.snapshot == replace(before, mirrored=True)


def test_a_screen_that_only_watches_keeps_nothing_running(room):
    join(room.start("hens"), WATCHER)
    room.table.unsubscribe(VIEW)
    assert room.clock.next_due is None


def test_a_dropped_seat_waits_a_moment_falls_to_the_others_and_can_be_taken_again(room):
    join(room.start("hens", (5, 5, 5)), SECOND, THIRD)
    assert [seats_of(room, each) for each in (VIEW, SECOND, THIRD)] == [{0}, {1}, {2}]
    room.table.unsubscribe(SECOND)
    assert seats_of(room, VIEW) == {0}
    assert list(room.tables.open_tables) == []
    room.advance(KEPT_SECONDS)
    assert [seats_of(room, each) for each in (VIEW, THIRD)] == [{0, 1}, {1, 2}]
    assert [welcome.free for welcome in room.tables.open_tables] == [{1}]
    join(room, SECOND)
    assert [seats_of(room, each) for each in (VIEW, SECOND, THIRD)] == [{0}, {1}, {2}]
    assert list(room.tables.open_tables) == []


@pytest.mark.parametrize("seed", range(5))
def test_however_screens_come_and_go_each_corner_is_on_one_and_can_be_answered(room, seed):
    rng, here = Random(seed), {VIEW}
    screens = [VIEW, SECOND, THIRD, Viewer("pair", frozenset({0, 3}))]
    room.start("hens", (5, 5, 5, 5))
    for _ in range(12):
        viewer = rng.choice(screens)
        room.table.unsubscribe(viewer) if viewer in here else join(room, viewer)
        here ^= {viewer}
        room.advance(KEPT_SECONDS)
        room.skip_questions()
        room.run(room.table.overrule(lambda now: replace(now, aside=None)))
        room.run(room.table.overrule(lambda now: asking(now, Skill.COUNT, [1] * 4)))
        snapshots = [room.table.snapshot(each) for each in here]
        shown = [
            (corner, snapshot)
            for snapshot in snapshots
            for corner in snapshot.corners
            if _asks(snapshot)
        ]
        assert sorted(corner.seat for corner, _ in shown) == ([0, 1, 2, 3] if here else [])
        assert all(f"{c.seat}.{c.number}/answer-1" in snapshot.choices for c, snapshot in shown)


def test_a_tablet_speaks_for_its_own_child_in_their_language(room):
    room.start("hens", (7, 7, 7))
    seats = room.table.sitting.seats
    seats = (*seats[:2], replace(seats[2], language=Language.JA))
    room.run(room.table.overrule(lambda now: replace(now, seats=seats)))
    join(room, SECOND, THIRD)
    everyone = VIEW, SECOND, THIRD
    first_turn = ["en/turn-rabbit", "en/hens-rule", "en/pick-pan"]
    assert [heard(room, each) for each in everyone] == [first_turn, [], []]
    assert room.table.snapshot(THIRD).language is Language.JA
    room.press("leave")
    assert [heard(room, each) for each in everyone] == [["en/end-early"], [], ["ja/end-early"]]


def test_a_tablet_of_ones_own_waits_for_no_other_voice_or_turn(room):
    room.start("hens", (5, 5, 5))
    room.table.subscribe(phone := replace(VIEW, small=True), room.shown.append)
    join(room, THIRD)
    room.run(room.table.overrule(lambda now: asking(now, Skill.COUNT, [1, 1, 1])))
    assert [[c.seat for c in room.table.snapshot(v).corners] for v in (phone, THIRD)] == [[0], [2]]
    for viewer in (phone, THIRD):
        (corner,) = room.table.snapshot(viewer).corners
        for name in ("help-me", "count-0"):
            room.send(f"{corner.seat}.{corner.number}/{name}", view=viewer)
    assert heard(room, phone) == heard(room, THIRD) == ["en/number-1"]


def test_seats_are_on_offer_only_while_the_table_asks_and_somebody_is_there(room):
    room.start("hens", (5, 5)).press("leave", "more-tablets")
    join(room, SECOND)
    assert [welcome.free for welcome in room.tables.open_tables] == [{0}]
    assert "next" not in room.table.snapshot(SECOND).choices
    room.table.unsubscribe(SECOND)  # the wrong badge
    assert [welcome.free for welcome in room.tables.open_tables] == [{0, 1}]
    room.press("next")
    assert list(room.tables.open_tables) == []
    room.run(room.table.overrule(lambda now: now.showing(Joining())))
    room.table.unsubscribe(VIEW)
    assert list(room.tables.open_tables) == []
