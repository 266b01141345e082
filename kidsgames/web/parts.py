"""The few elements that children's pages are made of. Each sends an update only when it changes."""

from collections.abc import Callable
from functools import wraps
from typing import Self, TypeVar, TypeVarTuple

from nicegui import ui

from kidsgames.model import Badge

Value = str | int | float | bool | None


class Part(ui.element):
    def __init__(self, classes: str = "", *, tag: str = "div") -> None:
        super().__init__(tag)
        self.classes(classes)
        self._data: dict[str, Value] = {}
        self.last_shown: object = None

    def attribute(self, name: str, value: Value) -> Self:
        """None removes it."""
        if self.props.get(name) != value:
            self.props.set_optional(name, value)
        return self

    def data(self, **values: Value) -> Self:
        """Set data-* attributes. None and False remove them."""
        for name, value in values.items():
            if self._data.get(name) is not value:  # most of a page is the same after a move
                self._data[name] = value
                self.attribute(f"data-{name.replace('_', '-')}", None if value is False else value)
        return self

    def label(self, text: str) -> Self:
        return self.attribute("aria-label", text)

    def mark_as(self, css_class: str, on: bool) -> None:
        if (css_class in self.classes) != on:
            self.classes(toggle=css_class)

    def variables(self, **values: float) -> Self:
        """Set CSS custom properties."""
        for name, value in values.items():
            if self.style.get(f"--{name}") != f"{value:g}":
                self.style[f"--{name}"] = f"{value:g}"
        return self


P = TypeVar("P", bound=Part)
Values = TypeVarTuple("Values")


def if_changed(show: Callable[[P, *Values], None]) -> Callable[[P, *Values], None]:
    """For a part's `show`: skip it if it has nothing new to show."""

    @wraps(show)
    def show_if_changed(part: P, *values: *Values) -> None:
        if values != part.last_shown:
            part.last_shown = values
            show(part, *values)

    return show_if_changed


class Picture(Part):
    """A file of static/art/, or several laid over each other, which static/js/picture.js draws.

    With no label, it is unspoken.
    """

    def __init__(self, art: str | None = None, classes: str = "") -> None:
        super().__init__(classes, tag="art-picture")
        if art:
            self.draw(art)

    def draw(self, art: str) -> None:
        self.attribute("art", art)


def words(text: str = "", classes: str = "") -> ui.label:
    """Always shown as text, never as HTML."""
    return ui.label(text).classes(classes)


class Button(Part):
    """static/js/presses.js reports a press by the button's name, which is also its page hook."""

    def __init__(
        self, name: str, classes: str = "", art: str | None = None, *, href: str | None = None
    ) -> None:
        super().__init__(f"button {classes}", tag="a" if href else "button")
        self.name = name
        self.attribute("href", href).data(testid=name)
        if art:
            with self:
                self.picture = Picture(art)

    def offer(self, live: bool) -> Self:
        self.attribute("aria-disabled", None if live else "true")
        return self.attribute("tabindex", None if live else -1)

    def switch(self, on: bool) -> Self:
        return self.attribute("aria-pressed", "true" if on else "false")


class BadgeDisc(Part):
    def __init__(self, badge: Badge | None = None, *, computer: bool = False) -> None:
        super().__init__("badge")
        with self:
            self._picture = Picture()
        if badge:
            self.show(badge, computer=computer)

    def show(self, badge: Badge, *, computer: bool = False) -> None:
        self.data(computer=computer)
        self._picture.draw(f"badges/on-{badge.tint} badges/{badge.animal}")
