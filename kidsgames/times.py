"""The time of day, as a value that tests can replace, and when not to believe it."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

Now = Callable[[], datetime]

EARLIEST = date(2025, 1, 1)
"""No real date of use can be earlier, since the program did not exist."""
TIME_ZONES = timedelta(days=1)
_LONGEST_BREAK = timedelta(days=5 * 365)  # After a break this long, every child would have left.


def local_now() -> datetime:
    """Windows can't give the time zone of a clock that has fallen back to 1970."""
    now = datetime.now()
    return now.replace(tzinfo=max(now, datetime(1971, 1, 1)).astimezone().tzinfo)


def believable(now: datetime, latest: date | None) -> datetime:
    """`now`, unless its date can't follow the `latest` day of use: then that time on that day."""
    if latest is None or latest < EARLIEST:
        day = max(now.date(), EARLIEST)
    elif latest - TIME_ZONES <= now.date() <= latest + _LONGEST_BREAK:
        day = now.date()
    else:
        day = latest
    return now if day == now.date() else datetime.combine(day, now.timetz())
