"""Eighteen children on four tablets, and what goes wrong for them."""

import pytest

from kidsgames.school.forecast import forecast
from kidsgames.settings import Settings


@pytest.fixture
def school(school):
    school.enrol(18)
    school.connect(1, 2, 3)
    return school


def test_with_nine_minutes_the_two_in_line_get_the_questions_as_foretold(school, room):
    school.call(minutes=9)
    waiting = list(school.lesson.line)
    assert forecast(school.lesson, 540) == (waiting, [])
    room.advance(20)
    tables = [school.begin(number) for number in range(4)]
    assert not any(table.sitting.settings.only_questions for table in tables)
    room.advance(345)
    assert list(school.party.children) == waiting
    assert [table.sitting.game.turns.over for table in tables] == [True, False, False, False]
    last = school.begin()
    room.watch(last)
    assert (last.sitting.settings.only_questions, room.snapshot.screen) == (True, "count")
    room.advance(176)
    assert room.snapshot.screen == "end"
    room.advance(32)
    assert (school.lesson.parties, len(school.lesson.turns)) == ((), 18)


def test_children_called_to_a_tablet_that_dies_go_before_second_games(school, room):
    school.call()
    called = school.lesson.party_at(3).children
    school.begin(0)
    school.classroom.presence.leave("view 3")
    room.advance(10)
    assert school.lesson.party_at(3).children == called  # it may only be loading a page
    room.run(school.classroom.end_game(school.party))
    room.advance(32)
    assert (school.party.children, school.lesson.party_at(3)) == (called, None)


def test_a_game_is_carried_on_elsewhere_once_its_tablet_is_long_gone(school, room):
    school.call()
    lost = school.begin(3).sitting.id
    for number in range(4):
        school.classroom.presence.leave(f"view {number}")
    room.advance(100)  # the Wi-Fi is down, and two spare tablets are the first to come back
    school.connect(4, 5)
    room.advance(2)
    school.connect(0, 1, 2)
    room.advance(55)
    assert school.lesson.party_at(3).table == lost
    room.advance(5)
    assert school.lesson.party_at(5).table == lost


def test_move_holds_though_the_children_press_start_meanwhile(school, room):
    school.call()
    seen = school.party
    table = school.begin()
    assert room.run(school.classroom.move(seen, None))
    assert school.lesson.party_at(None).table == table.sitting.id
    assert not room.run(school.classroom.move(seen, 1))


def test_a_child_added_to_the_group_joins_and_takes_a_freed_seat(school, room):
    school.call()
    leaving = school.party.children[:3]
    waiting = school.lesson.line
    for child in leaving:
        room.run(school.classroom.mark_away(child, True))
    assert (school.party.children[1:], school.lesson.line) == (waiting, ())
    new = max(child.id for child in school.enrol(1, first=18))
    assert school.party.children[-1] == new


def test_an_unpaired_tablet_has_no_way_back_to_the_classes_game(school, room):
    school.call()
    room.watch(table := school.begin())
    room.press("next")
    room.skip_questions().press("next", "pan-0")
    games = school.app.games
    assert room.run(games.unfinished("sun", Settings(), sees_names=True))
    room.run(school.app.tablets.unpair(school.sun))
    sees_names = room.run(school.app.tablets.admit("sun", own_machine=False)).sees_names
    assert room.run(games.unfinished("sun", Settings(), sees_names=sees_names)) == {}
    assert not room.run(games.may_open(table, "sun", sees_names=sees_names, public=False))


def test_nobody_is_called_to_a_tablet_that_a_child_is_holding_for_their_seat(school, room):
    school.call()
    school.classroom.presence.arrive("lent", 4, lambda: None, is_lent=True)
    room.advance(2)
    assert school.lesson.party_at(4) is None
    school.connect(4)
    school.classroom.presence.leave("lent")
    room.advance(2)
    assert len(school.lesson.party_at(4).children) == 2
