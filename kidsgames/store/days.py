"""The latest day of use, and dates that lie after it. An offline computer may lose its own date."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from sqlite3 import Connection

from kidsgames.store import files
from kidsgames.times import TIME_ZONES, believable, local_now

_LEAP = timedelta(days=30)
"""A gap between two days of use that is longer than this may be the clock's mistake."""
_LEAP_IS_TRUSTED_AFTER = timedelta(days=14)

# The last day that anything was recorded, for a database in which no day has been noted.
_SEEN = """
    SELECT max(day) FROM (
        SELECT date(started_at, 'localtime') AS day FROM games
        UNION ALL SELECT date(allowed_at, 'localtime') FROM tablets
        UNION ALL SELECT typed_on FROM children
    )
"""
_JSON_WITH_DAYS = {
    **dict.fromkeys(("learners", "guests", "remembered"), "true"),
    "settings": "name = 'last lesson'",
}
# A day in JSON is an ISO date or an ordinal. No other number there has six digits.
_DAY_IN_JSON = re.compile(r'(?<=")\d{4}-\d\d-\d\d(?=")|(?<![\w.])7\d{5}(?![\w.])')


def latest(db: Connection) -> date | None:
    return _noted(db, "day") or _as_date(db.execute(_SEEN).fetchone()[0])


def note_if_later(db: Connection, day: date) -> None:
    if (noted := _noted(db, "day")) is None or noted < day:
        note(db, day)


def note(db: Connection, day: date) -> None:
    if (before := _noted(db, "day")) and day - before > _LEAP:
        _save(db, "day before leap", before)
        _save(db, "day after leap", day)
    _save(db, "day", day)


def stamp(db: Connection) -> str:
    """The time to store with something that happens now."""
    return _stamp_of(believable(local_now(), latest(db)))


def undoes_a_leap(db: Connection, today: date) -> bool:
    """Whether the clock leapt ahead a short while ago, and `today` follows on from before that."""
    before, after, last = (_noted(db, n) for n in ("day before leap", "day after leap", "day"))
    if not (before and after and last) or not after <= last <= after + _LEAP_IS_TRUSTED_AFTER:
        return False
    return before - TIME_ZONES <= today < after - _LEAP


def has_dates_after(db: Connection, today: date) -> bool:
    return any(
        db.execute(f"SELECT 1 FROM {table} WHERE {is_later} LIMIT 1").fetchone()
        for table, _, is_later in _date_columns(today)
    )


def move_later_dates_to(db: Connection, now: datetime) -> None:
    """Give today's date to everything that a clock which was ahead has dated later."""
    today = now.date()
    for table, column, is_later in _date_columns(today):
        value = _stamp_of(now) if column.endswith("_at") else today.isoformat()
        db.execute(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {is_later}", (value,))

    def corrected(found: re.Match[str]) -> str:
        if "-" in found[0]:
            return min(found[0], today.isoformat())
        return str(min(int(found[0]), today.toordinal()))

    db.create_function("corrected", 1, lambda value: _DAY_IN_JSON.sub(corrected, value))
    for table, where in _JSON_WITH_DAYS.items():
        db.execute(f"UPDATE {table} SET value = corrected(value) WHERE {where}")


def _date_columns(today: date) -> Iterator[tuple[str, str, str]]:
    """Each table and column that holds a date, with the condition that it lies in the future."""
    for table, column in files.text_columns():
        if column == "day" or column.endswith(("_on", "_at")):
            yield table, column, f"substr({column}, 1, 10) > '{today + TIME_ZONES}'"


def _noted(db: Connection, name: str) -> date | None:
    query = "SELECT json_extract(value, '$') FROM settings WHERE name = ?"
    row = db.execute(query, (name,)).fetchone()
    return _as_date(row[0]) if row else None


def _save(db: Connection, name: str, day: date) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, json_quote(?))", (name, day.isoformat()))


def _as_date(text: str) -> date | None:
    with suppress(TypeError, ValueError):
        return date.fromisoformat(text)
    return None


def _stamp_of(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="seconds")
