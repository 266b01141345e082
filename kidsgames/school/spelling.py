"""Names that are the same but for how they were typed, and names that are nearly the same."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from kidsgames.model import Child
from kidsgames.rosters.text import fold, in_hiragana


def key(name: str) -> str:
    return "".join(fold(name).replace("\u2019", "'").split())


def spellings(typed: Sequence[str | None], known: Iterable[str | None]) -> dict[str | None, str]:
    """The spelling for each typed group: the first that differs only in case or width."""
    saved = dict.fromkeys(known)
    first = {key(group): group for group in reversed([*saved, *typed]) if group}
    return {group: group if group in saved else first[key(group)] for group in typed if group}


class NearNames:
    """An index that finds children by a mistyped name, without comparing it with each of them."""

    def __init__(self, children: Iterable[Child]) -> None:
        self._children: dict[tuple[str, str], list[Child]] = defaultdict(list)
        for child in children:
            words = _words(child.name)
            forms = [("typo", typo) for typo in _typos(words)]
            forms += [("part", part) for part in _parts(words)]
            forms += [("whole", "".join(words)), ("part", "".join(_words(child.call_me or "")))]
            for form in forms:
                self._children[form].append(child)

    def of(self, name: str, most: int) -> list[Child]:
        if not (words := _words(name)):
            return []
        forms = [("part", "".join(words)), *(("typo", typo) for typo in _typos(words))]
        forms += [("whole", part) for part in _parts(words)]
        found = {c.id: c for form in forms for c in self._children.get(form, [])[:most]}
        return [*found.values()][:most]


def _words(name: str) -> list[str]:
    """A name's words, with no accents or punctuation, and in one kind of kana."""
    letters = unicodedata.normalize("NFD", in_hiragana(fold(name)))
    return "".join(x for x in letters if x.isalnum() or x.isspace()).split()


def _typos(words: list[str]) -> list[str]:
    """Keys that two names share if they differ in one letter, or only in the letters' order."""
    name = "".join(words)
    if any(map(str.isdigit, name)):  # Child 12 is no typo for Child 13
        return [name]
    places = range(len(name) + 1 if len(name) > 2 else 0)
    gaps = (f"{name[:at]}?{name[at + lost :]}" for at in places for lost in (0, 1))
    return ["".join(sorted(name)), *gaps]


def _parts(words: list[str]) -> list[str]:
    """The name with a word missing, and its first word alone."""
    shorter = ("".join(words[:at] + words[at + 1 :]) for at in range(len(words)))
    return [words[0], *shorter] if len(words) > 1 else []
