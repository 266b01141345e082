"""Who plays next, and where, once a lesson is on. Pure: each function gives a new Lesson."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from kidsgames.school import timing
from kidsgames.school.lesson import Lesson, Party


def filled(
    lesson: Lesson,
    tablets: Collection[int],
    *,
    gone: Collection[int] = (),
    long_gone: Collection[int] = (),
    left: float | None = None,
) -> Lesson:
    """Call children to the free ones among the connected `tablets`, if the time `left` allows.

    Children called to a tablet that is `gone` go back to the front of the line. A game under way
    is carried on elsewhere only once its tablet is `long_gone`.
    """
    for party in reversed(lesson.gathering):
        if party.tablet is None or party.tablet in gone or not timing.can_begin(left):
            lesson = dismissed(lesson, party)
    usable = sorted(set(tablets) - lesson.set_aside)
    for party in lesson.parties:
        if party.table and (party.tablet is None or party.tablet in long_gone):
            lesson = _carried_on(lesson, party, usable)
    for tablet in usable:
        if not lesson.party_at(tablet) and (waiting := timing.worth_calling(lesson, left)):
            party = Party(tuple(waiting[: lesson.seats]), tablet)
            line = _without(lesson.line, party.children)
            planned = {t: max(0, n - (t == tablet)) for t, n in lesson.planned.items()}
            lesson = replace(lesson, parties=(*lesson.parties, party), line=line, planned=planned)
    # This runs every second, so it tries no more children than there are seats to fill.
    seats, waited = len(lesson.gathering) * lesson.seats, set(lesson.waited)
    late = [child for child in lesson.yet_to_play if child not in waited]
    candidates = {*lesson.yet_to_play[:seats], *late[:seats]}
    for child in filter(candidates.__contains__, lesson.yet_to_play):
        lesson = _ahead_of_second_games(lesson, child)
    return lesson


def _carried_on(lesson: Lesson, party: Party, tablets: Sequence[int]) -> Lesson:
    """Move a game to a free tablet, or to one whose children are gathering for a second game."""
    for tablet in tablets:
        if not lesson.party_at(tablet):
            return changed(lesson, party, replace(party, tablet=tablet))
    for other in lesson.gathering:
        if other.tablet in tablets and all(child in lesson.turns for child in other.children):
            return changed(dismissed(lesson, other), party, replace(party, tablet=other.tablet))
    return lesson


def _ahead_of_second_games(lesson: Lesson, child: int) -> Lesson:
    """Seat a child before anyone's second game, but not in a seat that the teacher left empty."""
    again = [party for party in lesson.gathering if lesson.turns.keys() & party.children]
    if party := _with_room(lesson, again if child in lesson.waited else lesson.gathering):
        return _seated(lesson, child, party)
    if not again:
        return lesson
    party = again[0]
    ousted = max(reversed(party.children), key=lambda each: lesson.turns.get(each, 0))
    smaller = replace(party, children=_without(party.children, {ousted}))
    lesson = replace(changed(lesson, party, smaller), line=(ousted, *lesson.line))
    return _seated(lesson, child, smaller)


def _with_room(lesson: Lesson, parties: Iterable[Party]) -> Party | None:
    roomy = (party for party in parties if 0 < len(party.children) < lesson.seats)
    return min(roomy, key=lambda party: len(party.children), default=None)


def _seated(lesson: Lesson, child: int, party: Party) -> Lesson:
    lesson = changed(lesson, party, replace(party, children=(*party.children, child)))
    return replace(lesson, line=_without(lesson.line, {child}))


def begun(lesson: Lesson, party: Party, table: str, turn: timing.Turn) -> Lesson:
    """Note that a party has pressed Start, and plays at `table`."""
    plan = {} if party.tablet is None else {party.tablet: turn.later}
    return replace(
        changed(lesson, party, replace(party, table=table, leaves=turn.leaves)),
        planned={**lesson.planned, **plan},
        inactive=lesson.inactive.union(party.children - lesson.turns.keys()),
    )


def dismissed(lesson: Lesson, party: Party) -> Lesson:
    """Send a party to the back of the line if it has played, and otherwise to the front."""
    lesson = replace(lesson, parties=tuple(other for other in lesson.parties if other != party))
    if party.table is None:
        return replace(lesson, line=party.children + lesson.line)
    turns = {child: lesson.turns.get(child, 0) + 1 for child in party.children}
    return replace(
        lesson,
        line=lesson.line + _without(party.children, lesson.away),
        turns={**lesson.turns, **turns},
        finished=(*lesson.finished, party.table),
    )


def departed(lesson: Lesson, child: int) -> Lesson:
    """Mark a child away. If their game has not begun, the next in line takes their seat."""
    lesson = replace(lesson, line=_without(lesson.line, {child}), away=lesson.away | {child})
    party = next((party for party in lesson.gathering if child in party.children), None)
    if party is None:
        return lesson
    smaller = replace(party, children=_without(party.children, {child}))
    lesson = changed(lesson, party, smaller)
    if lesson.line:
        return _seated(lesson, lesson.in_turn[0], smaller)
    return lesson if smaller.children else dismissed(lesson, smaller)


def arrived(lesson: Lesson, child: int) -> Lesson:
    """Seat a late or new child at a game that has not begun, or else put them in line."""
    has_a_place = child in lesson.seated or child in lesson.line
    lesson = replace(lesson, away=lesson.away - {child})
    if has_a_place:
        return lesson
    if child not in lesson.turns and (party := _with_room(lesson, lesson.gathering)):
        return _seated(lesson, child, party)
    return replace(lesson, line=(*lesson.line, child))


def moved(lesson: Lesson, party: Party, tablet: int | None) -> Lesson:
    """Move a party to `tablet`. If that is None or taken, it waits for the next free one."""
    if tablet is not None and lesson.party_at(tablet):
        tablet = None
    set_aside = {*lesson.set_aside, party.tablet} - {tablet}
    lesson = replace(lesson, set_aside=frozenset(n for n in set_aside if n is not None))
    return changed(lesson, party, replace(party, tablet=tablet))


def changed(lesson: Lesson, old: Party, new: Party) -> Lesson:
    return replace(lesson, parties=tuple(new if p == old else p for p in lesson.parties))


def among(lesson: Lesson, children: Collection[int]) -> Lesson:
    """Make the lesson hold exactly these children, as when one is erased or joins the group."""
    erased = lesson.children.difference(children)
    for child in sorted(erased):
        lesson = departed(replace(lesson, line=_without(lesson.line, erased)), child)
    parties = (replace(p, children=_without(p.children, erased)) for p in lesson.parties)
    lesson = replace(
        lesson,
        parties=tuple(party for party in parties if party.children),
        away=lesson.away - erased,
        inactive=lesson.inactive - erased,
        rested=lesson.rested - erased,
        turns={child: turns for child, turns in lesson.turns.items() if child in children},
        needs={child: skill for child, skill in lesson.needs.items() if child in children},
        waited=_without(lesson.waited, erased),
    )
    for child in _without(tuple(children), lesson.children):
        lesson = arrived(lesson, child)
    return lesson


def _without(children: tuple[int, ...], others: Collection[int]) -> tuple[int, ...]:
    return tuple(child for child in children if child not in others)
