"""A school's database, made by the release that had nine migrations, opens whole and plays on.

format-9.json has what that release read from format-9.sqlite3. Never remake either. These tests
assert what a user would miss, and nothing about how it is stored or which question comes next.
"""

import json
import shutil
from contextlib import asynccontextmanager, closing
from dataclasses import asdict
from datetime import datetime
from random import Random

import pytest

from kidsgames.app import App
from kidsgames.app.lock import Refused
from kidsgames.play.table import Press
from kidsgames.play.tables import Tables
from kidsgames.play.viewer import Viewer
from kidsgames.rules.record import move_to_json
from kidsgames.store import checking, files
from kidsgames.store.database import DATABASE, Database
from tests.clock import HandClock
from tests.loops import on_a_loop
from tests.server import ROOT

KEPT_FILE = ROOT / "tests/store/kept/format-9.sqlite3"
KEPT = json.loads(KEPT_FILE.with_suffix(".json").read_text(encoding="utf-8"))
VIEWER = Viewer("view")
MOVES = ("pan-", "die", "colour-", "card-", "draw", "hide", "feed-", "yum-")
ANSWERS = ("answer-", "next", "count-")
WITHDRAWN_HELP = ("counts_on", "dots")
"""These were stored, but had no effect."""


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """The file after a first start, which runs the migrations."""
    folder = tmp_path_factory.mktemp("upgraded")
    shutil.copy(KEPT_FILE, folder / DATABASE)
    Database(folder).close()
    return folder / DATABASE


@pytest.fixture
def folder(upgraded, tmp_path):
    shutil.copy(upgraded, tmp_path / DATABASE)
    yield tmp_path
    with files.reading(tmp_path / DATABASE) as db:
        assert not checking.bad_rows(db), "the next start would drop these as damaged"


@asynccontextmanager
async def started(folder):
    with closing(Database(folder)) as database:
        tables = Tables(database, HandClock(), lambda: Random(1))
        app = App(tables, lambda: datetime.fromisoformat(KEPT["now"]))
        await app.load()
        yield app


def plain(value):
    return json.loads(json.dumps(value, default=str))


def moves_of(record):
    return plain([move_to_json(move) for move in record.moves])


async def answers_of(app):
    """By child, oldest first, each as a line of format-9.json."""
    latest = await app.reports.latest(await app.children.everyone(), 10_000)
    return {
        child: [
            f"{each.day} {each.skill} {','.join(map(str, each.numbers))} {each.right}"
            f" {each.answer} {'helped' if each.helped else 'unaided'}"
            for each in answers
        ]
        for child, answers in latest.items()
    }


async def play_to_the_end(table, clock):
    """Guesses at every move and answer, and lets time pass between them."""
    rng = Random(1)
    await table.open()
    table.subscribe(VIEWER, lambda _: None)
    for _ in range(2000):
        now = table.snapshot(VIEWER)
        if now.may_play_again:
            table.unsubscribe(VIEWER)
            return
        kinds = MOVES + ANSWERS if now.screen == "play" else ANSWERS
        useful = sorted(name for name in now.choices if name.split("/")[-1].startswith(kinds))
        if useful:
            await table.press(VIEWER, Press(rng.choice(useful), now.version, now.game.turns.taken))
        await clock.advance(2 if useful else 10)
    raise AssertionError(f"it never ended, and offers {sorted(now.choices)}")


@on_a_loop
async def test_the_children_and_what_grown_ups_wrote_and_chose(folder):
    async with started(folder) as app:
        reports = {each.child.id: each for each in await app.reports.load(lambda _: True)}
    assert reports.keys() == {kept["id"] for kept in KEPT["children"]}
    for kept in KEPT["children"]:
        report = reports[kept["id"]]
        child = plain(asdict(report.child))
        for field in ("name", "call_me", "born", "typed_age", "language", "group"):
            assert child[field] == kept[field]
        assert [child["badge"]["animal"], child["badge"]["tint"]] == kept["badge"]
        assert [way for way, is_on in child["access"].items() if is_on] == kept["access"]
        for help, chosen in kept["help"].items():
            assert help in WITHDRAWN_HELP or child["help"][help] == chosen
        assert report.comment == kept["comment"]
        observations = [[each.day, each.skill, each.text] for each in report.observations]
        assert plain(observations) == kept["observations"]


@on_a_loop
async def test_every_answer(folder):
    async with started(folder) as app:
        assert await answers_of(app) == {kept["id"]: kept["answers"] for kept in KEPT["children"]}


@on_a_loop
async def test_what_the_children_had_shown(folder):
    """Ada and Kit were always right, Cy never chose a right answer, and Gus has a ceiling of 3."""
    async with started(folder) as app:
        everyone = await app.children.everyone()
        by_id = await app.reports.learners(everyone)
    learners = {child.name.split()[0]: by_id[child.id] for child in everyone}
    secure = {kept["name"].split()[0]: kept["secure"] for kept in KEPT["children"]}
    for name in ("Ada", "Kit"):
        shown = [skill for skill, step in secure[name].items() if step]
        assert shown
        assert all(learners[name].secure(skill) for skill in shown), name
    assert not any(map(learners["Cy"].secure, secure["Cy"]))
    assert all(learners["Gus"].question(Random(seed), "give").right <= 3 for seed in range(20))


@on_a_loop
async def test_the_settings_the_pin_the_tablets_and_the_farms(folder):
    async with started(folder) as app:
        games, kiosk = await app.settings.for_games(), app.settings.kiosk
        assert (games.minutes, games.short, games.together, games.volume) == (10, True, False, 0.5)
        assert (games.questions, games.skills) == ("many", ("give", "compare", "track"))
        assert (kiosk.local_name, kiosk.address) == ("kidsgames-kept.local", "192.0.2.10")
        assert (kiosk.network, kiosk.public, kiosk.loudest) == (True, False, 0.25)
        assert await app.settings.is_welcomed()

        assert await app.lock.open("2468", own_machine=True)
        with pytest.raises(Refused):
            await app.lock.open("1357", own_machine=True)

        paired = [(each.id, each.name, each.number) for each in await app.tablets.paired()]
        assert paired == [("sun", "", 0), ("moon", "", 1), ("star", "By the window", 2)]
        assert (await app.tablets.admit("moon", own_machine=False)).sees_names
        assert not (await app.tablets.admit("gone", own_machine=False)).sees_names

        farms = {tablet: (await app.farms.at(tablet)).games for tablet in KEPT["farms"]}
        assert farms == KEPT["farms"]


@on_a_loop
async def test_the_lesson_carries_on_and_calls_the_next_children(folder):
    kept = KEPT["lesson"]
    async with started(folder) as app:
        classroom, lesson = app.classroom, app.classroom.lesson
        parties = [[party.children, party.tablet, party.table] for party in lesson.parties]
        assert plain(parties) == kept["parties"]
        assert plain([lesson.line, sorted(lesson.away)]) == [kept["line"], kept["away"]]
        assert plain(sorted(lesson.turns.items())) == kept["turns"]
        assert (lesson.group, lesson.focus, lesson.muted) == ("Tulips", ("give", "count"), True)
        assert lesson.finish.at == datetime.fromisoformat(kept["finish"])

        classroom.schedule_tick()
        for number in (0, 1):
            classroom.presence.arrive(f"view {number}", number, lambda: None)
        playing = lesson.party_at(0)
        await play_to_the_end(classroom.table_of(playing), app.tables.clock)
        await app.tables.clock.advance(120)
        assert all(classroom.lesson.turns[child] == 1 for child in playing.children)
        assert set(classroom.lesson.party_at(0).children) <= set(kept["line"])


@pytest.mark.parametrize("kind", ["hens", "cats", "questions", "a class game", "the lesson"])
@on_a_loop
async def test_each_game_is_where_it_was_and_can_be_played_to_its_end(folder, kind):
    games = {name: kept for name, kept in KEPT["games"].items() if name.startswith(kind)}
    assert games
    async with started(folder) as app:
        for name, kept in games.items():
            print(name)  # It is shown if the test fails.
            table = await app.tables.find(kept["id"])
            now = table.snapshot(VIEWER)
            assert (now.name, now.game.phase) == (kept["game"], kept["phase"])
            assert (now.game.turns.seat, list(now.game.scores)) == (kept["turn"], kept["scores"])
            assert kept["seats"] == [
                [seat.child, seat.name, seat.age, seat.language, seat.badge.animal, seat.computer]
                for seat in now.seats
            ]
            assert {key: getattr(now.settings, key) for key in kept["settings"]} == kept["settings"]
            assert moves_of((await app.games.saved(kept["id"])).record) == kept["moves"]
            assert now.may_play_again or not kept["finished"]

            await play_to_the_end(table, app.tables.clock)
            saved = await app.games.saved(kept["id"])
            assert saved.finished
            assert moves_of(saved.record)[: len(kept["moves"])] == kept["moves"]

        answers = await answers_of(app)
        for kept in KEPT["children"]:
            assert answers[kept["id"]][: len(kept["answers"])] == kept["answers"]


@on_a_loop
async def test_carry_on_offers_each_unfinished_game(folder):
    async with started(folder) as app:
        settings, offered = await app.settings.for_games(), set()
        for tablet in ("new", "sun", *(f"tablet-{number}" for number in range(40))):
            games = await app.games.unfinished(tablet, settings, sees_names=True)
            offered |= {game.id for game in games.values()}
    assert offered >= {
        kept["id"]
        for kept in KEPT["games"].values()
        if not kept["finished"] and not kept["settings"]["teams"]
    }
