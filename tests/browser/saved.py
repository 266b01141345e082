"""Reading and writing a running server's database, as a test's own set-up and evidence."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import date
from json import dumps

from kidsgames.model import BADGES, Access
from kidsgames.store import games
from kidsgames.store.database import DATABASE


@contextmanager
def database(server):
    with closing(sqlite3.connect(server.data / DATABASE)) as db, db:
        db.row_factory = sqlite3.Row
        yield db


def saved_game(tablet):
    with database(tablet.server) as db:
        return games.load(db, tablet.page.url.rpartition("/")[2])


def enrol(server, *names, age=7, group=None, **access):
    """Makes these the only saved children, all with this access. Returns their ids."""
    today, ways = date.today().isoformat(), dumps(asdict(Access(**access)))
    with database(server) as db:
        db.execute("DELETE FROM children")
        return [
            db.execute(
                "INSERT INTO children (name, typed_age, typed_on, group_name, animal, tint, help,"
                " access) VALUES (?, ?, ?, ?, ?, ?, '{}', ?)",
                (name, age, today, group, badge.animal, badge.tint, ways),
            ).lastrowid
            for name, badge in zip(names, BADGES, strict=False)
        ]
