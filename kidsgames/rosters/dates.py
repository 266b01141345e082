"""The months that a written date could mean, and which order a whole list's dates are in."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from .limits import MAX_AGE
from .options import DateOrder
from .problems import AmbiguousError, Cause, Choice
from .text import any_of, fold

# A month is written "2022-04". A date that doesn't depend on the order has one under every order.
Readings = Mapping[DateOrder, str]

_REIWA, _HEISEI = 2018, 1988  # the year before each era's first
_SPELLINGS = {_REIWA: "令和 reiwa 令 r", _HEISEI: "平成 heisei 平 h", 1925: "昭和 showa 昭 s"}
_ERAS = {word: year for year, words in _SPELLINGS.items() for word in words.split()}
_ERA_YEAR = re.compile(rf"({any_of(*_ERAS)})\.? ?(元|0?[1-9]|[1-9][0-9])(?![0-9])")
_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
# Spelled out, because the calendar module's names follow the process's locale.
_MONTH_NAMES = """january february march april may june july august september october november
    december"""
MONTH_NAME = any_of(_MONTH_NAMES, *(name[:3] for name in _MONTH_NAMES.split()), "sept")
_WEEKDAY = any_of("mon tues? wed(?:nes)? thu(?:rs?)? fri sat(?:ur)? sun") + "(?:day)?"
_NOISE = re.compile(
    r"(?:(?<=[0-9])t|,? (?:at )?|(?<=日))(?:午[前後] ?)?[0-9]{1,2}[:時].*"  # a time
    rf"|\b{_WEEKDAY}\b|[月火水木金土日]曜日?"
    r"|\([^)]*\)"  # (日), (令和4年), (age 4)
    r"|(?<=[0-9])(?:st|nd|rd|th)\b|\b(?:of|the|born)\b|^西暦|生まれ$|生$"
)
_EXCELS_DAY_ZERO = date(1899, 12, 30)
_LONGEST = 80


def read_date(cell: str) -> Readings:
    """The months that a cell could mean. There are none if it is not a possible date."""
    if len(cell) > _LONGEST:
        return {}
    text = _westernise(_NOISE.sub("", fold(cell)).strip(" ,.'"))
    if re.fullmatch(r"[0-9]{5}([.,][0-9]+)?", text):
        return _in_any_order(f"{_EXCELS_DAY_ZERO + timedelta(days=int(text[:5])):%Y-%m}")
    if re.fullmatch(r"[0-9]{4}\.1", cell):
        return {}  # January, or an October that a spreadsheet took for a decimal
    if not re.fullmatch(r"[-0-9a-z ,./'\u2019年月日ー・]+", text):
        return {}
    parts = re.findall("[0-9]+|[a-z]+", text)
    if any(part.isalpha() for part in parts):
        return _in_any_order(_with_month_name(parts, text))
    if "年" in text:
        return _in_any_order(_month(*parts) if len(parts) in (2, 3) else None)
    return _from_numbers(parts)


def read_year(cell: str, today: date) -> int | None:
    """A child's year of birth with no month: 2021, 令和3年."""
    year = re.fullmatch(r"(20[0-9]{2})(?:年|\.0)?(?:生|生まれ)?", _westernise(fold(cell)))
    return int(year[1]) if year and 0 <= today.year - int(year[1]) <= MAX_AGE else None


def _from_numbers(parts: list[str]) -> Readings:
    match parts:
        case [packed] if len(packed) in (6, 8) and re.match("(19|20)..(0[1-9]|1[0-2])", packed):
            return _in_any_order(_month(packed[:4], packed[4:6], packed[6:] or "1"))
        case [packed] if len(packed) in (6, 8):
            return _from_numbers([packed[:2], packed[2:4], packed[4:]])
        case [year, *rest] if len(year) == 4 and len(rest) in (1, 2):
            return _in_any_order(_month(year, *rest))
        case [month, year] if len(year) == 4:
            return _in_any_order(_month(year, month))
        case [first, second, third]:
            months = {
                DateOrder.DAY_FIRST: _month(third, second, first),
                DateOrder.MONTH_FIRST: _month(third, first, second),
                DateOrder.YEAR_FIRST: _month(first, second, third),
                DateOrder.ERA_FIRST: _month(_unnamed_era_year(first, third), second, third),
            }
            return {order: month for order, month in months.items() if month}
    return {}


def _with_month_name(parts: list[str], text: str) -> str | None:
    word, *other_words = (part for part in parts if part.isalpha())
    names = enumerate(_MONTH_NAMES.split(), start=1)
    month = next((str(n) for n, name in names if len(word) >= 3 and name.startswith(word)), None)
    if not month or other_words:
        return None
    match [part for part in parts if part.isdigit()]:
        case [year, day] if len(year) == 4:
            return _month(year, month, day)
        case [day, year]:
            return _month(year, month, day)
        # Apr-22 is how Excel shows April 2022, but April 22 and 22-Apr have no year.
        case [year] if len(year) == 4 or re.search("[a-z] ?[-'\u2019][0-9]", text):
            return _month(year, month)
    return None


def _month(year: str, month: str, day: str = "1") -> str | None:
    """The year and month as text. The day is checked here, and is then discarded."""
    if len(year) not in (2, 4) or len(month) > 2 or len(day) > 2:
        return None
    try:
        return str(date(int(year) + 2000 * (len(year) == 2), int(month), int(day)))[:7]
    except ValueError:
        return None


def _in_any_order(month: str | None) -> Readings:
    return dict.fromkeys(DateOrder, month) if month else {}


def is_too_long_ago(month: str, today: date) -> bool:
    return month < f"{today.year - MAX_AGE - 1}-{today:%m}"


def settle_order(cells: Iterable[tuple[int, str]], today: date) -> tuple[DateOrder | None, bool]:
    """The one order that fits these numbered cells, and whether it mattered. Asks if several do."""
    dates = []
    for line, cell in cells:
        # 03/04/22 could be in 2003, but not on a list of children.
        recent = (each for each in read_date(cell).items() if not is_too_long_ago(each[1], today))
        readings = {order: month for order, month in recent if int(month[:4]) <= today.year}
        is_ambiguous = len({*readings.values()}) > 1
        if is_ambiguous or 0 < len(readings) < len(DateOrder):
            dates.append((is_ambiguous, line, cell, readings))
    fitting = [order for order in DateOrder if all(order in readings for *_, readings in dates)]
    # Where the dates contradict each other, any order that fits one of them may be meant.
    orders = fitting or [o for o in DateOrder if any(o in readings for *_, readings in dates)]
    doubtful = [each for each in dates if len({*map(each[3].get, orders)}) > 1]
    if doubtful or orders == [DateOrder.ERA_FIRST]:  # an era is never assumed
        _, line, cell, readings = max(doubtful or dates, key=lambda each: each[0])
        choices = (Choice(order.value, readings.get(order, "")) for order in orders)
        western = {readings.get(order) for order in orders if order is not DateOrder.ERA_FIRST}
        cause = Cause.WHICH_DATE_ORDER if len(western) > 1 else Cause.WHICH_ERA
        raise AmbiguousError(cause, line, cell, choices)
    return orders[0] if dates else None, any(is_ambiguous for is_ambiguous, *_ in dates)


def _westernise(text: str) -> str:
    """Turn folded text such as 令和三年四月 or r3.4 into 2021年4月 or 2021.4."""
    text = text.translate(_DIGITS)
    text = re.sub("([0-9]?)十([0-9]?)", lambda ten: (ten[1] or "1") + (ten[2] or "0"), text)
    text = re.sub("^([rhs][0-9]{2})([0-9]{2})([0-9]{2})$", r"\1.\2.\3", text)
    # Forms printed before an era ended go on counting in it, so 平成32年 is taken as 2020.
    era = _ERA_YEAR.match(text)
    return f"{_ERAS[era[1]] + int(era[2].replace('元', '1'))}{text[era.end() :]}" if era else text


def _unnamed_era_year(first: str, last: str) -> str:
    """The Western year of a date such as 4.4.12; empty if its first number can't be an era's."""
    if len(first) > 2 or len(last) > 2 or not 0 < int(first) <= 31:  # 平成 had 31 years
        return ""
    year = int(first) + (_REIWA if int(first) < 20 else _HEISEI)
    # 25.11.21 is more likely a small child's date, day first, than a teenager's in 平成25.
    return str(year) if int(first) < 20 or year > 2000 + int(last) else ""
