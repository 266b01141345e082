"""A computer that has lost its date."""

import asyncio
import re
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from kidsgames.app.calendar import Calendar
from kidsgames.app.changes import Changes
from kidsgames.store import backups, children, days, observations
from kidsgames.store.database import Database
from kidsgames.times import EARLIEST
from tests.cli.test_backup import run
from tests.store.answers import add_answers, knowing
from tests.store.samples import TODAY, add_game, bring_in, named


def at(day):
    return datetime.combine(day, datetime.min.time().replace(hour=9)).astimezone()


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def started_on(database, day):
    calendar = Calendar(database, Changes(), lambda: at(day))
    asyncio.run(calendar.load())
    asyncio.run(calendar.keep_up())
    return calendar


def used_on(database, day):
    calendar = started_on(database, day)
    asyncio.run(database.run(bring_in, f"Ada {day.year}, 2022-04\nBen, 2021-01", day))
    asyncio.run(calendar.keep_up())


@pytest.mark.parametrize(
    "wrong", [date(1970, 1, 2), date(2019, 6, 1), date(2026, 9, 1), date(2099, 1, 1)]
)
def test_the_last_believable_day_is_kept(database, caplog, wrong):
    used_on(database, TODAY)
    for _ in range(2):
        calendar = started_on(database, wrong)
        assert (calendar.now().date(), calendar.now().hour, calendar.doubted) == (TODAY, 9, wrong)
    assert f"clock says {wrong}" in caplog.text


@pytest.mark.parametrize("days_on", [-1, 0, 1, 800])
def test_another_time_zone_and_a_long_break_are_believed(database, days_on):
    used_on(database, TODAY)
    calendar = started_on(database, day := TODAY + timedelta(days_on))
    assert (calendar.now(), calendar.doubted) == (at(day), None)


def test_a_first_run_in_1970_cannot_be_believed(database):
    calendar = started_on(database, date(1970, 1, 2))
    asyncio.run(calendar.believe_the_clock())
    assert (calendar.now().date(), calendar.may_be_right) == (EARLIEST, False)


def test_a_grown_up_can_say_that_it_was_the_later_date_that_was_wrong(database):
    used_on(database, TODAY + timedelta(900))
    asyncio.run(started_on(database, TODAY).believe_the_clock())
    assert started_on(database, TODAY).doubted is None


def played_on(database, day):
    def play(db):
        bring_in(db, "Cy, 5", day)
        add_answers(db, named(db, "Cy"), knowing(9), 140, until=day)
        observations.add(db, 1, day, None, "Counted spoons")

    calendar = started_on(database, day)
    asyncio.run(database.run(play))
    db_stamp = f"UPDATE games SET started_at = '{day}T09:00:00+00:00'"
    asyncio.run(database.run(lambda db: db.execute(db_stamp)))
    asyncio.run(calendar.keep_up())


def last_date_anywhere(database):
    dump = "".join(asyncio.run(database.run(lambda db: [*db.iterdump()])))
    dump = re.sub("'day after leap',[^;]*", "", dump)
    ordinals = [date.fromordinal(int(n)) for n in re.findall(r"[:,\[](7\d{5})[,}\]]", dump)]
    return max(*map(date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", dump)), *ordinals)


def test_a_day_with_the_clock_far_ahead_leaves_no_date_once_the_clock_is_right(database):
    used_on(database, TODAY)
    played_on(database, TODAY + timedelta(400))
    calendar = started_on(database, day := TODAY + timedelta(2))
    assert (calendar.doubted, last_date_anywhere(database)) == (None, day)
    assert [backup.reason for backup in backups.listed(database.folder)] == ["before-new-dates"]


def test_after_weeks_of_use_the_dates_wait_for_a_grown_ups_word(database):
    used_on(database, TODAY)
    for days_on in (400, 420):
        played_on(database, last := TODAY + timedelta(days_on))
    calendar = started_on(database, day := TODAY + timedelta(21))
    assert (calendar.doubted, last_date_anywhere(database)) == (day, last)
    asyncio.run(calendar.believe_the_clock())
    assert last_date_anywhere(database) == day


def test_dates_that_were_left_in_the_future_are_corrected_at_the_start(database):
    played_on(database, TODAY + timedelta(400))
    asyncio.run(database.run(days.note, TODAY))
    started_on(database, TODAY)
    assert last_date_anywhere(database) == TODAY


def test_an_idle_day_writes_nothing(database):
    used_on(database, TODAY)
    day = [TODAY]
    calendar = Calendar(database, Changes(), lambda: at(day[0]))
    for _ in range(3):
        asyncio.run(calendar.keep_up())
        day[0] += timedelta(1)
    assert asyncio.run(database.run(days.latest)) == TODAY


def test_an_older_database_goes_by_what_it_holds(database):
    asyncio.run(database.run(bring_in, "Ada, 4"))
    assert started_on(database, date(2019, 6, 1)).now().date() == TODAY


def test_imports_and_games_go_by_the_last_believable_day(database, tmp_path, monkeypatch):
    used_on(database, TODAY)
    for module in ("cli.common", "store.days"):
        monkeypatch.setattr(f"kidsgames.{module}.local_now", lambda: at(date(2019, 6, 1)))
    (tmp_path / "list").write_text("Cy, 2022-09\nDee, 5")
    result = run("import-roster", tmp_path / "list", "--data-dir", tmp_path)
    assert (result.exit_code, "clock says 2019-06-01" in result.stderr) == (0, True)

    def ages_and_day(db):
        *_, cy, dee = children.everyone(db)
        add_game(db, [cy, dee])
        (day,) = db.execute("SELECT date(started_at, 'localtime') FROM games").fetchone()
        return cy.age(TODAY), dee.age(TODAY), day

    assert asyncio.run(database.run(ages_and_day)) == (4, 5, str(TODAY))
