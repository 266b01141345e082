import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from kidsgames.i18n import Language
from kidsgames.play.table import Press
from kidsgames.play.tables import Tables
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import GameName
from kidsgames.school.seating import seats_for, with_guest
from kidsgames.settings import TableSettings
from kidsgames.store import checking, files
from kidsgames.store.database import Database
from tests.clock import HandClock
from tests.luck import Luck
from tests.questions import past_the_questions

VIEW, OTHER = Viewer("view"), Viewer("other")


class Room:
    """One table with one view, driven step by step."""

    def __init__(self, database, run):
        self.database, self.run = database, run
        self.clock, self.luck = HandClock(), Luck()
        self.tables = Tables(database, self.clock, lambda: self.luck)
        self.shown = []

    @property
    def snapshot(self):
        return self.shown[-1]

    def start(self, game, ages=(7, 7), *, first=0, intro=False, access=None, **settings):
        players, settings = [], TableSettings(**settings)
        for age in ages:
            players = with_guest(players, age, Language.EN)
        seats = list(seats_for(players, settings))
        if access:
            seats[1] = replace(seats[1], access=access)
        self.watch(self.run(self.tables.create(GameName(game), seats, settings, "tablet", first)))
        if self.snapshot.screen == "explain" and not intro:
            self.press("next")
        return self

    def skip_questions(self):
        self.run(self.table.overrule(past_the_questions))
        return self

    def watch(self, table):
        self.table = table
        self.run(table.open())
        table.subscribe(VIEW, self.shown.append)

    def restart(self):
        """As after a crash: nothing is left but the database."""
        self.table.unsubscribe(VIEW)
        self.tables = Tables(self.database, self.clock, lambda: self.luck)
        self.watch(self.run(self.tables.find(self.snapshot.id)))

    def send(self, name, seen=None, view=VIEW):
        """A press on the screen `seen`, whether or not it will count."""
        seen = seen or self.snapshot
        self.run(self.table.press(view, Press(name, seen.version, seen.game.turns.taken)))

    def press(self, *names):
        for name in names:
            assert name in self.snapshot.choices
            self.send(name)

    def wait(self):
        return self.run(self.clock.ring_next())

    def advance(self, seconds):
        self.run(self.clock.advance(seconds))

    def roll(self, pan, face, *then):
        self.luck.rig(faces=[face])
        self.press(f"pan-{pan}")
        self.skip_questions().press("die", *then)

    def hide(self, *then):
        self.luck.rig(titbits=["pink", "black", "blue"])
        self.skip_questions().press("draw", "hide", *then)


@pytest.fixture
def room(tmp_path):
    # The loop gets a thread of its own, since Playwright may be running one on this thread.
    with (
        closing(asyncio.new_event_loop()) as loop,
        ThreadPoolExecutor(1) as thread,
        closing(Database(tmp_path)) as database,
    ):
        yield Room(database, lambda work: thread.submit(loop.run_until_complete, work).result())
        with files.reading(tmp_path / files.DATABASE) as db:
            assert not checking.bad_rows(db), "the next start would drop these as damaged"
