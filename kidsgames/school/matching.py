"""Which rows of a class list are children whom we already have."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kidsgames.model import Child
from kidsgames.rosters import Row
from kidsgames.school.spelling import NearNames, key

_MOST_NAMESAKES = 50  # every pair is weighed, which would be slow for 2,000 children of one name
# An age typed within this many days is likelier to be a correction than to be out of date.
_FRESH_DAYS = 31


@dataclass(frozen=True)
class Match:
    child: Child | None = None
    """None for a new child."""
    namesakes: tuple[Child, ...] = ()
    """The children whom the row may be, the likeliest first, if a grown-up must be asked."""
    by_elimination: bool = False
    """The namesakes have other names than the row, but no other row of the list is theirs."""


def row_of(child: Child, today: date) -> Row:
    return Row(
        name=child.name,
        call_me=child.call_me,
        born=f"{child.born:%Y-%m}" if child.born else None,
        age=None if child.born else child.age(today),
        language=child.language.value if child.language else None,
        group=child.group,
    )


def match(rows: Sequence[Row], children: Sequence[Child], today: date) -> list[Match]:
    """Return a Match for each row. No child is matched twice, so two with one name stay two."""
    known = {child.id: row_of(child, today) for child in children}
    identical, by_name = defaultdict(list), defaultdict(list)
    for child in reversed(children):
        identical[known[child.id]].append(child)
    found = {index: identical[row].pop() for index, row in enumerate(rows) if identical[row]}
    taken = {child.id for child in found.values()}
    for child in children:
        if child.id not in taken:
            by_name[key(child.name)].append(child)

    def namesakes(row: Row) -> list[Child]:
        free = [child for child in by_name[key(row.name)] if child.id not in taken]
        return sorted(free[:_MOST_NAMESAKES], key=lambda c: -_likeness(row, known[c.id]))

    pairs = [(i, c) for i, row in enumerate(rows) if i not in found for c in namesakes(row)]
    pairs = [(i, c) for i, c in pairs if not _differences(rows[i], c, today)]
    for index, child in sorted(pairs, key=lambda p: -_likeness(rows[p[0]], known[p[1].id])):
        if index not in found and child.id not in taken:
            found[index] = child
            taken.add(child.id)

    def judge(row: Row, child: Child | None) -> Match:
        others = namesakes(row)
        if child is None:
            # One difference may be a correction or a move. Two make another child.
            return Match(None, tuple(x for x in others if _differences(row, x, today) < 2))
        likeness = _likeness(row, known[child.id])
        equal = (other for other in others if _likeness(row, known[other.id]) == likeness)
        ties = [other for other in equal if _details_agree(row, other, today)]
        if ties and _adds_to(row, child, today):
            return Match(None, (child, *ties))
        return Match(child, (child,) if _overwrites(row, child, today) else ())

    matches = [judge(row, found.get(index)) for index, row in enumerate(rows)]
    return _with_near_matches(rows, matches, children, today)


def twin_of(row: Row, others: Sequence[Child], today: date) -> Child | None:
    """A saved child who can't be told apart from this row."""
    namesakes = (other for other in others if key(other.name) == key(row.name))
    return next((other for other in namesakes if _details_agree(row, other, today)), None)


def _with_near_matches(
    rows: Sequence[Row], matches: list[Match], children: Sequence[Child], today: date
) -> list[Match]:
    """A row whose name matches nobody may be a child whose name has been corrected."""
    unmatched = [index for index, each in enumerate(matches) if each == Match()]
    if not unmatched:
        return matches
    placed = {child.id for each in matches for child in (each.child, *each.namesakes) if child}
    left = [child for child in children if child.id not in placed]
    sizes, absent = Counter(c.group for c in children), Counter(c.group for c in left)
    listed = {group for group, size in sizes.items() if 4 * absent[group] <= size}
    near = NearNames(left)

    def may_be(row: Row, child: Child) -> bool:
        corrected = child.group in listed and not _moved(row, child)
        return corrected or _details_agree(row, child, today)

    for index in unmatched:
        row = rows[index]
        alike = [child for child in near.of(row.name, _MOST_NAMESAKES) if may_be(row, child)]
        matches[index] = Match(None, tuple(alike))
        placed |= {child.id for child in alike}
    # The list has all the rest of a group, and as many new names as there are children missing.
    unmatched = [index for index in unmatched if not matches[index].namesakes]
    missing = [child for child in left if child.group in listed and child.id not in placed]
    if len(unmatched) == len(missing) <= _MOST_NAMESAKES:
        for index in unmatched:
            fitting = tuple(child for child in missing if _details_agree(rows[index], child, today))
            matches[index] = Match(None, fitting, by_elimination=bool(fitting))
    return matches


def age_by_month(born: str, today: date) -> int:
    year, month = map(int, born.split("-"))
    return today.year - year - (today.month < month)


def has_new_age(row: Row, child: Child, today: date) -> bool:
    """Whether the row changes the age. Last year's list, imported again, must not turn it back."""
    if row.age is None or row.born or child.born:
        return False
    return row.age not in (child.typed_age, child.age(today))


def _overwrites(row: Row, child: Child, today: date) -> bool:
    """Whether the row may undo a correction that was made after the list."""
    pairs = ((row.call_me, child.call_me), (row.language, child.language))
    if any(listed and saved and listed != saved for listed, saved in pairs):
        return True
    age = child.age(today)
    if row.age is None or age is None or not child.typed_on or not has_new_age(row, child, today):
        return False
    return row.age < age or (today - child.typed_on).days <= _FRESH_DAYS


def _details_agree(row: Row, child: Child, today: date) -> bool:
    """Whether the ages agree, and the groups too unless the ages are birth months."""
    return not (_ages_differ if row.born and child.born else _differences)(row, child, today)


def _differences(row: Row, child: Child, today: date) -> int:
    return _ages_differ(row, child, today) + _moved(row, child)


def _moved(row: Row, child: Child) -> bool:
    return bool(row.group and child.group and row.group != child.group)


def _ages_differ(row: Row, child: Child, today: date) -> bool:
    if row.born and child.born:
        return row.born != f"{child.born:%Y-%m}"
    ours, theirs = child.age(today), age_by_month(row.born, today) if row.born else row.age
    if ours is None or theirs is None or theirs == child.typed_age:
        return False
    return abs(ours - theirs) > 1  # a birthday may have come between


def _likeness(row: Row, known: Row) -> int:
    weights = {"born": 16, "group": 8, "call_me": 4, "age": 2, "language": 1}
    given = ((getattr(row, field), getattr(known, field), n) for field, n in weights.items())
    return sum(n if a == b else -n for a, b, n in given if a is not None and b is not None)


def _adds_to(row: Row, child: Child, today: date) -> bool:
    known = row_of(child, today)
    fields = ("call_me", "born", "language", "group")
    differs = any(getattr(row, field) not in (None, getattr(known, field)) for field in fields)
    return differs or has_new_age(row, child, today)
