"""The sentences that questions are built from, and how long they take to say."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from kidsgames.i18n import Language, Line, line
from kidsgames.model import Badge
from kidsgames.rules.game import GameName

MOST_NAMED = 48
"""Larger amounts are said as bare numbers, which keeps the clips few."""
_BYTES_A_SECOND = 5000
_PAUSE_SECONDS = 0.2
_SECONDS_WITHOUT_A_CLIP = 1.5


def _make(first: int, second: int) -> Line:
    return line("make", first=first, second=second, whole=first + second)


def _take_away(first: int, second: int) -> Line:
    return line("take-away", first=first, second=second, left=first - second)


def _than(first: int, second: int) -> Line:
    if first > second:
        return line("more-than", first=first, second=second)
    return line("fewer-than", first=first, second=second)


RELATIONSHIPS = frozenset(
    (
        *(_make(first, whole - first) for whole in range(2, 11) for first in range(1, whole)),
        *(_make(whole - few, few) for whole in range(11, 21) for few in range(1, whole // 2 + 1)),
        *(_take_away(first, second) for second, first in combinations(range(1, 11), 2)),
        *(_take_away(first, first) for first in range(1, 6)),
        *(_than(more, fewer) for fewer, more in combinations(range(1, 11), 2)),
        *(_than(fewer, more) for fewer, more in combinations(range(5, 11), 2) if more - fewer < 3),
    )
)
"""The relationships that are recorded whole. Any other is said in a few short sentences."""


def badge_name(badges: Sequence[Badge], seat: int) -> Line:
    """The animal, with its colour where two share it."""
    badge = badges[seat]
    if sum(other.animal is badge.animal for other in badges) > 1:
        return line("tinted-animal", animal=badge.animal, tint=badge.tint)
    return line("animal", animal=badge.animal)


def number(value: int) -> Line:
    return line("number", number=value)


def amount(things: int, game: GameName) -> Line:
    return line("amount", amount=things, game=game) if things <= MOST_NAMED else number(things)


def adding(first: int, second: int) -> tuple[Line, ...]:
    if not (first and second):
        return (number(first + second),)
    for whole in (_make(first, second), _make(second, first)):
        if whole in RELATIONSHIPS:
            return (whole,)
    return number(first), line("and-more", ones=second), number(first + second)


def taking(first: int, second: int) -> tuple[Line, ...]:
    if (whole := _take_away(first, second)) in RELATIONSHIPS:
        return (whole,)
    return line("there-were", few=first), line("came-out", moved=second), number(first - second)


def comparing(first: int, second: int) -> Line | None:
    return whole if (whole := _than(first, second)) in RELATIONSHIPS else None


def seconds_to_say(lines: Iterable[Line], languages: Iterable[Language]) -> float:
    """The time for these lines, once in each language."""
    return sum(_seconds(each, language) for language in languages for each in lines)


@cache
def _seconds(spoken: Line, language: Language) -> float:
    """Clips have a constant bit rate, so a clip's size gives its length."""
    clip = language.folder / "voice" / f"{spoken.clip(language).partition('/')[2]}.mp3"
    if not clip.exists():
        return _SECONDS_WITHOUT_A_CLIP
    return clip.stat().st_size / _BYTES_A_SECOND + _PAUSE_SECONDS
