"""Lists of children: choosing a group, and showing a long one a page at a time."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from nicegui import ui

from kidsgames.i18n import Line, line
from kidsgames.model import Child
from kidsgames.school.child_index import by_name, natural_key
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import Words, badge_picture, box, choice, link, say, text

T = TypeVar("T")

PAGE = 60  # building thousands of rows would hold up the games


def chosen_group(visit: Visit) -> str | None:
    """None is everyone, and the empty name is the children with no group."""
    return visit.request.query_params.get("group")


def wanted(visit: Visit) -> Callable[[Child], bool]:
    """Whom the address asks for: ?child=7, ?group=Tulips, or everyone."""
    id, group = visit.request.query_params.get("child"), chosen_group(visit)
    return lambda child: id in (None, str(child.id)) and group in (None, child.group or "")


def group_name(group: str | None) -> Words:
    return group or line("group-none")


def groups_of(children: Sequence[Child]) -> list[str | None]:
    return list(dict.fromkeys(child.group for child in children))


def group_picker(visit: Visit, children: Sequence[Child]) -> None:
    groups = [None, *(group or "" for group in groups_of(children))]
    current = groups.index(chosen_group(visit)) if chosen_group(visit) in groups else 0
    if len(groups) > 2:
        names = [line("group-all"), *map(group_name, groups[1:])]
        choice(line("child-group"), dict(enumerate(names)), current).on_value_change(
            lambda event: visit.go(_this_page(visit, group=groups[event.value]))
        )


def in_chosen_order(visit: Visit, children: Sequence[Child]) -> Sequence[Child]:
    """With ?sort=name, each group's children are sorted by name."""
    if not _sorts_by_name(visit):
        return children
    return sorted(by_name(children), key=lambda child: natural_key(child.group))


def order_link(visit: Visit) -> None:
    if _sorts_by_name(visit):
        link(line("list-as-added"), _this_page(visit, sort=None), icon="sort")
    else:
        link(line("list-by-name"), _this_page(visit, sort="name"), icon="sort_by_alpha")


def page_of(visit: Visit, items: Sequence[T]) -> Sequence[T]:
    return items[_start(visit) :][:PAGE]


def pager(visit: Visit, total: int) -> None:
    start = _start(visit)
    with box("actions"):
        if start:
            link(line("list-earlier"), _this_page(visit, start=max(0, start - PAGE)))
        if start + PAGE < total:
            link(line("list-later"), _this_page(visit, start=start + PAGE))


def child_entry(child: Child, to: str, *details: Words | None) -> None:
    with box("entry", "a") as entry:
        entry.props["href"] = to
        badge_picture(child.badge)
        with box("grow"):
            text(child.name, "name")
            facts(*details)
        ui.icon("chevron_right")


def names(children: Sequence[Child]) -> str:
    return say(line("list-comma")).join(child.name for child in children)


def facts(*details: Words | None) -> None:
    text(" · ".join(say(detail) for detail in details if detail), "quiet")


def age_in_words(child: Child, today: date) -> Line:
    age = child.age(today)
    return line("child-age-unknown") if age is None else line("child-aged", age=age)


def _sorts_by_name(visit: Visit) -> bool:
    return visit.request.query_params.get("sort") == "name"


def _this_page(visit: Visit, **changes: str | int | None) -> str:
    """This page's address, which keeps its other choices unless they are changed."""
    names = ("group", "sort", "child", "since")
    kept = {name: visit.request.query_params.get(name) for name in names}
    return address(visit.request.url.path, **kept | changes)


def _start(visit: Visit) -> int:
    start = visit.request.query_params.get("start", "")
    return int(start) if start.isdecimal() and len(start) < 9 else 0
