"""Names that are the same but for how they were typed, and names that are nearly the same."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from kidsgames.model import Child
from kidsgames.rosters.text import fold, in_hiragana


def key(name: str) -> str:
    return "".join(fold(name).replace("\u2019", "'").split())


def known_spelling(typed: str | None, known: Sequence[str]) -> str | None:
    if not typed or typed in known:
        return typed
    return next((name for name in known if key(name) == key(typed)), typed)


def known_moves(moves: Mapping[str | None, str], staying: Iterable[Child]) -> dict[str | None, str]:
    """A group that is renamed "oaks" joins "Oaks", if those children stay or are renamed too."""
    known = [child.group for child in staying if child.group and child.group not in moves]
    first = {key(name): name for name in reversed([*known, *moves.values()])}
    return {old: new if new in known else first[key(new)] for old, new in moves.items()}


class NearNames:
    """Finds children by a slip in their name, without weighing each of thousands against a row."""

    def __init__(self, children: Iterable[Child]) -> None:
        self._children: dict[tuple[str, str], list[Child]] = defaultdict(list)
        for child in children:
            words = _words(child.name)
            forms = [("slip", slip) for slip in _slips(words)]
            forms += [("part", part) for part in _parts(words)]
            forms += [("whole", "".join(words)), ("part", "".join(_words(child.call_me or "")))]
            for form in forms:
                self._children[form].append(child)

    def of(self, name: str, most: int) -> list[Child]:
        if not (words := _words(name)):
            return []
        forms = [("part", "".join(words)), *(("slip", slip) for slip in _slips(words))]
        forms += [("whole", part) for part in _parts(words)]
        found = {c.id: c for form in forms for c in self._children.get(form, [])[:most]}
        return [*found.values()][:most]


def _words(name: str) -> list[str]:
    """With no accents or punctuation, and in one kind of kana."""
    letters = unicodedata.normalize("NFD", in_hiragana(fold(name)))
    return "".join(x for x in letters if x.isalnum() or x.isspace()).split()


def _slips(words: list[str]) -> list[str]:
    """Two names share one of these if one letter differs, or only the letters' order."""
    name = "".join(words)
    if any(map(str.isdigit, name)):  # Child 12 is no slip for Child 13
        return [name]
    places = range(len(name) + 1 if len(name) > 2 else 0)
    gaps = (f"{name[:at]}?{name[at + lost :]}" for at in places for lost in (0, 1))
    return ["".join(sorted(name)), *gaps]


def _parts(words: list[str]) -> list[str]:
    """The name with a word missing, and its first word alone."""
    shorter = ("".join(words[:at] + words[at + 1 :]) for at in range(len(words)))
    return [words[0], *shorter] if len(words) > 1 else []
