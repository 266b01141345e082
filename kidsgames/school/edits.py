"""A form is saved as what was changed on it, so that it undoes nothing saved meanwhile."""

from dataclasses import replace
from typing import Any, TypeVar

from kidsgames.model import Child

T = TypeVar("T")


class Outdated(Exception):
    """What a grown-up decided on has since been changed, on another page."""


class Gone(Outdated):
    """The child has been erased."""


def edits(shown: object, typed: object) -> dict[str, Any]:
    """The fields that differ, with their new values."""
    return {name: value for name, value in vars(typed).items() if value != getattr(shown, name)}


def edited(saved: Child, shown: Child, typed: Child) -> Child:
    """Apply a form's edits to the saved child. Each help and access option is its own field."""
    help = _edited(saved.help, shown.help, typed.help)
    access = _edited(saved.access, shown.access, typed.access)
    rest = _edited(saved, shown, replace(typed, help=shown.help, access=shown.access))
    return replace(rest, help=help, access=access)


def _edited(saved: Any, shown: T, typed: T) -> T:
    mine, theirs = edits(shown, typed), edits(shown, saved)
    if any(theirs.get(name, value) != value for name, value in mine.items()):
        raise Outdated
    merged: T = replace(saved, **mine)
    return merged
