"""Handing out badges, so that no two children of a group have the same one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from kidsgames.model import BADGES, Animal, Badge, Child


def next_badge(worn: Counter[Badge], family: Collection[Badge] = ()) -> Badge:
    """Choose a free badge of the least used animal. In a very large group, badges repeat.

    `family` holds every child's badge. A few children may share a table whatever their groups.
    """
    near = family if 0 < len(family) < len(Animal) else worn.elements()
    animals = Counter(badge.animal for badge in near)
    return min(BADGES, key=lambda badge: (worn[badge], animals[badge.animal]))


def worn_in(group: str | None, children: Iterable[Child]) -> Counter[Badge]:
    return Counter(child.badge for child in children if child.group == group)


def hand_out(
    staying: Iterable[Child], moving: Sequence[Child], new: Sequence[Child] = ()
) -> Iterator[Child]:
    """Give badges to `moving` and `new`. A moving child keeps theirs, unless it is taken."""
    worn: defaultdict[str | None, Counter[Badge]] = defaultdict(Counter)
    everyones: list[Badge] = []

    def wear(child: Child) -> Child:
        worn[child.group][child.badge] += 1
        everyones.append(child.badge)
        return child

    for child in staying:
        wear(child)
    clashing = []
    for child in moving:
        if worn[child.group][child.badge] and len(worn[child.group]) < len(BADGES):
            clashing.append(child)
        else:
            yield wear(child)
    for child in (*clashing, *new):
        yield wear(replace(child, badge=next_badge(worn[child.group], everyones)))
