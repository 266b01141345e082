"""What lapses when nobody plays: a tablet's pairing, and keeping the computer awake."""

from datetime import timedelta

from kidsgames.app.recent_play import RecentPlay


def sees_names(school, tablet, after_days):
    school.jump = timedelta(days=after_days)
    return school.run(school.app.tablets.admit(tablet, own_machine=False)).sees_names


def paired(school):
    return [(tablet.id, tablet.number) for tablet in school.run(school.app.tablets.paired())]


def test_a_tablet_that_is_not_seen_for_a_year_is_unpaired_and_frees_its_picture(school):
    school.run(school.app.tablets.pair("moon"))
    assert sees_names(school, "moon", 365)
    assert (sees_names(school, "sun", 366), sees_names(school, "moon", 366)) == (False, True)
    assert paired(school) == [("moon", 1)]
    school.run(school.app.tablets.pair("new"))
    assert paired(school) == [("new", 0), ("moon", 1)]


def test_a_lapsed_tablet_can_be_paired_again(school):
    assert not sees_names(school, "sun", 400)
    school.run(school.app.tablets.pair("sun"))
    assert sees_names(school, "sun", 400)


def test_a_day_with_the_clock_far_ahead_unpairs_nothing_for_good(school):
    sees_names(school, "sun", 400)
    assert sees_names(school, "sun", 1)


def awake_minutes(school, recent):
    for minutes in range(300):
        if not recent.poll():
            return minutes
        school.room.advance(60)
    return None


def test_a_forgotten_game_or_lesson_stops_keeping_the_computer_awake(school):
    recent = RecentPlay(school.room.tables, school.classroom)
    assert not recent.poll()
    school.start(2)
    assert 60 <= awake_minutes(school, recent) <= 65
    school.room.press("next")
    assert recent.poll()
    school.run(school.classroom.end())
    assert 15 <= awake_minutes(school, recent) <= 20
