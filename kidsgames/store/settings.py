"""The stored settings for new games, the place of use, and whether the first run is over."""

import json
from sqlite3 import Connection

from kidsgames.rules.game import MAX_PLAYERS
from kidsgames.school.family import LARGEST_FAMILY, Place
from kidsgames.settings import Settings
from kidsgames.store.settings_forms import SETTINGS

_MOST_FAMILY_DEVICES = 4
_SIGNS_OF_THE_PLACE = """
    SELECT (SELECT public FROM kiosk) AS public,
        (SELECT json_extract(value, '$') FROM settings WHERE name = 'place') AS said,
        (SELECT count(*) FROM (SELECT 1 FROM children LIMIT :enough)) AS children,
        EXISTS (SELECT 1 FROM children WHERE group_name IS NOT NULL) AS has_groups,
        EXISTS (SELECT 1 FROM lesson) AS in_lesson,
        EXISTS (SELECT 1 FROM settings WHERE name = 'last lesson') AS had_a_lesson,
        (SELECT count(*) FROM tablets) AS paired
"""


def load(db: Connection) -> Settings:
    row = db.execute("SELECT value FROM settings WHERE name = 'play'").fetchone()
    return SETTINGS.read(row["value"]) if row else Settings()


def save(db: Connection, settings: Settings) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES ('play', ?)", (SETTINGS.write(settings),))


def is_welcomed(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM settings WHERE name = 'welcomed'").fetchone() is not None


def set_welcomed(db: Connection) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES ('welcomed', 'true')")


def place(db: Connection) -> Place:
    """Where kidsgames is used: as a grown-up said, if that fits, or as the data shows."""
    signs = db.execute(_SIGNS_OF_THE_PLACE, {"enough": LARGEST_FAMILY + 1}).fetchone()
    if signs["public"]:
        return Place.KIOSK
    if signs["in_lesson"] or signs["children"] > LARGEST_FAMILY:
        return Place.CLASSROOM
    if signs["said"] in (Place.HOME, Place.CLASSROOM):
        return Place(signs["said"])
    is_large = signs["children"] > MAX_PLAYERS or signs["paired"] > _MOST_FAMILY_DEVICES
    if is_large or signs["has_groups"] or signs["had_a_lesson"]:
        return Place.CLASSROOM
    return Place.HOME if signs["children"] else Place.UNKNOWN


def save_place(db: Connection, said: Place) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES ('place', ?)", (json.dumps(said),))
