"""What screens are made of: plain values, which static/js/drawing.js turns into elements.

A screen is a function from what is true to a tree of parts. Only the differences are sent.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from kidsgames.model import Badge

Value = str | int | float | bool | None


class Part(NamedTuple):
    """One element of a screen.

    A part is immutable, so it may be cached and shared by many pages.
    """

    tag: str
    attributes: dict[str, Value]
    children: tuple["Child", ...]
    key: Value = None
    """When this changes the element is made anew, and its animations start again."""

    def plus(self, attributes: Mapping[str, Value], *children: "Child") -> "Part":
        given = {name: value for name, value in attributes.items() if value is not None}
        return Part(self.tag, self.attributes | given, self.children + children, self.key)


Child = Part | str | Literal[False] | None
"""A str is always shown as text. None and False keep a place, so that its neighbours stay put."""

Path = tuple[int, ...]
"""The way down from the root: the second child's first child is (1, 0)."""
Change = tuple[Literal["attributes"], Path, dict[str, Value]] | tuple[Literal["child"], Path, Child]
"""A change is either the attributes that differ at a path, or the new content at that path."""


def part(
    classes: str,
    *children: Child,
    tag: str = "div",
    key: Value = None,
    label: str | None = None,
    role: str | None = None,
    hidden: bool = False,
    variables: Mapping[str, float] | None = None,
    **data: Value,
) -> Part:
    """`variables` are CSS's, and `data` are data-* attributes, which None and False leave out."""
    attributes: dict[str, Value] = {"class": classes} if classes else {}
    if label:
        attributes["aria-label"] = label
    if role:
        attributes["role"] = role
    if hidden:
        attributes["hidden"] = ""
    if variables:
        attributes |= {f"--{name}": round(value, 3) for name, value in variables.items()}
    if data:
        attributes |= data_attributes(data)
    return Part(tag, attributes, children, key)


def root(classes: str, *children: Child, scene: object, say: Sequence[str], **data: Value) -> Part:
    """A screen's outermost part.

    When `scene` changes, so has whatever is under a finger, and presses are ignored for a moment.
    The clips in `say` are spoken when they change, or when an `occasion` does.
    """
    data |= {"scene": str(scene), "say": " ".join(say)}
    return Part("main", {"class": f"page {classes}", **data_attributes(data)}, children)


def data_attributes(data: Mapping[str, Value]) -> dict[str, Value]:
    return {_attribute(name): v for name, v in data.items() if v is not None and v is not False}


@lru_cache(maxsize=256)
def _attribute(name: str) -> str:
    return f"data-{name.replace('_', '-')}"


@lru_cache(maxsize=1024)
def picture(art: str, classes: str = "", *, label: str | None = None, **more: Any) -> Part:
    """One drawing, as `ui/home`, or several laid over each other. With no label it is unspoken."""
    drawn = part(classes, tag="svg", label=label, role=label and "img", art=art, **more)
    return drawn if label else drawn.plus({"aria-hidden": "true"})


def words(text: str, classes: str = "", **more: Any) -> Part:
    return part(classes, text, **more)


def heading(text: str, classes: str) -> Part:
    return part(classes, text, role="heading").plus({"aria-level": 1})


def button(
    name: str,
    classes: str,
    *children: Child,
    live: bool = True,
    on: bool | None = None,
    href: str | None = None,
    **more: Any,
) -> Part:
    """static/js/presses.js reports a press by the button's name, which is also its page hook."""
    more.setdefault("testid", name)
    made = part(f"button {classes}", *children, tag="a" if href else "button", **more)
    if href:
        made.attributes["href"] = href
    if not live:
        made.attributes["aria-disabled"] = "true"
    if on is not None:
        made.attributes["aria-pressed"] = on
    return made


def lit(group: Part, names: Iterable[str]) -> Part:
    """Enable only the named buttons in `group`. That is less to send than a change to each."""
    return group.plus({"data-lit": " ".join(names)})


@lru_cache(maxsize=256)
def badge_disc(badge: Badge, classes: str = "", *, computer: bool = False) -> Part:
    art = picture(f"badges/on-{badge.tint} badges/{badge.animal}")
    return part(f"badge {classes}".strip(), art, computer=computer)


def changes(old: Part, new: Part) -> list[Change]:
    found: list[Change] = []
    _compare(old, new, (), found)
    return found


def _compare(old: Part, new: Part, path: Path, found: list[Change]) -> None:
    before, after = old.attributes, new.attributes
    if before != after:
        differing = {name: value for name, value in after.items() if before.get(name) != value}
        found.append(("attributes", path, differing | dict.fromkeys(before.keys() - after.keys())))
    if old.children is new.children:
        return
    places = len(old.children)
    for place, (was, now) in enumerate(zip_longest(old.children, new.children)):
        if place < places and (was is now or was == now):
            continue
        if type(was) is Part and type(now) is Part and was.tag == now.tag and was.key == now.key:
            _compare(was, now, (*path, place), found)
        else:
            found.append(("child", (*path, place), now))


def sheets_in(tree: Child) -> set[str]:
    """The folders that a tree's pictures come from."""
    if not isinstance(tree, Part):
        return set()
    own = {art.rpartition("/")[0] for art in str(tree.attributes.get("data-art", "")).split()}
    return own.union(*map(sheets_in, tree.children))
