"""An index of the saved children, built once so that no page has to go through them all."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from kidsgames.model import Child
from kidsgames.rosters.text import KANJI, fold, in_hiragana
from kidsgames.rules.game import MAX_PLAYERS

BADGES_ON_A_PAGE = 30


@lru_cache(maxsize=256)
def natural_key(name: str | None) -> tuple[tuple[str | int, ...], str]:
    """Sorts as people do: acorns, Class 2, Class 10. None comes first.

    Case, width, accents and the kind of kana only break ties, so equal names stay together.
    """
    letters = unicodedata.normalize("NFD", in_hiragana(fold(name or "")))
    parts = re.split(r"(\d+)", "".join(x for x in letters if not unicodedata.combining(x)))
    return tuple(int(part) if part.isdecimal() else part for part in parts), name or ""


def by_name(children: Iterable[Child]) -> list[Child]:
    """A name in kanji is sorted by its "call me" name, which is usually its reading."""
    has_kanji = re.compile(f"[{KANJI}]").search
    return sorted(
        children, key=lambda c: natural_key(c.shown_name if has_kanji(c.name) else c.name)
    )


class ChildIndex:
    def __init__(self, children: Iterable[Child] = ()) -> None:
        """`children` must be sorted by group."""
        self.children = tuple(children)
        self.by_id = {child.id: child for child in self.children}
        self.is_family = len(self.children) <= MAX_PLAYERS
        self.calm_groups = {child.group for child in self.children if child.access.less_motion}
        self.pages: list[list[Child]] = []
        """The pages of badges to choose from. No page mixes groups."""
        self.first_page: dict[str | None, int] = {}
        for name, members in groupby(self.children, key=lambda child: child.group):
            group = list(members)
            self.first_page[name] = len(self.pages)
            starts = range(0, len(group), BADGES_ON_A_PAGE)
            self.pages += [group[start : start + BADGES_ON_A_PAGE] for start in starts]
