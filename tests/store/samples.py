"""Children and games to fill a database with."""

import secrets
from dataclasses import replace
from datetime import date
from random import Random

from kidsgames.i18n import Language
from kidsgames.learning.ages import help_for
from kidsgames.model import Seat
from kidsgames.play.games import dealt
from kidsgames.play.saving import saved
from kidsgames.rosters import read_text
from kidsgames.rules.game import GameName
from kidsgames.settings import TableSettings
from kidsgames.store import children, games, importing

TODAY = date(2026, 10, 15)
HEADER = "name,call me,born,age,language,group\n"


def bring_in(db, text, today=TODAY, answers=None):
    rows = read_text(text, today=today).rows()
    return importing.carry_out(db, rows, today, answers or {})


def named(db, name):
    (child,) = (child for child in children.everyone(db) if child.name == name)
    return child


def seat_of(child):
    seat = Seat(child.badge, 4, child.language or Language.EN, help_for(4, 4))
    return replace(seat, access=child.access, child=child.id, name=child.shown_name)


def add_game(db, players, counts=()):
    """`counts` are (seat, things, outcome, day)."""
    seats = tuple(map(seat_of, players))
    sitting = dealt(secrets.token_urlsafe(16), GameName.CATS, seats, TableSettings(), 0, Random())
    games.add(db, saved(sitting), "tablet")
    for seat, things, outcome, day in counts:
        values = (sitting.id, seat, things, outcome, f"{day}T12:00:00")
        db.execute("INSERT INTO counts VALUES (?, ?, ?, ?, ?)", values)
    return sitting.id
