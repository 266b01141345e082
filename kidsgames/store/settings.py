"""What a grown-up has chosen for every new game."""

from sqlite3 import Connection

from pydantic import TypeAdapter

from kidsgames.model import Settings

_SETTINGS = TypeAdapter(Settings)


def load(db: Connection) -> Settings:
    row = db.execute("SELECT value FROM settings WHERE name = 'play'").fetchone()
    return _SETTINGS.validate_json(row["value"]) if row else Settings()


def save(db: Connection, settings: Settings) -> None:
    value = _SETTINGS.dump_json(settings).decode()
    db.execute("INSERT OR REPLACE INTO settings VALUES ('play', ?)", (value,))
