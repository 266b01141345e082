"""A class and its tablets, with no browser."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from kidsgames.app import App
from kidsgames.app.changes import Changed
from kidsgames.i18n import Language
from kidsgames.play.tables import Tables
from kidsgames.rules.game import GameName
from kidsgames.school import dealing
from kidsgames.school.lesson import Finish, Lesson, SeatBy
from kidsgames.store import tablets
from tests.store.samples import HEADER, bring_in

TEN = datetime(2026, 10, 15, 10, tzinfo=UTC)


class School:
    """The first tablet is connected, and the room watches its table."""

    def __init__(self, room):
        self.room, self.run, self.jump = room, room.run, timedelta()
        self.run(room.database.run(tablets.allow, "sun", "", TEN))
        (self.sun,) = self.run(room.database.run(tablets.allowed))
        self.restart()

    def now(self):
        return TEN + timedelta(seconds=self.room.clock.now()) + self.jump

    def restart(self):
        self.room.clock._timers.clear()
        self.room.tables = Tables(self.room.database, self.room.clock, lambda: self.room.luck)
        self.app = App(self.room.tables, self.now)
        self.classroom = self.app.classroom
        self.run(self.classroom.load())
        self.classroom.schedule_tick()
        self.connect(0)

    def connect(self, *numbers):
        for number in numbers:
            self.classroom.presence.arrive(f"view {number}", number, lambda: None)

    def enrol(self, size, first=0):
        rows = "\n".join(f"Child {n},,,5,,Tulips" for n in range(first, first + size))
        self.run(self.room.database.run(bring_in, HEADER + rows))
        self.run(self.app.changes.tell(Changed.CHILDREN))
        return self.run(self.app.children.everyone())

    def call(self, minutes=None, by=SeatBy.AGE, game=GameName.HENS, **chosen):
        everyone = self.run(self.app.children.everyone())
        pupils = self.run(self.app.planner.pupils(everyone, ()))
        finish = minutes and Finish(self.now() + timedelta(minutes=minutes), minutes * 60)
        lesson = Lesson(game, Language.EN, 4, finish=finish, **chosen)
        plan = dealing.deal(lesson, pupils, self.classroom.presence.tablets, by)
        self.run(self.classroom.start(plan))

    def begin(self, number=0):
        self.run(self.classroom.begin_game(replace(self.sun, number=number)))
        return self.classroom.table_of(self.lesson.party_at(number))

    def everyone_moves(self):
        for party in self.lesson.parties:
            self.classroom.table_of(party).pressed_by.update(range(len(party.children)))

    def start(self, size, minutes=None):
        self.enrol(size)
        self.call(minutes)
        self.room.watch(self.begin())
        self.room.press("next")
        self.room.skip_questions().press("next")

    @property
    def lesson(self):
        return self.classroom.lesson

    @property
    def party(self):
        return self.lesson.party_at(0)

    @property
    def table(self):
        return self.classroom.table_of(self.party)

    def play_until(self, seconds):
        """The children are there, but slow: they only answer "Is Rabbit resting?"."""
        while self.room.clock.now() < seconds:
            self.room.advance(1)
            if "next" in self.room.snapshot.choices:
                self.room.press("next")
